"""What someone who invites others sees in private."""

from collections.abc import Mapping

from bot.i18n import Language, Message
from bot.screens import routes
from bot.screens.common import heading
from bot.screens.controls import Button, Choice, EntitySelect, Link, Select
from bot.screens.options import pace_select
from bot.screens.plugin import Plugins
from bot.screens.questions import question
from bot.screens.screen import Screen, screen
from bot.screens.text import channel_link, dotted, escaped, lines, link
from bot.tables.invitations import Invitation, Invitee
from bot.tables.view import TableView


def invite_screen(table: TableView, lang: Language) -> Screen:
    most = max(table.game.player_counts) - 1
    select = EntitySelect(lang.tr("Invite"), routes.INVITE_CHOSEN(table.id), most=most)
    return screen(lang.tr("Whom shall I mention here? I send them no DM."), select)


def invited_screen(outcome: Mapping[Invitee, Message | None], lang: Language) -> Screen:
    invited = lang.all_of(escaped(each.name) for each, objection in outcome.items() if objection is None)
    refused = [
        dotted(f"**{escaped(each.name)}**", lang.say(objection)) for each, objection in outcome.items() if objection
    ]
    return screen(lines(invited and lang.tr("Invited: {names}.", names=invited), *refused))


def challenge_options_screen(plugins: Plugins, invitation: Invitation, lang: Language) -> Screen:
    games = [Choice(plugins.title(key, lang), key, chosen=key == invitation.offer.game) for key in plugins]
    return screen(
        heading(lang.tr("Your challenge"), lang.tr("It is posted, and I will call you when it is accepted.")),
        Select(lang.tr("Game"), routes.CHALLENGE_GAME(invitation.id), games),
        pace_select(invitation.offer.pace, routes.CHALLENGE_PACE(invitation.id), lang),
    )


def hand_over_question(table: TableView, lang: Language) -> Screen:
    text = lang.tr("**Offer your seat to anyone in the channel?** You play on until it is taken, and cannot come back.")
    streak = lang.tr("Leaving ends your winning streak.") if table.is_between_people else ""
    return question(lines(text, streak), Button(lang.tr("Offer my seat"), routes.HAND_OVER(table.id), "danger"), lang)


def posted_screen(invitation: Invitation, here: int, lang: Language) -> Screen:
    """`here` is the reader's channel."""
    there = Link(lang.tr("Go to the invitation"), channel_link(invitation.guild_id, invitation.channel_id))
    return screen(lang.tr("The invitation is waiting for an answer."), [] if invitation.channel_id == here else [there])


def seated_screen(table: TableView, lang: Language) -> Screen:
    return screen(lang.tr("You are seated."), [Link(lang.tr("Go to the table"), link(table))])
