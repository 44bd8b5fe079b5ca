"""Sequence's refusals in words. Importing this module registers them with `explain`."""

from bot.engine.base import Names
from bot.engine.cards import pretty
from bot.engine.wording import explain
from bot.games.sequence.rules import refusals as why
from bot.games.sequence.rules.board import FACES, SQUARES_OF, five_name, square_name
from bot.i18n import AnyOf, Language

_Placing = why.NotHeld | why.OnACorner | why.WrongSquare | why.SquareTaken | why.NotCompleted
_Removing = why.NoChipToRemove | why.OwnChip | why.ChipLocked | why.RemovalWithEnds
_Trading = why.JackNeverDead | why.NotDead | why.AlreadyTraded | why.MustPlay | why.MustTrade
_Penalty = why.PenaltyNeedsVote | why.PenaltyNeedsStrict | why.PenaltyNeedsTeammates | why.NoSuchTeam
_Owing = why.DrawnForYou | why.NoCardOwed | why.PenaltyUnpaid | why.NoPenaltyToPay


@explain.register
def _usage(refusal: why.NotAMove, lang: Language, names: Names = ()) -> str:
    match refusal.verb:
        case "PLAY":
            return lang.tr(
                "Name a card and a square from A1 to J10, as in `play 7S G1`; to choose a five, `play 7S G1 C1-G1`."
            )
        case "DEAD":
            return lang.tr("Name one card to trade, as in `dead 7S`.")
        case "FORFEIT":
            return lang.tr("Name one card to give up, as in `forfeit 7S`.")
        case "PENALTY":
            return lang.tr("Name a team by its number, as in `penalty 2`.")
    return lang.tr("That is not a Sequence move: try `play 7S G1`, `dead 7S`, `pass`, `draw` or `forfeit 7S`.")


@explain.register
def _teams(refusal: why.UnevenTeams, lang: Language, names: Names = ()) -> str:
    if refusal.teams == 2:
        return lang.tr("Two teams need {counts} players.", counts=AnyOf(refusal.allowed))
    return lang.tr("Three teams need {counts} players.", counts=AnyOf(refusal.allowed))


@explain.register
def _placing(refusal: _Placing, lang: Language, names: Names = ()) -> str:
    match refusal:
        case why.NotHeld(card):
            return lang.tr("There is no {card} in your hand.", card=pretty(card))
        case why.OnACorner(square):
            return lang.tr(
                "{square} is a corner: it counts for every team and never holds a chip.", square=square_name(square)
            )
        case why.WrongSquare(card, square):
            return lang.tr(
                "{square} shows {face}; {card} is on {squares}.",
                square=square_name(square),
                face=pretty(FACES[square]),
                card=pretty(card),
                squares=lang.all_of(map(square_name, SQUARES_OF[card])),
            )
        case why.SquareTaken(square):
            return lang.tr("{square} already has a chip on it.", square=square_name(square))
        case why.NotCompleted(ends):
            return lang.tr("{five} is not a sequence that this play completes.", five=five_name(ends))


@explain.register
def _removing(refusal: _Removing, lang: Language, names: Names = ()) -> str:
    match refusal:
        case why.NoChipToRemove(card, square):
            return lang.tr(
                "{card} removes a chip, and there is none on {square}.", card=pretty(card), square=square_name(square)
            )
        case why.OwnChip(card, square):
            return lang.tr(
                "The chip on {square} is your own team's; {card} removes another team's.",
                card=pretty(card),
                square=square_name(square),
            )
        case why.ChipLocked(square):
            return lang.tr(
                "The chip on {square} is part of a sequence, which can never be broken.", square=square_name(square)
            )
        case why.RemovalWithEnds():
            return lang.tr("Removing a chip completes no sequence, so there are no ends to name.")


@explain.register
def _trading(refusal: _Trading, lang: Language, names: Names = ()) -> str:
    match refusal:
        case why.JackNeverDead():
            return lang.tr("A jack is never dead, so it cannot be traded.")
        case why.NotDead(card, free):
            squares = lang.all_of(map(square_name, free))
            return lang.tr(
                "{card} is not dead: it can still be played on {squares}.", card=pretty(card), squares=squares
            )
        case why.AlreadyTraded():
            return lang.tr("You can trade only one dead card a turn.")
        case why.MustPlay():
            return lang.tr("You cannot pass while you have a card to play.")
        case why.MustTrade():
            return lang.tr("You cannot pass while you can trade a dead card.")


@explain.register
def _penalty(refusal: _Penalty, lang: Language, names: Names = ()) -> str:
    match refusal:
        case why.PenaltyNeedsVote():
            return lang.tr("Only the table can give a penalty, by a vote.")
        case why.PenaltyNeedsStrict():
            return lang.tr("Table talk is penalised only under the strict rules.")
        case why.PenaltyNeedsTeammates():
            return lang.tr("Table talk is penalised only where teams have two or more players.")
        case why.NoSuchTeam(team, teams):
            return lang.tr("There is no team {team}: this game has {teams} teams.", team=team, teams=teams)


@explain.register
def _owing(refusal: _Owing, lang: Language, names: Names = ()) -> str:
    match refusal:
        case why.DrawnForYou():
            return lang.tr("At this table your cards are drawn for you.")
        case why.NoCardOwed():
            return lang.tr(
                "You are not owed a card: draw once after you play, before the next player has played and drawn."
            )
        case why.PenaltyUnpaid():
            return lang.tr("Nothing else can be done until the penalised team has given up its cards.")
        case why.NoPenaltyToPay():
            return lang.tr("You have no penalty to pay.")
