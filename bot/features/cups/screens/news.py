"""A cup's announcements, and what an organiser or admin is told before a change."""

from bot.features.cups.model.cup import Cup
from bot.features.cups.model.effects import Effects
from bot.features.cups.screens import words
from bot.features.cups.services.entrants import PostedCup
from bot.i18n import Language
from bot.tables.model.announcements import Announcement
from bot.tables.screens.announcement import announcement_post
from bot.ui.plugin import Plugins
from bot.ui.post import Post
from bot.ui.text import dotted, lines, when


def cup_news_post(plugins: Plugins, announcement: Announcement, posted: PostedCup, lang: Language) -> Post:
    cup = posted.cup
    news = dotted(f"🏆 {words.title(plugins, cup.plan, lang)}", _news(announcement, cup, lang))
    can_wait = cup.plan.is_slow or announcement.kind == "cup changed"
    return announcement_post(announcement, news, [words.standings_link(posted, lang)], can_wait=can_wait)


def _news(announcement: Announcement, cup: Cup, lang: Language) -> str:
    if announcement.kind == "match awarded":
        winner = words.FULL.names(cup.entrant(announcement.detail).members, lang)
        return lang.tr("An organiser awarded your match to {names}.", names=winner)
    return {
        "cup cancelled": lang.tr("The cup is cancelled."),
        "cup changed": lang.tr("The terms have changed. To stay in, tap **Agree** on the cup's message."),
        "cup postponed": lang.tr("The cup did not start on time, and waits for its organiser."),
        "cup starts soon": lang.tr("It starts {when}. Be here to tap **Ready**.", when=when(cup.plan.starts_at or 0)),
        "removed from a cup": lang.tr("The organiser removed you from this cup."),
        "left out of a cup": lang.tr("The cup has started without you. Its message says why."),
        "partner left": lang.tr("Your partner has left the cup. Choose another or withdraw, or you will be given one."),
        "partner withdrew": lang.tr("Your partner has withdrawn, which takes you out of the cup too."),
        "match missed": lang.tr("You were not ready in time, so you have lost your match."),
        "match replayed": lang.tr(
            "An organiser or admin has set your match aside. The standings show what comes next."
        ),
    }[announcement.kind]


def effects_text(cup: Cup, effects: Effects, lang: Language) -> str:
    def names(seed: int) -> str:
        return words.FULL.names(cup.entrant(seed).members, lang)

    told = [
        *(
            lang.tr("The game {match} stops, with no result.", match=words.rivals(cup, each, lang))
            for each in effects.stopped
        ),
        *(
            lang.tr("The match {match} is called off.", match=words.rivals(cup, each, lang))
            for each in effects.called_off
        ),
        *(
            lang.tr("The match {match} is played again.", match=words.rivals(cup, each, lang))
            for each in effects.reopened
        ),
    ]
    if effects.ends and cup.champion:
        told.append(lang.tr("The title and its trophy are taken from {names}.", names=names(cup.champion)))
    if effects.ends and effects.champion:
        told.append(lang.tr("The cup ends, and its title goes to {names}.", names=names(effects.champion)))
    elif effects.ends:
        told.append(lang.tr("The cup ends with no champion."))
    return lines(*(f"- {line}" for line in told))
