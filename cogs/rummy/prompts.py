"""What Rummy's panel says above its controls."""

from bot.engine.common_words import tight
from bot.engine.wording import explain
from bot.games.rummy.rules.legal import unfinished
from bot.games.rummy.rules.moves import DRAW, Laying
from bot.games.rummy.rules.opening import Opening, best_in_hand, best_so_far, has_no_pure_run, why_no_opening
from bot.games.rummy.rules.taking import ways_to_lay_owed
from bot.games.rummy.rules.view import View
from bot.games.rummy.words.card_words import card_name
from bot.i18n import Language
from bot.ui.text import dotted


def progress(view: View, lang: Language, *, helpers: bool) -> str:
    if view.opened or not helpers:
        return ""
    told = lang.tr("Best so far: {points} of {needed}", points=best_so_far(view), needed=view.rules.opening)
    melds = " + ".join(tight(meld, lang) for meld in best_in_hand(view).melds)
    return dotted(told, melds, lang.tr("no pure run yet") if has_no_pure_run(view) else "")


def just_drawn(view: View, lang: Language) -> str:
    return lang.tr("You drew {card}.", card=card_name(view.drawn, lang)) if view.drawn and view.steps == (DRAW,) else ""


def opening(view: View, way: Opening | None, lang: Language, *, helpers: bool) -> str:
    fault = unfinished(view)
    if view.too_early_to_lay:
        return lang.tr("Nobody lays cards in the first round, so just discard.")
    if not helpers:
        return explain(fault, lang) if fault else lang.tr("Build melds to open, or discard.")
    if way is None and fault:
        return f"{explain(why_no_opening(view), lang)} {lang.tr('Tap **Undo**.')}"
    if way is None:
        return lang.tr("You cannot open yet, so discard.")
    melds = " + ".join(tight(each, lang) for each in way.melds)
    if fault:
        return f"{explain(fault, lang)}\n" + lang.tr("You can open: {melds}", melds=melds)
    return lang.tr("You can open: {melds}", melds=melds) + "\n" + lang.tr("Or just discard, and wait.")


def laying(view: View, lang: Language, *, can_lay: bool, helpers: bool) -> str:
    if fault := unfinished(view):
        way_back = "" if not helpers or ways_to_lay_owed(view) else lang.tr("Tap **Undo**.")
        return f"{explain(fault, lang)} {way_back}".rstrip()
    if any(isinstance(step, Laying) for step in view.steps):
        return lang.tr("Nobody sees what you laid until you discard.")
    return lang.tr("Lay what you like, then discard.") if can_lay else lang.tr("Discard a card to end your turn.")


def covering(lang: Language) -> str:
    return lang.tr("Choose a discard. A joker goes under it, and leaves your hand for good.")


def discards(view: View, lang: Language) -> str:
    cards = " ".join(tight([card], lang) for card in reversed(view.pile)) or lang.tr("none")
    return lang.tr("**Discards**, newest first: {cards}", cards=cards)
