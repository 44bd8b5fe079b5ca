"""A whole game as one JSON object, from which anyone can replay it."""

import json
from typing import Annotated, Self

from pydantic import (
    BaseModel,
    Field,
    Strict,
    StrictInt,
    StrictStr,
    ValidationError,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)
from pydantic_core import PydanticUseDefault

from bot.engine.deck import seed_digest
from bot.engine.errors import Unplayable

FORMAT = 1

_SHAPES = {
    "format": f"the number {FORMAT}",
    "game": "a game's name in quotes",
    "players": "a whole number",
    "options": "an object of house rules",
    "seed": "text in quotes",
    "seed_sha256": "the SHA-256 of the seed, in hex",
    "stack": "a list of cards, each in quotes",
    "moves": 'a list of [seat, "move"] pairs',
}


class Record(BaseModel, frozen=True, hide_input_in_errors=True):
    """Other keys, such as names and times, are ignored. Whether the game can be played is for its rules to say."""

    format: Annotated[StrictInt, Field(ge=FORMAT, le=FORMAT)]
    game: StrictStr
    players: StrictInt
    options: Annotated[dict[str, object], Strict()] = Field(default_factory=dict)
    seed: StrictStr = Field(repr=False)
    seed_sha256: StrictStr = Field(default_factory=lambda earlier: seed_digest(earlier.get("seed", "")))
    stack: tuple[StrictStr, ...] = Field(default=(), fail_fast=True, repr=False)
    moves: tuple[tuple[StrictInt, StrictStr], ...] = Field(fail_fast=True, repr=False)
    ended: str | None = None
    left: dict[int, str] = {}
    """This says how each seat that left did so."""
    computers: tuple[int, ...] = ()
    void: bool = False

    @field_validator("ended", "left", "computers", "void", mode="wrap")
    @classmethod
    def _if_well_formed(cls, value: object, check: ValidatorFunctionWrapHandler) -> object:
        """These keys were once ignored, so no value of theirs makes a record unplayable."""
        try:
            return check(value)
        except ValidationError:
            raise PydanticUseDefault from None

    @field_validator("seed")
    @classmethod
    def _is_text(cls, seed: str) -> str:
        if any("\ud800" <= character <= "\udfff" for character in seed):
            raise Unplayable("The record's seed is not valid text: it holds half of a surrogate pair.")
        return seed

    @model_validator(mode="after")
    def _matches_digest(self) -> Self:
        if self.seed_sha256.lower() != seed_digest(self.seed):
            raise Unplayable("The record's seed does not match its seed_sha256.")
        return self


def read_record(text: str) -> Record:
    """Raises `Unplayable`, with a message that never quotes the text."""
    try:
        return Record.model_validate(_json_object(text))
    except ValidationError as error:
        raise Unplayable(_first_fault(error)) from None


def _json_object(text: str) -> object:
    if not text.strip():
        raise Unplayable("The record is empty.")
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        fault = "more follows its end" if error.msg == "Extra data" else error.msg.removesuffix(" at").lower()
        raise Unplayable(
            f"The record is not valid JSON: {fault} at line {error.lineno}, column {error.colno}."
        ) from None
    except RecursionError:
        raise Unplayable("The record is nested too deeply.") from None
    except ValueError:
        raise Unplayable("The record holds a number with too many digits.") from None
    if not isinstance(data, dict):
        raise Unplayable("A record is one JSON object, in curly brackets.")
    return data


def _first_fault(error: ValidationError) -> str:
    fault = error.errors(include_input=False)[0]
    key, *inside = fault["loc"] or ("",)
    if key not in _SHAPES:
        return "The record has a key that is not valid text."
    if fault["type"] == "missing" and not inside:
        return f'The record has no "{key}".'
    where = f"; entry {inside[0] + 1} does not fit" if inside and isinstance(inside[0], int) else ""
    return f'The record\'s "{key}" must be {_SHAPES[str(key)]}{where}.'
