"""The list of what moderators have done, and the posts that tell members of it."""

from collections.abc import Sequence

from bot.features.moderation import routes
from bot.features.moderation.model import WIN_VOIDED, Act
from bot.i18n import Language
from bot.tables.model.announcements import Announcement
from bot.tables.screens.announcement import announcement_post
from bot.tables.screens.spots import Spots
from bot.ui.controls import EntitySelect
from bot.ui.post import Post
from bot.ui.screen import Screen, page_buttons, screen
from bot.ui.text import called, date_and_time, dotted, escaped, heading, lines, when


def log_screen(acts: Sequence[Act], page: int, has_older: bool, spots: Spots, lang: Language) -> Screen:
    return screen(
        heading(lang.tr("Moderation"), lang.tr("Forfeit a member's game, bar them, or void their results.")),
        lines(*(dotted(f"- {act_words(act, lang)}", when(act.done_at)) for act in acts))
        or lang.tr("Nobody has been moderated here."),
        EntitySelect(lang.tr("Choose a member"), routes.MEMBER_CHOSEN()),
        [*spots.back_to_admin(lang), *page_buttons(page, has_older, routes.LOG, lang)],
    )


def act_words(act: Act, lang: Language) -> str:
    people = {"moderator": _name(act.moderator, lang), "member": _name(act.member, lang)}
    match act.kind:
        case "forfeit":
            return lang.tr("{moderator} forfeited game #{number} for {member}", number=act.number, **people)
        case "bar" if act.ends_at:
            return lang.tr("{moderator} barred {member} until {when}", when=date_and_time(act.ends_at), **people)
        case "bar":
            return lang.tr("{moderator} barred {member} for good", **people)
        case "unbar":
            return lang.tr("{moderator} lifted the bar on {member}", **people)
        case "void":
            return lang.ntr(
                "{moderator} voided {n} result of {member}",
                "{moderator} voided {n} results of {member}",
                act.number,
                **people,
            )


def news_post(announcement: Announcement, act: Act, lang: Language) -> Post:
    return announcement_post(announcement, _news(announcement, act, lang), can_wait=True)


def _news(announcement: Announcement, act: Act, lang: Language) -> str:
    if announcement.kind == WIN_VOIDED:
        return lang.tr(
            "A moderator voided the games of {member}, and you had won some.", member=_name(act.member, lang)
        )
    match act.kind:
        case "forfeit":
            return lang.tr("A moderator has forfeited this game for you.")
        case "bar" if act.ends_at:
            until = date_and_time(act.ends_at)
            return lang.tr("A moderator has barred you from playing in this server until {when}.", when=until)
        case "bar":
            return lang.tr("A moderator has barred you from playing in this server.")
        case "unbar":
            return lang.tr("A moderator has lifted your bar, so you can play again.")
        case "void":
            return lang.ntr(
                "A moderator voided {n} result of yours.", "A moderator voided {n} results of yours.", act.number
            )


def _name(name: str, lang: Language) -> str:
    return f"**{escaped(called(name, lang))}**"
