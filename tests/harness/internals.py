"""Every use of simcord's internals that the tests make, but for those in economies.py."""

from unittest.mock import patch

from simcord import interactions
from simcord._runtime import _attach_bot
from simcord.backend import serializers
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle
from simcord.enums import ChannelType, OverwriteType
from simcord.http import router
from simcord.results import InteractionResult

from loopback.seen import Seen

COMPONENT = 3


def _seen(message):
    return Seen(message.id, message.channel_id, message.components, message.content or "", message.is_ephemeral)


def messages_in(env, channel_id, viewer_id=None):
    stored = env.backend.messages.get(channel_id, {}).values()
    return [_seen(message) for message in sorted(stored, key=lambda m: m.id) if message.visible_to(viewer_id)]


def dm_channel_id(env, user_id):
    return env.backend.dm_channels.get(user_id)


def download(env, url):
    return env.backend.cdn.get(url)


def mentioned_in(env, message):
    """The users whom a message notified."""
    return list(env.backend.get_message(message.channel_id, message.id).ping_user_ids)


def on_new_message(env, listener):
    """It gets each message that the bot posts for all to see, and the users whom that notified."""

    def on_event(event, payload):
        if event == "MESSAGE_CREATE":
            message = env.backend.get_message(int(payload["channel_id"]), int(payload["id"]))
            if not message.is_ephemeral:
                listener(_seen(message), list(message.ping_user_ids))

    env.backend.subscribers.append(on_event)


def emit_tap(env, user_id, message, tap):
    """Send a click without waiting for the bot. The control may be one that the message no longer shows."""
    backend = env.backend
    data = {"custom_id": tap.custom_id, "component_type": 2 if tap.values is None else 3}
    if tap.values is not None:
        data["values"] = list(tap.values)
    guild_id = backend.get_channel(message.channel_id).guild_id
    record, payload = interactions.base_payload(
        backend, type=COMPONENT, channel_id=message.channel_id, guild_id=guild_id, user_id=user_id, data=data
    )
    stored = backend.get_message(message.channel_id, message.id)
    assert stored.visible_to(user_id), "that message is somebody else's"
    payload["message"] = dict(serializers.message_payload(backend, stored))
    record.source_message_id = message.id
    backend.emit("INTERACTION_CREATE", payload)
    return InteractionResult(env, record)


def filtering_requests(env, change):
    """While in this context, `change` gives the body that Discord gets for each request but the commands' sync."""
    dispatch = router.dispatch

    def filtered(backend, method, path, *, json=None, **rest):
        own = backend is env.backend and not path.endswith("/commands")
        return dispatch(backend, method, path, json=change(json) if own else json, **rest)

    return patch.object(router, "dispatch", filtered)


def set_locales(env, locale_of):
    """`locale_of` gives a user's Discord language, or None for simcord's English."""

    def set_locale(event, payload):
        if event == "INTERACTION_CREATE":
            user = payload.get("member", payload)["user"]
            payload["locale"] = locale_of(int(user["id"])) or payload["locale"]

    env.backend.subscribers.insert(0, set_locale)


def all_names(env):
    """Of every user, member, server, role and channel."""
    guilds, channels = env.backend.guilds.values(), env.backend.channels.values()
    named = [*env.backend.users.values(), *guilds, *(each for each in channels if not each.is_thread)]
    named += [role for guild in guilds for role in guild.roles.values()]
    nicknames = [member.nick for guild in guilds for member in guild.members.values()]
    return list(filter(None, [*(each.name for each in named), *nicknames]))


def unanswered(env):
    return [record for record in env.backend.interactions.values() if not record.responded or record.loading]


def uncache_thread(env, thread):
    """As discord.py does when a thread is archived."""
    del env.bot.get_guild(thread.guild.id)._threads[thread.id]


def set_nickname(env, member, nickname):
    env.backend.guilds[member.guild.id].members[member.id].nick = nickname


def backdate_the_bot(env, guild, age):
    """The bot joined this server so long ago."""
    joined_at = env.now() - age
    env.backend.guilds[guild.id].members[env.bot.user.id].joined_at = joined_at.isoformat()
    env.bot.get_guild(guild.id).me.joined_at = joined_at


def take_role(env, member, role):
    env.backend.guilds[member.guild.id].members[member.id].role_ids.remove(role.id)


def is_in_a_server(result):
    return result._interaction.guild_id is not None


def clear_faults(env):
    env.backend.faults.clear()


def delete_message(env, message):
    env.backend.delete_message(message.channel_id, message.id)


def delete_channel(env, channel):
    env.backend.delete_channel(channel.id)


def emit(env, event, payload):
    env.backend.emit(event, payload)


def dispatch(env, event, *arguments):
    """One of discord.py's own events, such as `shard_disconnect`."""
    with as_the_bot(env):
        env.bot.dispatch(event, *arguments)


async def close_services(env):
    """simcord's restart never calls `close()`, so this does what a clean stop would."""
    await env.bot.close_services()


async def kill(env):
    """Stop the bot without a chance to clean up: its tasks are cancelled, and only its files are closed."""
    await env._detach_bot()
    await env.bot.core.close()


async def attach(env, bot):
    await _attach_bot(env, bot)


def pass_time_unattended(env, seconds):
    env.backend.advance_clock(seconds)


def make_timers_virtual(env):
    """simcord also fires a timer once enough real time has passed. Here only `advance_time` moves a clock or a
    deferral, so that a slow machine plays the same game as a quick one."""
    env._schedule_timer = lambda record, callback, arguments, context: None


def excuse_unanswered(env):
    """For a test in which Discord itself lost an answer."""
    for record in unanswered(env):
        record.responded = True


def take_errors(env):
    """The names of the errors that reached the command tree, which then no longer fail the test."""
    names = [type(error).__name__ for error in env.errors]
    env._errors.clear()
    return names


def announce_channel_update(env, channel):
    emit(env, "CHANNEL_UPDATE", serializers.channel_payload(env.backend, env.backend.get_channel(channel.id)))


def deny_everyone(env, channel, permissions):
    env.backend.set_overwrite(channel.id, Overwrite(channel.guild.id, OverwriteType.ROLE, deny=permissions.value))


def create_private_thread(env, channel, members):
    thread = env.backend.create_thread(channel.id, "secret", members[0], type=ChannelType.PRIVATE_THREAD)
    for user_id in members[1:]:
        env.backend.add_thread_member(thread.id, user_id)
    return ChannelHandle(env, channel.guild, thread)


def channel(env, guild, channel_id):
    return ChannelHandle(env, guild, env.backend.get_channel(channel_id))


def as_the_bot(env):
    """Tasks made in this context run on the bot's virtual time."""
    return env._bot_scope()
