"""A message as a player reads it, and a simple player who taps what it offers. Only Discord's JSON is needed."""

import re
import unicodedata
from dataclasses import dataclass

BUTTON, SELECT, TEXT, GALLERY, FILE = 2, 3, 10, 12, 13
PRIMARY, SUCCESS, DANGER = 1, 3, 4


def broken_links(text):
    """Discord shows a masked link as raw markdown if its text has an emoji, and shows any backslash in it."""
    masked = re.findall(r"(?<!\\)\[((?:\\.|[^\]\\])*)\]\(<?http", text)
    return [each for each in masked if any(char == "\\" or unicodedata.category(char) == "So" for char in each)]


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))


@dataclass(frozen=True)
class Tap:
    custom_id: str
    values: tuple[str, ...] | None = None
    """None for a button."""


@dataclass(frozen=True)
class Seen:
    id: int
    channel_id: int
    components: list
    content: str = ""
    ephemeral: bool = False

    def _of_type(self, kind):
        return [component for component in walk(self.components) if component["type"] == kind]

    @property
    def text(self):
        return "\n".join(filter(None, [self.content, *(part["content"] for part in self._of_type(TEXT))]))

    @property
    def buttons(self):
        return self._of_type(BUTTON)

    @property
    def selects(self):
        return self._of_type(SELECT)

    @property
    def labels(self):
        return [button["label"] for button in self.buttons if not button.get("disabled")]

    @property
    def picture(self):
        """The picture's gallery item, with its `description` and `media`, or None."""
        return next((gallery["items"][0] for gallery in self._of_type(GALLERY)), None)

    @property
    def files(self):
        return self._of_type(FILE)

    def has(self, name):
        return any(label.startswith(name) for label in self.labels)

    def button(self, name):
        """The tap on the first button whose label begins with this name."""
        assert self.has(name), f"no {name!r} among {self.labels}"
        return next(Tap(b["custom_id"]) for b in self.buttons if b["label"].startswith(name) and not b.get("disabled"))

    def select(self, placeholder):
        found = [select for select in self.selects if select["placeholder"].startswith(placeholder)]
        assert found, f"no {placeholder!r} among {[select['placeholder'] for select in self.selects]}"
        return found[0]

    def choice(self, placeholder, *labels):
        select = self.select(placeholder)
        values = [next(o["value"] for o in select["options"] if o["label"].startswith(label)) for label in labels]
        return Tap(select["custom_id"], tuple(values))

    @property
    def entries(self):
        """The labels of everything that its lists offer."""
        return [option["label"] for select in self.selects for option in select["options"]]

    def entry(self, name):
        """The choice of the first entry, in any of its lists, whose label begins with this name."""
        found = ((select, option) for select in self.selects for option in select["options"])
        taps = [
            Tap(select["custom_id"], (option["value"],)) for select, option in found if option["label"].startswith(name)
        ]
        assert taps, f"no {name!r} among {self.entries}"
        return taps[0]

    @property
    def has_more(self):
        return "More" in self.labels

    @property
    def more(self):
        """The tap on `More`, which is not `More adds`."""
        assert self.has_more, f"no 'More' among {self.labels}"
        return next(Tap(button["custom_id"]) for button in self.buttons if button["label"] == "More")

    @property
    def your_turn(self):
        return "**Your turn**" in self.text

    @property
    def is_result(self):
        return self.has("Rematch")

    def tap_for(self, notation):
        """The one tap that makes this move, if there is one."""
        for button in self.buttons:
            if button.get("custom_id", "").endswith(f":{notation}") and not button.get("disabled"):
                return Tap(button["custom_id"])
        for select in self.selects:
            for option in select["options"]:
                if option["value"].endswith(f":{notation}"):
                    return Tap(select["custom_id"], (option["value"],))
        return None

    def next_tap(self, rng):
        """What a hurried player does in any game: a green button, else a blue or red one, else the first list."""
        buttons = [b for b in self.buttons if b.get("custom_id", "").startswith("move:") and not b.get("disabled")]
        for style in (SUCCESS, PRIMARY, DANGER):
            if styled := [button for button in buttons if button["style"] == style]:
                return Tap(rng.choice(styled)["custom_id"])
        for select in self.selects:
            if select["max_values"] == 1:
                return Tap(select["custom_id"], (rng.choice(select["options"])["value"],))
        return Tap(buttons[0]["custom_id"])
