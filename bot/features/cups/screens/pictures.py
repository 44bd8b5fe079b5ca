"""What a cup's picture shows."""

from bot.features.cups.model.cup import FORFEIT, Cup, Match
from bot.features.cups.model.league_table import standings
from bot.features.cups.screens.drawing import Result, Slot, TableRow, bracket_picture, table_picture
from bot.i18n import Language
from bot.ui.screen import Picture

LONGEST_SHOWN = 32
"""A round of more entrants than this makes a tall picture, so it is left out once it is over."""


def cup_picture(cup: Cup, lang: Language) -> Picture:
    if cup.is_knockout:
        return Picture(bracket_picture, _bracket(cup), lang.tr("The bracket. The message names each number."))
    return Picture(table_picture, _table(cup), lang.tr("The league table. The message names each number."))


def _bracket(cup: Cup) -> list[list[Slot | None]]:
    seeds = [seed for match in cup.in_round(1) for seed in (*sorted(match.seeds), None)[:2]]
    rounds = []
    for number in range(1, cup.rounds + 1):
        played = [cup.match(number, slot) for slot in range(len(seeds) // 2)]
        rounds.append([Slot(seed, _lost(played[at // 2], seed)) if seed else None for at, seed in enumerate(seeds)])
        seeds = [match.winner if match else None for match in played]
    for bye in (match for match in cup.in_round(1) if match.decided == "bye"):
        rounds[0][2 * bye.slot] = None
    rounds.append([Slot(cup.champion) if cup.champion else None])
    return rounds[1:] if len(rounds[0]) > LONGEST_SHOWN and cup.round > 1 else rounds


def _lost(match: Match | None, seed: int) -> bool:
    return bool(match and match.decided and match.winner != seed)


def _table(cup: Cup) -> list[TableRow]:
    return [
        TableRow(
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
