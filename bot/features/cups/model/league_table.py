"""A league's points and order, always worked out from its matches."""

from collections import defaultdict
from dataclasses import dataclass, field

from bot.features.cups.model.cup import FORFEIT, Cup, Match, Plan


@dataclass
class Line:
    seed: int
    points: int = 0
    missed: int = 0
    matches: list[Match] = field(default_factory=list)
    """So many of the entrant's matches are decided."""

    @property
    def opponents(self) -> list[int]:
        return [seed for match in self.matches for seed in match.seeds if seed != self.seed]


def top_points(plan: Plan) -> int:
    """Returns the points for first place.

    Twelve falls to nothing in whole steps at a table of two, three, four or five.
    """
    return 2 if plan.seats == 2 else 12


def points_for(plan: Plan, match: Match, seed: int) -> int:
    """Returns the top points times the share of the table that an entrant finished ahead of.

    A level rival counts half.
    """
    own = match.places.get(seed, FORFEIT)
    others = [place for other, place in match.places.items() if other != seed]
    if own == FORFEIT:
        return 0
    halves = sum(2 if place == FORFEIT or place > own else place == own for place in others)
    return top_points(plan) * halves // (2 * len(others)) if others else top_points(plan)


def standings(cup: Cup) -> list[Line]:
    """Returns the league table, best first.

    Those who left come after those who stayed, and those who never came are last.
    """
    lines = {seed: Line(seed) for seed in cup.seeds}
    for match in (match for match in cup.matches if match.decided):
        for line in (lines[seed] for seed in match.seeds):
            line.points += points_for(cup.plan, match, line.seed)
            line.missed += line.seed in match.absent
            line.matches.append(match)

    level = defaultdict(list)
    for line in lines.values():
        entrant = cup.entrant(line.seed)
        no_show = not entrant.came and bool(line.missed or entrant.out)
        opposition = sum(lines[seed].points for seed in line.opponents)
        level[no_show, bool(entrant.out), -line.points, line.missed, -opposition].append(line)
    return [line for key in sorted(level) for line in _by_meetings(level[key])]


def _by_meetings(tied: list[Line]) -> list[Line]:
    seeds = {line.seed for line in tied}

    def lead(line: Line) -> int:
        return sum(
            (own < theirs) - (theirs < own)
            for match in line.matches
            if (own := match.places.get(line.seed))
            for seed, theirs in match.places.items()
            if theirs and seed in seeds
        )

    return sorted(tied, key=lambda line: (-lead(line), line.seed))
