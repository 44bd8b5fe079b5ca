"""What Discord refuses: requests that come too fast, and messages that are too big or malformed."""

import math
import time
from collections.abc import Hashable, Iterator, Sequence
from zlib import crc32

from loopback.model import COMPONENTS_V2, Json, Refused, Upload
from loopback.seen import Seen, broken_links, walk

GLOBAL_A_SECOND = 50
ROUTE_REQUESTS, ROUTE_SECONDS = 5, 5.0
OLD_MESSAGE_EDITS, OLD_MESSAGE_WINDOW = 3, 6.0
TOO_MANY_OLD_EDITS = 30046
USER_SELECT, ROLE_SELECT, MENTIONABLE_SELECT, CHANNEL_SELECT = 5, 6, 7, 8
LONGEST = {"custom_id": 100, "label": 80, "placeholder": 150}


def too_fast(seconds: float, scope: str = "user", headers: dict[str, str] | None = None, code: int = 0) -> Refused:
    headers = (headers or {}) | {"Retry-After": str(math.ceil(seconds)), "X-RateLimit-Scope": scope}
    if scope == "global":
        headers["X-RateLimit-Global"] = "true"
    refusal = Refused(429, code, "You are being rate limited.", headers)
    refusal.body |= {"retry_after": seconds, "global": scope == "global"}
    return refusal


class RateLimits:
    """Each window opens with its first request."""

    def __init__(self) -> None:
        self.enforced = True
        self._windows: dict[Hashable, tuple[float, int]] = {}

    def admit(self, route: str, channel_id: int | None) -> dict[str, str]:
        """The headers for a request that is not an interaction's. Raises `Refused`."""
        scale = 1 if self.enforced else 1000
        left, wait = self._count("global", GLOBAL_A_SECOND * scale, 1)
        if left < 0:
            raise too_fast(wait, "global")
        limit, seconds = (ROUTE_REQUESTS, ROUTE_SECONDS) if channel_id else (GLOBAL_A_SECOND, 1)
        left, wait = self._count((route, channel_id), limit * scale, seconds)
        headers = {
            "X-RateLimit-Limit": str(limit * scale),
            "X-RateLimit-Remaining": str(max(left, 0)),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": f"{wait:.3f}",
            "X-RateLimit-Bucket": f"{crc32(route.encode()):08x}",
        }
        if left < 0:
            raise too_fast(wait, headers=headers)
        return headers

    def admit_old_edit(self, channel_id: int) -> None:
        """Edits to messages over an hour old have a tighter limit, which no header announces."""
        left, wait = self._count((TOO_MANY_OLD_EDITS, channel_id), OLD_MESSAGE_EDITS, OLD_MESSAGE_WINDOW)
        if left < 0 and self.enforced:
            raise too_fast(wait, code=TOO_MANY_OLD_EDITS)

    def _count(self, key: Hashable, limit: int, seconds: float) -> tuple[int, float]:
        now = time.monotonic()
        ends, used = self._windows.get(key, (now, 0))
        if ends <= now:
            ends, used = now + seconds, 0
        self._windows[key] = ends, used + 1
        return limit - used - 1, math.ceil((ends - now) * 1000) / 1000


def malformed(reason: str) -> Refused:
    return Refused(400, 50035, f"Invalid Form Body: {reason}")


def check_message(content: str, components: list[Json], uploads: Sequence[Upload], flags: int) -> None:
    for fault in _message_faults(content, components, uploads, flags):
        raise malformed(fault)


def _message_faults(content: str, components: list[Json], uploads: Sequence[Upload], flags: int) -> Iterator[str]:
    parts = list(walk(components))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    faults = {
        "an empty message": not (content or components or uploads),
        "content beside Components V2": content and flags & COMPONENTS_V2,
        "a layout without the Components V2 flag": not flags & COMPONENTS_V2 and any(p["type"] > 8 for p in parts),
        "over 2,000 characters of content": len(content) > 2000,
        "over 40 components": len(parts) > 40,
        "over 4,000 characters of text": sum(len(part.get("content", "")) for part in parts) > 4000,
        "a masked link that would show as raw text": broken_links(Seen(0, 0, components, content).text),
        "a repeated custom_id": len(set(ids)) < len(ids),
        "a file over 10 MiB": any(upload.size > 10 * 2**20 for upload in uploads),
    }
    yield from (fault for fault, found in faults.items() if found)
    attached = {f"attachment://{upload.filename}" for upload in uploads}
    for part in parts:
        yield from _component_faults(part, attached)


def _component_faults(part: Json, attached: set[str]) -> Iterator[str]:
    yield from (f"a bad {key}" for key, most in LONGEST.items() if key in part and not 0 < len(part[key]) <= most)
    if part["type"] == 1 and not 0 < len(part["components"]) <= 5:
        yield "a row without 1 to 5 controls"
    if part["type"] == 3:
        yield from _select_faults(part)
    if USER_SELECT <= part["type"] <= CHANNEL_SELECT:
        yield from _ready_filled_select_faults(part)
    if part.get("content") == "":
        yield "empty text"
    items = part.get("items", ())
    if any(len(item.get("description") or "") > 1024 for item in items):
        yield "alt text over 1,024 characters"
    for media in [item["media"] for item in items] + ([part["file"]] if "file" in part else []):
        if media["url"] not in attached:
            yield "a reference to a file that is not attached"


def _select_faults(select: Json) -> Iterator[str]:
    options = select["options"]
    if not 0 < len(options) <= 25:
        yield "a select without 1 to 25 options"
    if len({option["value"] for option in options}) < len(options):
        yield "a repeated option value"
    if any(len(option.get(key) or "") > 100 for option in options for key in ("label", "value", "description")):
        yield "an option over 100 characters"
    if not select.get("min_values", 1) <= select.get("max_values", 1) <= len(options):
        yield "a select that asks for more choices than it has"


def _ready_filled_select_faults(select: Json) -> Iterator[str]:
    """One of users, roles or channels, which Discord lists itself."""
    if select.get("options"):
        yield "options in a select that Discord fills"
    if not max(select.get("min_values", 1), len(select.get("default_values", ()))) <= select.get("max_values", 1) <= 25:
        yield "a select whose numbers of choices do not fit"
