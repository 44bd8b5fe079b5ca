"""Rummy's refusals in words. Importing this module registers them with `explain`."""

from bot.engine.base import Names
from bot.engine.cards import JOKER, pretty
from bot.engine.wording import explain
from bot.games.rummy.rules import refusals as why
from bot.games.rummy.words.card_words import card_label, card_labels
from bot.i18n import Language

_Drawing = why.MustDrawFirst | why.FirstPlayerDrawsNothing | why.AlreadyDrawn | why.NothingToUndo | why.DrawIsFinal
_Holding = why.NotHeld | why.MustKeepACard | why.LoneJokerDiscard | why.TooManyDiscards
_Opening = why.ShortOfOpening | why.CannotOpen | why.TookButDidNotOpen | why.TakenCardUnused | why.NoOpeningWithTaken
_TooSoon = why.NoMeldInFirstRound | why.OneJokerWhileOpening | why.AddBeforeOpening | why.SwapBeforeOpening
_NoMeld = why.MeldTooShort | why.OnlyJokers | why.SetTooLong | why.TwiceInSet | why.NeitherSetNorRun
_NoRun = why.TwiceInRun | why.AceInTheMiddle | why.GapInRun | why.SeveralRuns
_Misfit = why.DoesNotFit | why.PastTheAce | why.SetIsFull | why.JokerOnSet | why.SetHasNoEnds
_Swapping = why.NoSuchMeld | why.NoJokerToSwap | why.WrongSwap


@explain.register
def _usage(refusal: why.NotAMove, lang: Language, names: Names = ()) -> str:
    match refusal.verb:
        case "MELD":
            return lang.tr("Write `meld` and then its cards, like `meld 6S 7S 8S`.")
        case "ADD":
            return lang.tr("Write `add`, the meld's number and one card, like `add 2 9S` or `add 2 JK low`.")
        case "SWAP":
            return lang.tr("Write `swap`, the meld's number and one card, like `swap 2 7S`.")
        case "DISCARD":
            return lang.tr("Write `discard` and then the card, like `discard 4D`, or `discard JK 4D` to cover a joker.")
        case "":
            return lang.tr(
                "A Rummy move is `draw`, `take`, `meld 6S 7S 8S`, `add 2 9S`, `swap 2 7S`, `undo` or `discard 4D`."
            )
    return lang.tr("Write `{verb}` with nothing after it.", verb=refusal.verb.lower())


@explain.register
def _drawing(refusal: _Drawing, lang: Language, names: Names = ()) -> str:
    match refusal:
        case why.MustDrawFirst():
            return lang.tr("Draw a card or take the discard first.")
        case why.FirstPlayerDrawsNothing():
            return lang.tr("The deal's first player starts with 15 cards, and discards without drawing.")
        case why.AlreadyDrawn():
            return lang.tr("You get one card a turn, and you have had it.")
        case why.NothingToUndo():
            return lang.tr("There is nothing to undo.")
        case why.DrawIsFinal():
            return lang.tr("A draw is final, so there is nothing to undo.")


@explain.register
def _holding(refusal: _Holding, lang: Language, names: Names = ()) -> str:
    match refusal:
        case why.NotHeld(card, held):
            name = lang.tr("joker") if card == JOKER else pretty(card)
            if held:
                return lang.tr("You hold only {held} of the {card}.", held=held, card=name)
            return lang.tr("You hold no {card}.", card=name)
        case why.MustKeepACard():
            return lang.tr("You must keep a card to discard, so that cannot be laid.")
        case why.LoneJokerDiscard():
            return lang.tr(
                "Jokers are discarded alone only when they are your whole hand; one can go under another card."
            )
        case why.TooManyDiscards():
            return lang.tr("Discard one card, or one joker under one other card.")


@explain.register
def _opening(refusal: _Opening, lang: Language, names: Names = ()) -> str:
    match refusal:
        case why.ShortOfOpening(points, needed):
            return lang.tr("Those melds make {points}; you need {needed} to open.", points=points, needed=needed)
        case why.CannotOpen(best, needed):
            return lang.tr("Your best melds make {points}; you need {needed} to open.", points=best, needed=needed)
        case why.TookButDidNotOpen(needed):
            return lang.tr("You took the discard, so you must open with {needed} in this turn, or undo.", needed=needed)
        case why.NoOpeningWithTaken(card):
            return lang.tr(
                "At this table a taken card must go in a new meld, and you have no opening with {card} in it.",
                card=card_label(card, lang),
            )
        case why.TakenCardUnused(card):
            return lang.tr(
                "You took {card} to open, so at this table it must go in a new meld.", card=card_label(card, lang)
            )


@explain.register
def _too_soon(refusal: _TooSoon, lang: Language, names: Names = ()) -> str:
    match refusal:
        case why.NoMeldInFirstRound():
            return lang.tr("Nobody can meld in the first round: wait for your second turn.")
        case why.OneJokerWhileOpening():
            return lang.tr("In the turn in which you open, a new meld can hold only one joker.")
        case why.AddBeforeOpening(points, needed):
            return lang.tr(
                "You can add only once you have opened: your melds make {points}, and you need {needed}.",
                points=points,
                needed=needed,
            )
        case why.SwapBeforeOpening(points, needed):
            return lang.tr(
                "You can swap only once you have opened: your melds make {points}, and you need {needed}.",
                points=points,
                needed=needed,
            )


@explain.register
def _no_meld(refusal: _NoMeld, lang: Language, names: Names = ()) -> str:
    match refusal:
        case why.MeldTooShort(cards):
            return lang.tr("A meld needs at least 3 cards; that is {cards}.", cards=cards)
        case why.OnlyJokers():
            return lang.tr("A meld needs at least one card that is not a joker.")
        case why.SetTooLong(cards):
            return lang.tr("A set has three or four cards; that is {cards}.", cards=cards)
        case why.TwiceInSet(card):
            return lang.tr("A set needs different suits; that has {card} twice.", card=pretty(card))
        case why.NeitherSetNorRun():
            return lang.tr(
                "A meld is one rank in different suits, or consecutive cards of one suit; those cards are neither."
            )


@explain.register
def _no_run(refusal: _NoRun, lang: Language, names: Names = ()) -> str:
    match refusal:
        case why.TwiceInRun(card):
            return lang.tr("A run needs consecutive cards; that has {card} twice.", card=pretty(card))
        case why.AceInTheMiddle():
            return lang.tr("A run needs consecutive cards, and an ace never stands between the king and the 2.")
        case why.GapInRun():
            return lang.tr("A run needs consecutive cards; those leave a gap.")
        case why.SeveralRuns(runs):
            listed = lang.any_of(card_labels(run, lang) for run in runs)
            return lang.tr("Those cards can be {runs}: write yours from low to high.", runs=listed)


@explain.register
def _misfit(refusal: _Misfit, lang: Language, names: Names = ()) -> str:
    meld = lang.tr("Meld {number} ({cards})", number=refusal.number, cards=card_labels(refusal.meld, lang))
    match refusal:
        case why.DoesNotFit(fitting=fitting, end=end):
            cards = lang.any_of(card_label(card, lang) for card in fitting)
            return {
                None: lang.tr("{meld} takes only {cards}.", meld=meld, cards=cards),
                "low": lang.tr("{meld} takes only {cards} at its low end.", meld=meld, cards=cards),
                "high": lang.tr("{meld} takes only {cards} at its high end.", meld=meld, cards=cards),
            }[end]
        case why.PastTheAce():
            return lang.tr("{meld} cannot go past the ace.", meld=meld)
        case why.SetIsFull():
            return lang.tr("{meld} is full: a set takes no fifth card.", meld=meld)
        case why.JokerOnSet():
            return lang.tr("{meld} is a set, and a joker can be added only to a run.", meld=meld)
        case why.SetHasNoEnds():
            return lang.tr("{meld} is a set, and only a run has a low or a high end.", meld=meld)


@explain.register
def _swapping(refusal: _Swapping, lang: Language, names: Names = ()) -> str:
    match refusal:
        case why.NoSuchMeld(melds):
            return lang.ntr(
                "There is no meld with that number; the table has {n} meld.",
                "There is no meld with that number; the table has {n} melds.",
                melds,
            )
        case why.NoJokerToSwap(number):
            return lang.tr("Meld {number} has no joker to swap.", number=number)
        case why.WrongSwap(number, wanted):
            cards = lang.any_of(map(pretty, wanted))
            return lang.tr("Only {cards} can replace a joker in meld {number}.", cards=cards, number=number)
