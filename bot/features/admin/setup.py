"""Plugs a server's defaults into the core."""

from bot.features.admin.services import TableDefaults
from bot.tables.core import Core


def setup(core: Core) -> TableDefaults:
    return TableDefaults(core.servers)
