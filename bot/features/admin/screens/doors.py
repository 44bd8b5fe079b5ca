"""The welcome, the door in the games channel, and `Set up`."""

from bot.engine.options import RULE_SET
from bot.features.admin import routes
from bot.features.admin.model import Choices, DoorSettings, own_game
from bot.features.admin.screens.panel import set_up_button
from bot.features.admin.screens.zones import zone_select
from bot.i18n import Language, locales
from bot.message import AllOf
from bot.tables.screens.options import rule_set_select
from bot.tables.screens.spots import Spots
from bot.ui.controls import Button, Choice, EntitySelect, Select
from bot.ui.plugin import Plugins
from bot.ui.post import Post
from bot.ui.screen import Block, Screen, screen
from bot.ui.text import heading, lines, small


def door_post(plugins: Plugins, doors: DoorSettings, channel_id: int, spots: Spots, lang: Language) -> Post | None:
    """Each `Set up` posts the games channel's door anew. The welcome stays, and loses its `Set up`."""
    is_games_channel = channel_id == doors.games_channel_id
    if not is_games_channel and channel_id != doors.welcome_channel_id:
        return None
    games = lang.all_of(plugins.title(key, lang) for key in plugins)
    text = lines(
        lang.tr("**Parlour** deals {games}, for friends or against the computer.", games=games),
        lang.tr("You need not know the rules: **Learn** shows you in a few moves."),
    )
    buttons = [*spots.start_playing(lang), *spots.todays_deal(lang), *spots.learn_a_game(lang)]
    for_admins: list[Block] = [] if doors.times_set_up else [small(lang.tr("For admins:")), [set_up_button(lang)]]
    return Post(screen(text, buttons, *for_admins), edition=1 + doors.times_set_up * is_games_channel)


def set_up_screen(
    plugins: Plugins, choices: Choices, lacking: AllOf | None, has_daily: bool, now: float, lang: Language
) -> Screen:
    """`lacking` names the permissions that the bot lacks in the chosen channel."""

    def action(part: str) -> str:
        return routes.SET_UP_CHANGE(part, *choices)

    channel = f"<#{choices.channel_id}>"
    if lacking:
        state = lang.tr(
            "⚠️ In {channel} I need permission to {needed}. Grant that, or choose another channel.",
            channel=channel,
            needed=lacking,
        )
        last = Button(lang.tr("Check again"), action("check"), "primary")
    else:
        state = lang.tr("✅ Tables will open in {channel}, and I will leave **Play** there.", channel=channel)
        last = Button(lang.tr("Done"), action("done"), "success")
    languages = [
        Choice(f"🌐 {locales.own_name(code)}", code, chosen=code == choices.language) for code in locales.codes()
    ]
    daily = lang.tr("Daily post: on") if choices.posts_daily else lang.tr("Daily post: off")
    return screen(
        heading(lang.tr("Set up Parlour"), lang.tr("The games channel, the language and the time zone")),
        EntitySelect(lang.tr("Channel"), action("channel"), of="channel", chosen=(choices.channel_id,)),
        Select(lang.tr("Language"), action("language"), languages),
        _rules_select(plugins, choices, action("rules"), lang),
        zone_select(choices.zone, action("zone"), now, lang),
        small(lang.tr("The daily post brings each day's deal, and pings nobody.")) if has_daily else None,
        [Button(daily, action("daily"))] if has_daily else None,
        state,
        [last],
    )


def _rules_select(plugins: Plugins, choices: Choices, action: str, lang: Language) -> Select | None:
    if (own := own_game((plugin.game for plugin in plugins.values()), choices.language)) is None:
        return None
    return rule_set_select(plugins[own[0].key], {RULE_SET: choices.rule_set}, action, lang, first=own[1])


def set_up_done_screen(channel_id: int, lang: Language) -> Screen:
    return screen(lang.tr("All set: play in {channel}. `/admin` has the other settings.", channel=f"<#{channel_id}>"))
