"""What someone who invites others, or is invited, sees in private."""

from collections.abc import Mapping, Sequence

from bot.features.invitations import routes
from bot.features.invitations.model import hand_over
from bot.features.invitations.model.invitation import Invitation, Invitee
from bot.features.invitations.screens.invitation import accept_route, what_it_asks
from bot.i18n import Language, Message
from bot.tables.model.view import TableView
from bot.tables.screens.lobby import terms_line
from bot.tables.screens.names import short_name
from bot.tables.screens.options import pace_select
from bot.tables.screens.questions import question
from bot.ui.controls import Button, Choice, EntitySelect, Link, Select
from bot.ui.plugin import Plugins
from bot.ui.screen import Screen, Section, screen
from bot.ui.text import channel_link, dotted, escaped, heading, lines, small

LISTED = 2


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
    games = [Choice(plugins.title(key, lang), key, chosen=key == invitation.terms.game) for key in plugins]
    return screen(
        heading(lang.tr("Your challenge"), lang.tr("It is posted, and I will call you when it is accepted.")),
        Select(lang.tr("Game"), routes.CHALLENGE_GAME(invitation.id), games),
        pace_select(invitation.terms.pace, routes.CHALLENGE_PACE(invitation.id), lang),
    )


def hand_over_question(table: TableView, lang: Language) -> Screen:
    text = lang.tr("**Offer your seat to anyone in the channel?** You play on until it is taken, and cannot come back.")
    streak = lang.tr("Leaving ends your winning streak.") if table.is_between_people else ""
    return question(lines(text, streak), Button(lang.tr("Offer my seat"), routes.HAND_OVER(table.id), "danger"), lang)


def posted_screen(invitation: Invitation, here: int, lang: Language) -> Screen:
    """`here` is the reader's channel."""
    there = Link(lang.tr("Go to the invitation"), channel_link(invitation.guild_id, invitation.channel_id))
    return screen(lang.tr("The invitation is waiting for an answer."), [] if invitation.channel_id == here else [there])


def invitations_section(plugins: Plugins, invitations: Sequence[Invitation], lang: Language) -> Section | None:
    told, buttons = [], []
    for each in invitations[:LISTED]:
        plugin = plugins[each.terms.game]
        told += [what_it_asks(plugin, each, lang), small(terms_line(plugin, each.terms, lang))]
        label = lang.tr("Accept") if len(invitations) == 1 else dotted(lang.tr("Accept"), short_name(each.sender.name))
        buttons.append(Button(label, accept_route(each), "primary"))
    return Section(lines(*told), buttons, waits_for_reader=True) if told else None


def invite_button(table: TableView, lang: Language) -> Button:
    return Button(lang.tr("Invite"), routes.INVITE(table.id))


def hand_over_button(table: TableView, lang: Language) -> Button | None:
    allowed = hand_over.can_give(table, table.own_seat.user_id or 0)
    return Button(lang.tr("Hand over my seat"), routes.ASK_TO_HAND_OVER(table.id)) if allowed else None


def rival_button(key: str, lang: Language) -> Button:
    return Button(lang.tr("Find a rival"), routes.FIND_A_RIVAL(key))
