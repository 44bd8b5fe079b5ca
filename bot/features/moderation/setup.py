"""Plugs moderation and blocks into the core."""

from dataclasses import dataclass

from bot.features.moderation.screens.blocks import blocks_button
from bot.features.moderation.services.bars import Bars
from bot.features.moderation.services.blocks import Blocks
from bot.features.moderation.services.log import ModerationLog
from bot.features.moderation.services.moderators import Moderators
from bot.features.moderation.services.pending_voids import PendingVoids
from bot.features.moderation.store import acts, blocks
from bot.tables.core import Core


@dataclass(frozen=True)
class ModerationServices:
    moderators: Moderators
    log: ModerationLog
    blocks: Blocks


def setup(core: Core) -> ModerationServices:
    database, repository, clock = core.database, core.repository, core.clock
    bars, log = Bars(core.kept_limits, clock), ModerationLog(database, core.announcements, core.find_venue, clock)
    voids = PendingVoids(database, repository, core.voids, core.scheduler, clock)
    core.admission.bars.append(bars.refusal)
    core.admission.blocks.append(blocks.among)
    core.owned.of_a_person += [acts.PERSONAL_ROWS, *blocks.PERSONAL_ROWS]
    core.owned.features_of_a_server.append("moderation_acts")
    core.spots.in_settings.add(blocks_button)
    moderators = Moderators(database, repository, core.finder, core.lobbies, core.admission, bars, voids, log)
    return ModerationServices(moderators, log, Blocks(database, clock))
