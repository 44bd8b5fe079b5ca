"""A modal of text fields, as plain data."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    """Its key in `Reply.fields`."""
    label: str
    value: str = ""
    placeholder: str = ""
    longest: int = 100
    required: bool = True


@dataclass(frozen=True, slots=True)
class Form:
    title: str
    action: str
    """Built by the route that handles its submission."""
    fields: tuple[Field, ...]
    """Five at most."""
