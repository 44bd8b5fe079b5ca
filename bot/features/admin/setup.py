"""Plugs the welcome, `Set up` and `/admin` into the core."""

from dataclasses import dataclass

from bot.features.admin import store
from bot.features.admin.screens.panel import back_button
from bot.features.admin.services.defaults import ServerDefaults
from bot.features.admin.services.doors import Doors
from bot.features.admin.services.use import ServerUse
from bot.tables.core import Core


@dataclass(frozen=True)
class AdminServices:
    defaults: ServerDefaults
    doors: Doors
    use: ServerUse


def setup(core: Core) -> AdminServices:
    core.owned.of_a_person.append(store.PERSONAL_ROWS)
    core.owned.features_of_a_server.append(store.PERSONAL_ROWS.table)
    core.spots.back_to_admin.add(back_button)
    doors = Doors(core.database, core.posts, core.languages, core.preferences, core.games.values(), core.clock)
    return AdminServices(ServerDefaults(core.servers), doors, ServerUse(core.database, core.clock))
