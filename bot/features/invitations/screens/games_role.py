"""The role of people who want games."""

from dataclasses import dataclass

from bot.features.invitations import routes
from bot.i18n import Language
from bot.tables.screens.spots import Spots
from bot.ui.controls import Button, EntitySelect
from bot.ui.screen import Screen, Section, screen
from bot.ui.text import heading, lines


@dataclass(frozen=True)
class RoleStatus:
    id: int
    is_own: bool
    """Whether the bot created it. Discord hides what any role unlocks in channels that the bot cannot view."""
    notifies: bool
    manageable: bool
    grants_nothing: bool

    @property
    def self_service(self) -> bool:
        """Says whether members may take the role themselves. It must then open no channel and give no permission."""
        return self.is_own and self.manageable and self.grants_nothing


def role_screen(role: RoleStatus | None, spots: Spots, lang: Language) -> Screen:
    about = lang.tr("An open challenge mentions it, once in 15 minutes at most.")
    make = Button(lang.tr("Create a role that members can take"), routes.MAKE_ROLE(), "primary")
    return screen(
        heading(lang.tr("A role for people who want games"), about),
        _state(role, lang) if role else None,
        EntitySelect(lang.tr("Choose a role"), routes.NAME_ROLE(), of="role", chosen=(role.id,) if role else ()),
        [
            *([] if role and role.is_own else [make]),
            *([Button(lang.tr("Use no role"), routes.NO_ROLE())] if role else []),
        ],
        spots.back_to_admin(lang),
    )


def role_section(has_it: bool, lang: Language) -> Section:
    label = lang.tr("Stop pinging me for games") if has_it else lang.tr("Ping me for games")
    return Section("", [Button(label, routes.TAKE_ROLE(int(not has_it)))])


def _state(role: RoleStatus, lang: Language) -> str:
    if not role.is_own:
        taking = lang.tr("Members cannot take it themselves, since I hand out only a role that I created.")
    elif not role.grants_nothing:
        taking = lang.tr("⚠️ Members cannot take it themselves, since it gives permissions.")
    elif not role.manageable:
        taking = lang.tr("⚠️ For members to take it themselves, I need **Manage Roles** and a higher role.")
    else:
        taking = lang.tr("Members take or drop it on `/play`.")
    silent = lang.tr("⚠️ It notifies nobody until its settings allow anyone to mention it.")
    return lines(taking, "" if role.notifies else silent)
