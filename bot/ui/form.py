"""A modal of text fields, as plain data."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    """This is the field's key in `Reply.fields`."""
    label: str
    value: str = ""
    placeholder: str = ""
    longest: int = 100
    required: bool = True


@dataclass(frozen=True, slots=True)
class Form:
    title: str
    action: str
    """The route that handles the form's submission builds this id."""
    fields: tuple[Field, ...]
    """A form has five fields at most."""
