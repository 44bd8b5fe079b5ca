"""The ids of the controls of `/play`."""

from bot.ui.route import Route

MENU = Route[()]("menu")
MENU_GAME = Route[()]("menugame")
