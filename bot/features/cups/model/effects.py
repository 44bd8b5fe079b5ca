"""What a change to a cup would lead to, found by making it on a copy. An organiser or admin is shown this first."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from zlib import crc32

from bot.features.cups.model import rounds
from bot.features.cups.model.cup import Cup, Match


@dataclass(frozen=True)
class Effects:
    stopped: list[Match]
    """These are the matches whose game would be stopped."""
    called_off: list[Match]
    """These are a knockout's later matches that would be taken out of the bracket."""
    reopened: list[Match]
    ends: bool
    """Whether the cup would end, or end differently."""
    champion: int | None

    @property
    def effects_hash(self) -> str:
        """Names these effects in a control's id, so that a tap confirms just what was shown."""
        listed = [[(each.round, each.slot) for each in part] for part in (self.stopped, self.called_off, self.reopened)]
        return f"{crc32(repr((listed, self.ends, self.champion)).encode()):x}"


def effects_of(cup: Cup, change: Callable[[Cup, float], object], now: float) -> Effects:
    after = deepcopy(cup)
    change(after, now)
    stopping, after.to_stop = after.to_stop, []
    rounds.follow_change(after, now)
    rounds.advance(after, now, may_search=False)
    then = {(match.round, match.slot): match for match in after.matches}
    pairs = [(match, then.get((match.round, match.slot))) for match in cup.matches]
    return Effects(
        stopped=[match for match in cup.matches if match.live and match.live.table_id in stopping],
        called_off=[old for old, new in pairs if new is None or set(new.seeds) != set(old.seeds)],
        reopened=[old for old, new in pairs if old.decided and new and not new.decided],
        ends=after.status == "over" and (cup.status != "over" or after.champion != cup.champion),
        champion=after.champion,
    )
