"""The kinds of table that the run plays. Each file here names one as `KIND`, and needs no other mention."""

from importlib import import_module
from pkgutil import iter_modules

from loopback.chaos.players import ChaosGroup

KINDS: dict[str, type[ChaosGroup]] = {
    module.name: import_module(f"{__name__}.{module.name}").KIND for module in iter_modules(__path__)
}
