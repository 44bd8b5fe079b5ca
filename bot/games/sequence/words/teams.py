"""The teams in words."""

from bot.i18n import Language

TEAM_EMOJI = {1: "🔵", 2: "🟢", 3: "🔴"}
TEAM_SHAPES = {1: "●", 2: "▲", 3: "■"}


def team_name(team: int, lang: Language) -> str:
    return (lang.tr("blue"), lang.tr("green"), lang.tr("red"))[team - 1]


def team_title(team: int, lang: Language) -> str:
    """Returns text such as `Blue ●`."""
    return f"{team_name(team, lang).capitalize()} {TEAM_SHAPES[team]}"
