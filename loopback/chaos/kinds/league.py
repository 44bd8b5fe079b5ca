"""The games of a `league` from `/cup create`."""

from loopback.chaos.cups import CupGroup


class League(CupGroup):
    format = "league"


KIND = League
