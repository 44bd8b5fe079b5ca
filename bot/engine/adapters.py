"""Turning a game's states and events into JSON and back."""

from typing import Any

from pydantic import TypeAdapter

_BUILT: dict[Any, TypeAdapter[Any]] = {}


def adapter(kind: Any) -> TypeAdapter[Any]:
    """Building one is slow, so each type has one for the life of the process."""
    if kind not in _BUILT:
        _BUILT[kind] = TypeAdapter(kind)
    return _BUILT[kind]
