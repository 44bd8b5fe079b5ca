"""What a run notes as it goes, for the checks at its end, and the files that it leaves if it fails."""

import shutil
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import mkdtemp

from loopback.model import Message
from loopback.process import BotProcess
from loopback.server import Discord

UNSAVED_SECONDS = 2
"""A message this young may not have been stored yet when an interruption begins."""


@dataclass
class Evidence:
    now: Callable[[], float]
    faults: Counter[str] = field(default_factory=Counter)
    interruptions: list[tuple[float, float]] = field(default_factory=list)
    """When the bot could not store a message's id."""
    deserted: set[int] = field(default_factory=set)
    """Servers whose players have gone for good."""
    damaged: dict[int, str] = field(default_factory=dict)
    """Tables with a damaged row, and their seeds."""
    unreadable: set[int] = field(default_factory=set)
    """Those of them that cannot go on."""
    played: dict[int, int] = field(default_factory=dict)
    """How many moves each table had when its players stopped."""
    lost_at_kills: list[str] = field(default_factory=list)
    never_given_up: list[str] = field(default_factory=list)
    sent_in_a_ban: list[str] = field(default_factory=list)
    deaths: list[str] = field(default_factory=list)
    stuck: list[str] = field(default_factory=list)

    @contextmanager
    def interruption(self) -> Iterator[None]:
        began = self.now()
        try:
            yield
        finally:
            self.interruptions.append((began - UNSAVED_SECONDS, self.now()))


@dataclass
class RunFolder:
    path: Path
    passed: bool = False

    def write_logs(self, discord: Discord, bot: BotProcess) -> None:
        requests = (
            f"{r.at:.3f} login {r.login} {r.route} {r.channel_id} {r.status} {r.code} after {r.updates} updates"
            for r in discord.requests
        )
        messages = (_described(m) for channel in discord.world.channels.values() for m in channel.messages.values())
        for name, lines in {"bot.log": bot.log, "requests.log": requests, "messages.log": messages}.items():
            (self.path / name).write_text("\n".join(lines), "utf-8")


def _described(message: Message) -> str:
    heading = f"== {message.id} in {message.channel.id}, for {message.reader.id if message.reader else 'everyone'}"
    return "\n".join([heading, message.seen.text, str([control["custom_id"] for control in message.controls])])


@contextmanager
def run_folder(keep: Path | None = None) -> Iterator[RunFolder]:
    """It is deleted only if the run is marked as passed, and nobody asked to keep it."""
    if keep:
        keep.mkdir(parents=True)
    folder = RunFolder(Path(keep or mkdtemp(prefix="parlour-chaos-")).resolve())
    try:
        yield folder
    finally:
        if folder.passed and not keep:
            shutil.rmtree(folder.path)
        else:
            print(f"The database and the logs are in {folder.path}", file=sys.stderr)
