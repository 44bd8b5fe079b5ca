"""What was measured, and how it is shown."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median

from rich.table import Table

from loopback.interactions import Interaction


@dataclass(frozen=True)
class Figure:
    """Of one run."""

    measure: str
    value: float
    unit: str = ""
    baseline: float | None = None
    most: float | None = None
    least: float | None = None
    """Where there is a baseline, the targets are ratios to it."""

    @property
    def ratio(self) -> float | None:
        return self.value / self.baseline if self.baseline else None


@dataclass(frozen=True)
class Summary:
    """One measure over all the runs."""

    runs: Sequence[Figure]

    @property
    def missed(self) -> bool:
        """By the median, but what must never happen is missed by any run."""
        first, judged = self.runs[0], [run.value if run.ratio is None else run.ratio for run in self.runs]
        value = max(judged) if first.most == 0 else median(judged)
        return (first.most is not None and not value <= first.most) or (first.least is not None and value < first.least)

    def cells(self) -> list[str]:
        first = self.runs[0]
        bounds = [
            sign + _spread([bound], first.unit if first.ratio is None else "×")
            for sign, bound in (("≤ ", first.most), ("≥ ", first.least))
            if bound is not None
        ]
        return [
            first.measure,
            _spread([run.value for run in self.runs], first.unit),
            _spread([run.baseline for run in self.runs], first.unit),
            _spread([run.ratio for run in self.runs], "×"),
            " ".join(bounds),
            "MISSED" if self.missed else "met" if bounds else "",
        ]


def summaries(figures: Iterable[Figure]) -> list[Summary]:
    by_measure: dict[str, list[Figure]] = defaultdict(list)
    for figure in figures:
        by_measure[figure.measure].append(figure)
    return [Summary(runs) for runs in by_measure.values()]


def _spread(values: Sequence[float | None], unit: str) -> str:
    """The median, and the range if there is one."""
    known = [value for value in values if value is not None]
    if not known:
        return ""
    middle = f"{_number(median(known))}{'' if unit == '×' else ' '}{unit}".strip()
    return middle if min(known) == max(known) else f"{middle} ({_number(min(known))}–{_number(max(known))})"


def _number(value: float) -> str:
    return "∞" if value == math.inf else f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def table_of_figures(title: str, rows: Iterable[Summary], name: str = "Parlour") -> Table:
    table = Table("Measure", name, "Baseline", "Ratio", "Target", "", title=title, title_justify="left")
    for row in rows:
        table.add_row(*row.cells())
    return table


def percentile(values: Iterable[float], rank: float) -> float:
    """By nearest rank. Infinite if there are none, so that nothing is met by measuring nothing."""
    ordered = sorted(values)
    return ordered[math.ceil(len(ordered) * rank / 100) - 1] if ordered else math.inf


def first_answer_ms(clicks: Iterable[Interaction], rank: float) -> float:
    return percentile((1000 * (click.answered_in or math.inf) for click in clicks), rank)


def panel_ms(clicks: Iterable[Interaction], rank: float) -> float:
    """To the new panel itself, for which a deferral does not count."""
    return percentile((1000 * (click.shown_in or math.inf) for click in clicks), rank)
