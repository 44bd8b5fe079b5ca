from bot.engine.common_words import pretty, pretty_all
from bot.engine.guide import Example, Lesson, Page, Step
from bot.engine.wording import Wording
from bot.i18n import ENGLISH
from tests.fourth_game.rules import tricks


class HigherWording(Wording):
    @property
    def title(self):
        return self.lang.tr("Higher")

    @property
    def pitch(self):
        return self.lang.tr("The higher card takes the trick.")

    @property
    def length(self):
        return self.lang.tr("a minute")

    def goal(self, view):
        return self.lang.tr("Take the most tricks. Aces are low.")

    def position(self, view, names):
        return "  ".join(f"{name}: {score}" for name, score in zip(names, tricks(view.played), strict=True))

    def event(self, event, names, reader=None):
        return self.lang.tr("{name} played {card}.", name=names[event.seat - 1], card=pretty(event.card, ENGLISH))

    def move(self, view, move):
        return self.lang.tr("Play {card}", card=pretty(move, ENGLISH))

    def alt(self, view):
        return self.lang.tr(
            "Played: {played}. Held: {hand}.",
            played=pretty_all(view.played, ENGLISH),
            hand=pretty_all(view.hand, ENGLISH),
        )

    def ending(self, view, names):
        return self.lang.tr("The most tricks: {tricks}.", tricks=max(tricks(view.played)))

    def pages(self, options):
        return [Page(self.lang.tr("Tricks"), self.pitch, Example(2), seat=1)]

    def lesson(self, options):
        step = Step(self.lang.tr("Tap your king."), ("play KS",))
        return Lesson(Example(2, ("KS",)), (step,), self.lang.tr("Nothing beats it."))
