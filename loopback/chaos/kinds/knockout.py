"""The games of a `knockout` from `/cup create`."""

from loopback.chaos.cups import CupGroup


class Knockout(CupGroup):
    format = "knockout"


KIND = Knockout
