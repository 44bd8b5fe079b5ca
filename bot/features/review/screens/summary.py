"""A review's first page: the graph, the verdict, and how much was the cards."""

from typing import Any

from bot.engine.phrases import signed
from bot.engine.review import Review
from bot.engine.wording import Wording
from bot.features.review import routes
from bot.features.review.screens.graph import ChanceGraph, chance_graph
from bot.features.review.services.reviews import TableReview
from bot.i18n import Language
from bot.ui.controls import Button
from bot.ui.plugin import AnyPlugin
from bot.ui.screen import Picture, Screen, screen
from bot.ui.text import dotted, heading, lines, small

_BAR = 10


def progress_screen(done: float, lang: Language) -> Screen:
    bar = "▰" * round(done * _BAR) + "▱" * (_BAR - round(done * _BAR))
    return screen(lines(lang.tr("🔍 Looking back over the game…"), f"{bar} {lang.percent(done)}"))


def review_screen(plugin: AnyPlugin, reviewed: TableReview, lang: Language) -> Screen:
    review = reviewed.review
    buttons = [
        Button(lang.tr("Turning points"), routes.MOMENT(reviewed.table_id, 0), "primary"),
        Button(lang.tr("Try again"), routes.TRY_AGAIN(reviewed.table_id, 0)),
    ]
    words = plugin.words(lang)
    title = words.chance_by_part if any(review.parts) else lang.tr("Your chance of winning, turn by turn")
    return screen(
        heading(dotted(lang.tr("Review"), words.title_under(reviewed.options)), title),
        _graph(review, lang),
        lines(*_verdict(review, lang), *_faults(review, words, lang)),
        _shares(review, lang),
        buttons if review.turning_points else None,
    )


def _graph(review: Review, lang: Language) -> Picture:
    drops = tuple((point.turn, point.loss) for point in review.turning_points)
    during = review.chances[:-1]
    alt = lang.tr(
        "A graph of your chance of winning. During play it was between {low} and {high}, and at the end {end}.",
        low=lang.percent(min(during)),
        high=lang.percent(max(during)),
        end=lang.percent(review.chances[-1]),
    )
    return Picture(chance_graph, ChanceGraph(review.chances, drops, review.parts), alt)


def _verdict(review: Review, lang: Language) -> list[str]:
    said = [lang.tr("👏 **Well played.**")] if review.praised else []
    if review.accuracy is None:
        said.append(lang.tr("You had too few choices for me to rate your accuracy."))
    else:
        share = lang.percent(review.accuracy)
        said.append(lang.tr("**Accuracy {share}.** The best moves get 100%, and random moves about 0%.", share=share))
    if points := len(review.turning_points):
        said.append(lang.ntr("The graph marks {n} turning point.", "The graph marks {n} turning points.", points))
    else:
        said.append(lang.tr("No single move cost you a point of chance."))
    if lost := review.lost_cards:
        said.append(lang.ntr("You lost {n} card by not drawing.", "You lost {n} cards by not drawing.", lost))
    if late := review.timeouts:
        said.append(lang.ntr("You ran out of time in {n} turn.", "You ran out of time in {n} turns.", late))
    return said


def _faults(review: Review, words: Wording[Any, Any, Any], lang: Language) -> list[str]:
    return [
        f"⚠️ **{words.reason(fault)}** " + lang.ntr("That happened in {n} turn.", "That happened in {n} turns.", turns)
        for fault, turns in review.faults
    ]


def _shares(review: Review, lang: Language) -> str:
    shares, leaving = review.shares, review.ending == "left"
    own, others = signed(shares.own_play), signed(shares.others_play)
    rows = (
        lang.tr("An even start: **{chance}**", chance=lang.percent(shares.start / 100)),
        lang.tr("The cards: **{points}**", points=signed(shares.cards)),
        lang.tr("Your play, and leaving: **{points}**", points=own)
        if leaving
        else lang.tr("Your play: **{points}**", points=own),
        lang.tr("The others' play: **{points}**", points=others),
        lang.tr("At the end: **{chance}**", chance=lang.percent(shares.result / 100)),
    )
    note = lang.tr("Estimates, in points of chance. Whatever nobody's play explains is put down to the cards.")
    if (priced := review.cost_of_turning_points) and (rest := shares.own_play + priced):
        note += " " + lang.tr(
            "Of your play, the costs shown at turning points make {costs}, and all else {rest}.",
            costs=signed(-priced),
            rest=signed(rest),
        )
    if max(map(abs, (shares.cards, shares.own_play, shares.others_play))) > 100:
        note += " " + lang.tr("A chance can be won and lost many times, so a total can pass 100.")
    return lines(*(f"> {row}" for row in rows), small(note))
