"""5211's reasons in words."""

from bot.engine.computer import Fault
from bot.games.five211.computer import reasons
from bot.games.five211.words.card_words import SWATCHES, colour_name, pick_label
from bot.i18n import Language


def say_reason(reason: reasons.Reason | Fault, lang: Language) -> str:
    match reason:
        case Fault():
            return lang.tr("You played a colour that was bust or close to busting.")
        case reasons.KododosExact(kododos):
            return lang.tr(
                "Brings the Kododos to exactly {count}, which beats every colour unless more come.", count=kododos
            )
        case reasons.KododosPast(kododos):
            return lang.tr("Takes the Kododos past {count}, so that they cannot score.", count=kododos)
        case reasons.Keeps(card):
            return lang.tr("Risks less now, and keeps {card} for later.", card=pick_label((card,), lang))
    colour, points = f"{SWATCHES[reason.colour]} {colour_name(reason.colour, lang)}", reason.points
    match reason:
        case reasons.Busts():
            return lang.ntr(
                "Busts {colour}, in which others have {n} point.",
                "Busts {colour}, in which others have {n} points.",
                points,
                colour=colour,
            )
        case reasons.Ties():
            return lang.ntr(
                "Ties {colour}, so it is out for now, and others have {n} point in it.",
                "Ties {colour}, so it is out for now, and others have {n} points in it.",
                points,
                colour=colour,
            )
        case reasons.Leads():
            return lang.ntr(
                "Gives you {n} point in {colour}, which then leads.",
                "Gives you {n} points in {colour}, which then leads.",
                points,
                colour=colour,
            )
        case reasons.Backs():
            return lang.ntr(
                "Gives you {n} point if {colour} scores.",
                "Gives you {n} points if {colour} scores.",
                points,
                colour=colour,
            )
