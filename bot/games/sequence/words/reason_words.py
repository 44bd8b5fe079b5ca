"""Sequence's reasons in words."""

from bot.engine.common_words import pretty
from bot.engine.computer import Fault
from bot.games.sequence.computer import faults, reasons
from bot.games.sequence.rules.board import FACES, five_name, square_name
from bot.i18n import AllOf, Language


def say_reason(reason: reasons.Reason | Fault, lang: Language) -> str:
    if isinstance(reason, Fault):
        return _of_fault(reason, lang)
    match reason:
        case reasons.Wins():
            return lang.tr("Wins the game.")
        case reasons.Completes(five):
            return lang.tr("Completes the sequence {line}.", line=five_name(five))
        case reasons.Builds() | reasons.Stops() | reasons.Reopens():
            return _of_a_five(reason, lang)
        case reasons.Clears(square):
            return lang.tr(
                "Clears {square} for your {card}.", square=square_name(square), card=pretty(FACES[square], lang)
            )
        case reasons.Dead(card):
            return lang.tr("Both {card} squares are covered, and trading it costs no turn.", card=pretty(card, lang))
        case reasons.Owed():
            return lang.tr("You lose the card if you do not draw it in time.")
        case reasons.Stuck():
            return lang.tr("You have nothing to play or trade.")


def _of_a_five(reason: reasons.Builds | reasons.Stops | reasons.Reopens, lang: Language) -> str:
    values = {"line": five_name(reason.five), "length": reason.length}
    match reason:
        case reasons.Builds(in_hand=()):
            return lang.tr("Gives you {length} of the 5 squares {line}.", **values)
        case reasons.Builds(in_hand=cards):
            held = AllOf([pretty(card, lang) for card in cards])
            return lang.tr(
                "Gives you {length} of the 5 squares {line}, and you also hold {cards}.", cards=held, **values
            )
        case reasons.Stops("blocks"):
            return lang.tr("Blocks {line}, where a rival has {length} of the 5 squares.", **values)
        case reasons.Stops():
            return lang.tr("Breaks {line}, where a rival has {length} of the 5 squares.", **values)
        case reasons.Reopens():
            return lang.tr("Unblocks {line}, where you have {length} of the 5 squares.", **values)


def _of_fault(fault: Fault, lang: Language) -> str:
    return {
        faults.WIN_LEFT_OPEN: lang.tr("You left a rival a winning square, and could have stopped that."),
        faults.LINE_LEFT_OPEN: lang.tr("You did not block a rival's line."),
        faults.JACK_WASTED: lang.tr("You spent a jack that was better kept."),
    }[fault]
