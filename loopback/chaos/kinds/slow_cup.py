"""The games of a daily `knockout`, which are dealt with no call to be ready."""

from loopback.chaos.cups import CupGroup


class SlowCup(CupGroup):
    format, pace = "knockout", "daily"


KIND = SlowCup
