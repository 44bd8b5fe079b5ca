"""What a cup's picture shows."""

from collections.abc import Mapping

from bot.art.ranking import RankedRow, Result, ranking_picture
from bot.engine.marks import Marks
from bot.features.cups.model import entries
from bot.features.cups.model.cup import FORFEIT, Cup, Match
from bot.features.cups.model.league_table import standings
from bot.features.cups.screens.bracket_picture import MOST_COLUMNS, Slot, blocks_for, bracket_picture
from bot.i18n import Language
from bot.tables.screens.names import short_name, spellings
from bot.ui.screen import Picture
from bot.ui.text import called

ALWAYS_SHOWN = 3
"""A bracket shows so many last rounds even once they are over. An earlier one is shown only while it is played."""


def cup_picture(cup: Cup, usernames: Mapping[int, str], lang: Language) -> Picture:
    members = [member for entrant in cup.entrants for member in entrant.members]
    marks = Marks(names=tuple(spellings(each.name, usernames.get(each.user_id or 0, "")) for each in members))
    if cup.is_knockout:
        still_in = [_names(cup, seed, lang) for seed in cup.seeds if entries.is_in(cup, seed)]
        alt = lang.tr("The bracket. Still in: {names}.", names=", ".join(still_in) or lang.tr("none"))
        return Picture(bracket_picture, _bracket(cup), alt, marks)
    ranks = (f"{rank}. {_names(cup, line.seed, lang)} ({line.points})" for rank, line in enumerate(standings(cup), 1))
    alt = lang.tr("The league table, with points: {ranks}.", ranks=", ".join(ranks))
    return Picture(ranking_picture, _table(cup), alt, marks)


def _names(cup: Cup, seed: int, lang: Language) -> str:
    return " & ".join(short_name(called(member.name, lang)) for member in cup.entrant(seed).members)


def _people(cup: Cup, seed: int) -> tuple[int, ...]:
    size = len(cup.entrant(seed).members)
    return tuple(range((seed - 1) * size, seed * size))


def _bracket(cup: Cup) -> list[list[Slot | None]]:
    seeds = [seed for match in cup.in_round(1) for seed in (*sorted(match.seeds), None)[:2]]
    rounds = []
    for number in range(1, cup.rounds + 1):
        played = [cup.match(number, slot) for slot in range(len(seeds) // 2)]
        rounds.append(
            [Slot(_people(cup, seed), _lost(played[at // 2], seed)) if seed else None for at, seed in enumerate(seeds)]
        )
        seeds = [match.winner if match else None for match in played]
    # Someone with a bye is drawn in the second round, if there is room for that.
    if blocks_for(len(rounds[0]), 1 + cup.plan.pairs) < MOST_COLUMNS:
        for bye in (match for match in cup.in_round(1) if match.decided == "bye"):
            rounds[0][2 * bye.slot] = None
    rounds.append([Slot(_people(cup, cup.champion)) if cup.champion else None])
    return rounds[max(0, min(cup.rounds_in_play[0] - 1, cup.rounds - ALWAYS_SHOWN)) :]


def _lost(match: Match | None, seed: int) -> bool:
    return bool(match and match.decided and match.winner != seed)


def _table(cup: Cup) -> list[RankedRow]:
    return [
        RankedRow(
            _people(cup, line.seed),
            line.points,
            tuple(_result(cup, match, line.seed) for match in cup.matches if line.seed in match.seeds),
            out=bool(cup.entrant(line.seed).out),
            champion=line.seed == cup.champion,
        )
        for line in standings(cup)
    ]


def _result(cup: Cup, match: Match, seed: int) -> Result | int:
    place = match.places.get(seed, FORFEIT)
    if not match.decided:
        return "playing"
    if place == FORFEIT:
        return "lost" if match.games and seed not in match.absent else "missed"
    if cup.plan.seats > 2:
        return place
    if match.decided == "bye":
        return "bye"
    return "won" if match.winner == seed else "level" if place == 1 else "lost"
