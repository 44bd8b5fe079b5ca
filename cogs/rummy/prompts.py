"""What Rummy's panel says above its controls."""

from bot.engine.cards import tight
from bot.engine.wording import explain
from bot.games.rummy.rules.legal import unfinished
from bot.games.rummy.rules.moves import DRAW
from bot.games.rummy.rules.opening import Opening, best_melds, best_so_far, why_no_opening
from bot.games.rummy.rules.view import View
from bot.games.rummy.words.card_words import card_name
from bot.i18n import Language


def progress(view: View, lang: Language, *, helpers: bool) -> str:
    if view.opened or not helpers:
        return ""
    told = lang.tr("Best so far: {points} of {needed}", points=best_so_far(view), needed=view.rules.opening)
    melds = " + ".join(map(tight, best_melds(view.hand, view.owed).melds))
    return f"{told} · {melds}" if melds else told


def just_drawn(view: View, lang: Language) -> str:
    return lang.tr("You drew {card}.", card=card_name(view.drawn, lang)) if view.drawn and view.steps == (DRAW,) else ""


def opening(view: View, way: Opening | None, lang: Language, *, helpers: bool) -> str:
    fault = unfinished(view)
    if view.first_round:
        return lang.tr("Nobody lays cards in the first round, so just discard.")
    if not helpers:
        return explain(fault, lang) if fault else lang.tr("Build melds to open, or discard.")
    if way is None and fault:
        return f"{explain(why_no_opening(view), lang)} {lang.tr('Tap **Undo**.')}"
    if way is None:
        return lang.tr("You cannot open yet, so discard.")
    melds = " + ".join(map(tight, way.melds))
    if fault:
        return f"{explain(fault, lang)}\n" + lang.tr("You can open: {melds}", melds=melds)
    return lang.tr("You can open: {melds}", melds=melds) + "\n" + lang.tr("Or just discard, and wait.")


def laying(view: View, lang: Language, *, can_lay: bool) -> str:
    if len(view.steps) > 1:
        return lang.tr("Nobody sees what you laid until you discard.")
    return lang.tr("Lay what you like, then discard.") if can_lay else lang.tr("Discard a card to end your turn.")


def covering(lang: Language) -> str:
    return lang.tr("Choose a discard. A joker goes under it, and leaves your hand for good.")


def discards(view: View, lang: Language) -> str:
    cards = " ".join(tight([card]) for card in reversed(view.pile)) or lang.tr("none")
    return lang.tr("**Discards**, newest first: {cards}", cards=cards)
