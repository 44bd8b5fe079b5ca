"""An invitation's message in its channel, from its sending to its answer."""

from collections.abc import Sequence
from dataclasses import replace

from bot.features.invitations import routes
from bot.features.invitations.model.invitation import Answer, Invitation
from bot.i18n import Language
from bot.tables.model.table import is_slow
from bot.tables.screens import routes as table_routes
from bot.tables.screens.lobby import BY_DM, terms_line
from bot.ui.controls import Button, Link
from bot.ui.plugin import AnyPlugin, with_rule_set
from bot.ui.post import Notification, Post
from bot.ui.screen import screen
from bot.ui.text import channel_link, dotted, escaped, lines, mentions, small, when


def invitation_post(plugin: AnyPlugin, invitation: Invitation, lang: Language) -> Post | None:
    if invitation.state != "open":
        post = _closed(plugin, invitation, lang)
        goes_with_the_record = invitation.state in ("accepted", "in a lobby") and invitation.kind != "seat"
        return post and replace(post, final=not goes_with_the_record)
    users = tuple(guest.user_id for guest in invitation.guests if guest.mentioned)
    roles = (invitation.role_id,) if invitation.role_id else ()
    called = " ".join([*(f"<@{user}>" for user in users), *(f"<@&{role}>" for role in roles)])
    asking = dotted(called, what_it_asks(plugin, invitation, lang))
    expiry = lang.tr("expires {when}", when=when(invitation.due_at))
    about = small(lines(dotted(terms_line(plugin, invitation.terms, lang), expiry), lang.say(BY_DM)))
    text = lines(asking, about, _answers(invitation))
    can_wait = invitation.kind != "rematch" or is_slow(invitation.terms.pace)
    notification = Notification(asking, users, roles, can_wait=can_wait) if users or roles else None
    return Post(screen(text, _buttons(invitation, lang)), notification, in_use=True)


def what_it_asks(plugin: AnyPlugin, invitation: Invitation, lang: Language) -> str:
    name, game = escaped(invitation.sender.name), plugin.words(lang).title_under(invitation.terms.rules)
    match invitation.kind:
        case "challenge":
            return lang.tr("**{name}** challenges you to {game}.", name=name, game=game)
        case "open":
            return lang.tr("**{name}** is looking for a rival at {game}.", name=name, game=game)
        case "rematch":
            return lang.tr("**{name}** asks for a rematch at {game}.", name=name, game=game)
        case "lobby":
            return lang.tr("**{name}** invites you to a table of {game}.", name=name, game=game)
        case "seat":
            return lang.tr("**{name}** offers a seat in this game of {game}.", name=name, game=game)


def accept_route(invitation: Invitation) -> str:
    match invitation.kind:
        case "challenge" | "open":
            return routes.ACCEPT(invitation.id, invitation.terms.terms_hash)
        case "rematch":
            return routes.ACCEPT_REMATCH(invitation.id)
        case "lobby":
            return routes.JOIN_FROM_POST(invitation.table_id or 0, invitation.terms.terms_hash)
        case "seat":
            return routes.TAKE_OVER(invitation.id)


def _buttons(invitation: Invitation, lang: Language) -> list[Button]:
    buttons = [Button(lang.tr("Accept"), accept_route(invitation), "success")]
    if invitation.guests:
        buttons.append(Button(lang.tr("Decline"), routes.DECLINE(invitation.id)))
    buttons.append(Button(lang.tr("Cancel"), routes.WITHDRAW(invitation.id)))
    if invitation.kind in ("challenge", "open"):
        buttons.append(Button(lang.tr("Options"), routes.CHALLENGE_OPTIONS(invitation.id)))
    if invitation.kind == "rematch" and len(invitation.who("waiting")) < len(invitation.guests):
        buttons.append(Button(lang.tr("Go on without the rest"), routes.GO_ON(invitation.id)))
    return buttons


def _answers(invitation: Invitation) -> str:
    """Returns each guest's answer, or nothing if the mentions alone tell who has yet to answer."""
    if all(guest.mentioned and guest.answer == "waiting" for guest in invitation.guests):
        return ""
    marks = {"yes": "✅", "no": "❌", "waiting": "⏳"}
    return dotted(*(f"{marks[guest.answer]} {escaped(guest.name)}" for guest in invitation.guests))


def _closed(plugin: AnyPlugin, invitation: Invitation, lang: Language) -> Post | None:
    game, sender = plugin.words(lang).title_under(invitation.terms.rules), mentions([invitation.sender.user_id])
    to_a_table = invitation.kind in ("lobby", "seat")
    computer = (
        []
        if to_a_table
        else [
            Button(
                lang.tr("Play the computer"),
                table_routes.PRACTISE(with_rule_set(plugin.game, invitation.terms.rules)),
                "success",
            )
        ]
    )
    if invitation.state == "accepted":
        return _accepted(invitation, game, lang)
    if invitation.state == "in a lobby" or (invitation.kind == "rematch" and invitation.who("yes")):
        return _to_those_who_said_yes(invitation, game, lang)
    if invitation.state == "declined" and invitation.guests:
        names = _named(invitation, "no", lang)
        text = lang.tr("{people} no game of {game} this time: {names} declined.", people=sender, game=game, names=names)
        return _to_the_sender(invitation, text, computer)
    if invitation.state == "expired" and not to_a_table:
        text = lang.tr("{people} nobody came for your game of {game}.", people=sender, game=game)
        return _to_the_sender(invitation, text, computer)
    if not any(guest.mentioned for guest in invitation.guests) and not invitation.role_id:
        return None
    name = escaped(invitation.sender.name)
    return Post(screen(small(lang.tr("An invitation from {name} to {game} has closed.", name=name, game=game))))


def _accepted(invitation: Invitation, game: str, lang: Language) -> Post | None:
    names, name = _named(invitation, "yes", lang), escaped(invitation.sender.name)
    elsewhere = invitation.opened_in if invitation.opened_in != invitation.channel_id else None
    there = [Link(lang.tr("Go to the table"), channel_link(invitation.guild_id, elsewhere))] if elsewhere else []
    match invitation.kind:
        case "challenge" | "open":
            sender = mentions([invitation.sender.user_id])
            text = lang.tr("{people} your game of {game} with {name} has begun.", people=sender, game=game, name=names)
            hand = Button(lang.tr("My hand"), routes.FIRST_HAND(invitation.opened_id or 0), "primary")
            return _to_the_sender(invitation, text, [hand, *there])
        case "seat":
            return Post(screen(lang.tr("{taker} now plays in place of {name}.", taker=names, name=name)))
        case _:
            return Post(screen(lang.tr("The rematch is in a thread."), there)) if there else None


def _to_those_who_said_yes(invitation: Invitation, game: str, lang: Language) -> Post:
    """Tell those who said yes, and so expect a game, that none has been dealt."""
    said_yes = (invitation.sender.user_id, *(guest.user_id for guest in invitation.who("yes")))
    told = tuple(user_id for user_id in said_yes if user_id != invitation.closed_by)
    if invitation.opened_in:
        text = lang.tr("Your game of {game} has not been dealt yet. Its lobby shows what it waits for.", game=game)
        there = [Link(lang.tr("Go to the table"), channel_link(invitation.guild_id, invitation.opened_in))]
    else:
        text, there = lang.tr("The rematch at {game} is off.", game=game), []
    text = dotted(mentions(told), text)
    notification = Notification(text, told, can_wait=is_slow(invitation.terms.pace)) if told else None
    return Post(screen(text, there), notification, edition=2)


def _to_the_sender(invitation: Invitation, text: str, buttons: Sequence[Button | Link]) -> Post:
    notification = Notification(text, (invitation.sender.user_id,), can_wait=is_slow(invitation.terms.pace))
    return Post(screen(text, buttons), notification, edition=2)


def _named(invitation: Invitation, answer: Answer, lang: Language) -> str:
    """A guest who has been forgotten is no longer listed."""
    return lang.all_of(escaped(guest.name) for guest in invitation.who(answer)) or lang.tr("Someone")
