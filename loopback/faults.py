"""Making Discord, and the people in it, misbehave. The gateway's own fault is `Gateway.drop`."""

import math
import time
from dataclasses import dataclass

from loopback.gateway import GUILDS
from loopback.interactions import Interactions
from loopback.limits import too_fast
from loopback.model import Channel, Guild, Message, Refused, User
from loopback.world import World


@dataclass
class Failure:
    route: str
    """Part of a route, such as `POST /channels`; empty for any."""
    refusal: Refused | None
    """None if there is to be no answer at all."""
    times: float
    after_effect: bool
    """The request takes effect, and only its answer goes wrong."""


class Faults:
    def __init__(self, world: World, interactions: Interactions) -> None:
        self.answers_lost_at: list[float] = []
        """When a request took effect without the bot's being told, by the world's clock."""
        self._world, self._interactions = world, interactions
        self._failures: list[Failure] = []
        self._limited_until = 0.0

    def fail(self, route: str, status: int, code: int = 0, *, times: float = 1, after_effect: bool = False) -> Failure:
        """Refuse the next requests whose route holds this text. With `math.inf` times, until it is cancelled."""
        refusal = too_fast(0.5, "shared", code=code) if status == 429 else Refused(status, code, "Injected")
        self._failures.append(failure := Failure(route, refusal, times, after_effect))
        return failure

    def never_answer(self, route: str) -> Failure:
        """The next such request takes effect, and then hangs until the bot gives it up."""
        self._failures.append(failure := Failure(route, None, 1, after_effect=True))
        return failure

    def ban_host(self) -> Failure:
        """Every request gets a 429 from the proxy in front of Discord, which adds no `Via`, until this is cancelled."""
        self._failures.append(failure := Failure("", Refused(429, 0, "Banned", {"Via": ""}), math.inf, False))
        return failure

    def limit_new_threads(self) -> Failure:
        """Each is told to wait for minutes, until this is cancelled."""
        self._failures.append(failure := Failure("/threads", too_fast(240, "shared"), math.inf, False))
        return failure

    def limit_globally(self, seconds: float) -> None:
        self._limited_until = time.monotonic() + seconds

    def failure_for(self, route: str, *, exempt: bool) -> Failure | None:
        if not exempt and (wait := self._limited_until - time.monotonic()) > 0:
            return Failure(route, too_fast(wait, "global"), 1, after_effect=False)
        failure = next((failure for failure in self._failures if failure.route in route), None)
        if failure:
            failure.times -= 1
            if not failure.times:
                self.cancel(failure)
        return failure

    def cancel(self, failure: Failure) -> None:
        self._failures = [other for other in self._failures if other is not failure]

    def cancel_failures(self) -> None:
        self._failures.clear()
        self._limited_until = 0

    def expire_tokens(self, channel: Channel | None = None) -> None:
        """Those of the interactions so far, in one channel or in all."""
        for interaction in self._interactions.by_channel[channel] if channel else self._interactions.by_token.values():
            interaction.expires_at = 0

    def expire_tokens_of(self, message: Message) -> None:
        """For this message alone, as if it were 15 minutes since anyone tapped it."""
        for interaction in self._interactions.by_channel[message.channel]:
            interaction.original_expired |= interaction.original is message

    def pass_time(self, seconds: float) -> None:
        """For use while the bot is down. Its clock is put forward too when it next starts."""
        self._world.clock_ahead += seconds

    def close_dms(self, user: User, *, closed: bool = True) -> None:
        user.dm_refusal = 50007 if closed else 0

    def leave_server(self, user: User) -> None:
        user.dm_refusal = 50278

    def chatter(self, channel: Channel, user: User, messages: int) -> None:
        for _ in range(messages):
            self._world.publish(Message(self._world.new_id(), channel, self._world.now(), user))

    def delete_message(self, message: Message) -> None:
        self._world.delete(message)

    def age(self, message: Message) -> None:
        """Put it under the tighter limit on edits to a message over an hour old."""
        message.posted_at -= 2 * 3600

    def deny(self, channel: Channel, permissions: int) -> None:
        """0 gives everything back."""
        channel.denied = permissions
        self._world.announce(channel, "UPDATE")

    def set_thread(self, thread: Channel, *, archived: bool, locked: bool = False) -> None:
        thread.archived, thread.locked = archived, locked
        self._world.announce(thread, "UPDATE")

    def delete_channel(self, channel: Channel) -> None:
        self._world.delete_channel(channel)

    def remove_bot(self, guild: Guild) -> None:
        self._world.guilds.remove(guild)
        self._world.gateway.dispatch("GUILD_DELETE", {"id": str(guild.id)}, GUILDS)
