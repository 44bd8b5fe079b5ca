"""The routes that take the bot's token: logging in, commands, and messages in channels."""

from loopback import model
from loopback.calls import Call, Routes
from loopback.limits import RateLimits, malformed
from loopback.model import BOT, BOT_ID, Channel, Json, Message, Refused
from loopback.world import World

NONCE_SECONDS = 180
OLD_MESSAGE_SECONDS = 3600


class Rest:
    def __init__(self, world: World, limits: RateLimits) -> None:
        self.commands: list[Json] = []
        self.gateway_url = ""
        self._world, self._limits = world, limits
        self._nonces: dict[str, Message] = {}

    def routes(self) -> Routes:
        return {
            "GET /users/@me": lambda _: BOT.json(),
            "GET /oauth2/applications/@me": self._application,
            "GET /gateway/bot": self._gateway,
            "GET /applications/{application_id}/commands": lambda _: self.commands,
            "PUT /applications/{application_id}/commands": self._set_commands,
            "POST /users/@me/channels": self._open_dm,
            "GET /guilds/{guild_id}/members/{user_id}": self._member,
            "POST /guilds/{guild_id}/roles": self._create_role,
            "PUT /guilds/{guild_id}/members/{user_id}/roles/{role_id}": lambda _: None,
            "GET /channels/{channel_id}": lambda call: self._channel(call).json(),
            "PATCH /channels/{channel_id}": self._change_thread,
            "DELETE /channels/{channel_id}": self._delete_thread,
            "POST /channels/{channel_id}/threads": self._start_thread,
            "POST /channels/{channel_id}/messages/{message_id}/threads": self._start_thread,
            "PUT /channels/{channel_id}/thread-members/{user_id}": self._add_to_thread,
            "GET /channels/{channel_id}/messages": self._history,
            "POST /channels/{channel_id}/messages": self._post,
            "PATCH /channels/{channel_id}/messages/{message_id}": self._edit,
            "DELETE /channels/{channel_id}/messages/{message_id}": lambda call: self._world.delete(self._message(call)),
        }

    def _application(self, _: Call) -> Json:
        about = {"id": str(BOT_ID), "name": BOT.name, "description": "", "icon": None, "verify_key": "", "flags": 0}
        return about | {"bot_public": True, "bot_require_code_grant": False, "owner": model.User(1, "Owner").json()}

    def _gateway(self, _: Call) -> Json:
        starts = {"total": 1000, "remaining": 1000 - self._world.gateway.logins, "reset_after": 0, "max_concurrency": 1}
        return {"url": self.gateway_url, "shards": 1, "session_start_limit": starts}

    def _set_commands(self, call: Call) -> list[Json]:
        assert isinstance(call.body, list)
        self.commands = [
            {"description": ""} | command | {"id": str(self._world.new_id()), "application_id": str(BOT_ID)}
            for command in call.body
        ]
        return self.commands

    def _create_role(self, call: Call) -> Json:
        guild = next(each for each in self._world.guilds if each.id == int(call.path["guild_id"]))
        return self._world.add_role(guild, call.body["name"]).json()

    def _open_dm(self, call: Call) -> Json:
        if (user := self._world.users.get(int(call.body["recipient_id"]))) is None:
            raise Refused(404, 10013, "Unknown User")
        return self._world.dm_of(user).json()

    def _member(self, call: Call) -> Json:
        user = self._world.users.get(int(call.path["user_id"]))
        if user is None or user.dm_refusal == 50278:
            raise Refused(404, 10007, "Unknown Member")
        return user.member_json()

    def _start_thread(self, call: Call) -> Json:
        parent = self._channel(call, model.CREATE_THREADS)
        if "message_id" in call.path:
            self._message(call)
        if parent.guild is None or parent.parent or not 0 < len(call.body["name"]) <= 100:
            raise malformed("a thread in the wrong place, or with a bad name")
        return self._world.add_channel(parent.guild, call.body["name"], parent).json()

    def _thread(self, call: Call, needed: int = 0) -> Channel:
        thread = self._channel(call, needed)
        if thread.parent is None:
            raise Refused(403, 50013, "Missing Permissions")
        return thread

    def _change_thread(self, call: Call) -> Json:
        """Whoever made a thread may rename and archive it."""
        thread = self._thread(call)
        _require(thread, model.MANAGE_THREADS if thread.locked or call.body.get("locked") else 0)
        for key in call.body.keys() & {"name", "archived", "locked"}:
            setattr(thread, key, call.body[key])
        self._world.announce(thread, "UPDATE")
        return thread.json()

    def _delete_thread(self, call: Call) -> Json:
        self._world.delete_channel(thread := self._thread(call, model.MANAGE_THREADS))
        return thread.json()

    def _add_to_thread(self, call: Call) -> None:
        if self._thread(call, model.SEND_IN_THREADS).archived:
            raise Refused(400, 50083, "Thread is archived")

    def _history(self, call: Call) -> list[Json]:
        """Of a DM, newest first. In a server it takes a permission that the bot does not ask for."""
        if (channel := self._channel(call)).guild:
            raise Refused(403, 50013, "Missing Permissions")
        shared = [message for message in reversed(channel.messages.values()) if not message.viewer]
        return [message.json() for message in shared[: int(call.query["limit"])]]

    def _post(self, call: Call) -> Json:
        if earlier := self._nonces.get(str(call.body.get("nonce"))):
            self._world.stranded.add(earlier)
        message = self._post_once(call)
        self._world.stranded.discard(message)
        return message.json()

    def _post_once(self, call: Call) -> Message:
        channel = self._channel(call)
        _require(channel, model.SEND_IN_THREADS if channel.parent else model.SEND_MESSAGES)
        if channel.recipient and channel.recipient.dm_refusal:
            raise Refused(403, channel.recipient.dm_refusal, "Cannot send messages to this user")
        if channel.locked:
            raise Refused(403, 160005, "Thread is locked")
        nonce = str(call.body.get("nonce", ""))
        if len(nonce) > 25:
            raise malformed("a nonce over 25 characters")
        earlier = self._nonces.get(nonce) if call.body.get("enforce_nonce") else None
        if earlier and self._world.now() - earlier.posted_at < NONCE_SECONDS:
            if not earlier.exists:
                raise Refused(404, 10008, "Unknown Message")
            return earlier
        message = self._world.post(channel, call.body, call.uploads)
        if nonce:
            self._nonces[nonce] = message
        return message

    def _edit(self, call: Call) -> Json:
        message = self._message(call)
        if self._world.now() - message.posted_at > OLD_MESSAGE_SECONDS:
            self._limits.admit_old_edit(message.channel.id)
        return self._world.edit(message, call.body, call.uploads).json()

    def _channel(self, call: Call, needed: int = 0) -> Channel:
        channel = self._world.channel(int(call.path["channel_id"]))
        if not channel.permissions & model.VIEW_CHANNEL or (channel.guild and channel.guild not in self._world.guilds):
            raise Refused(403, 50001, "Missing Access")
        _require(channel, needed | (model.ATTACH_FILES if call.uploads else 0))
        return channel

    def _message(self, call: Call) -> Message:
        message = self._channel(call).messages.get(int(call.path["message_id"]))
        if message is None or message.viewer:
            raise Refused(404, 10008, "Unknown Message")
        return message


def _require(channel: Channel, needed: int) -> None:
    if needed & ~channel.permissions:
        raise Refused(403, 50013, "Missing Permissions")
