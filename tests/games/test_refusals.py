"""Every cause of a refusal has words, and keeps its cards out of logs."""

import pickle
from dataclasses import fields
from inspect import getmembers

import pytest

import bot.games.wordings  # noqa: F401
from bot.engine import errors
from bot.engine.wording import explain
from bot.games.five211.rules import refusals as five211
from bot.games.rummy.rules import refusals as rummy
from bot.games.sequence.rules import refusals as sequence
from bot.i18n import ENGLISH

RUN = ("6S", "7S", "JK")
SAMPLES = {"card": "7S", "verb": "", "end": "low", "key": "deals", "runs": (RUN, RUN)}
SAMPLES |= dict.fromkeys(("meld", "fitting", "wanted", "notations"), RUN)
SAMPLES |= dict.fromkeys(("allowed", "ends", "free"), (2, 6))
CAUSES = [
    kind
    for module in (errors, five211, rummy, sequence)
    for _, kind in getmembers(module, lambda member: hasattr(member, "__dataclass_fields__"))
]


@pytest.mark.parametrize("kind", CAUSES, ids=lambda kind: f"{kind.__module__}.{kind.__name__}")
def test_a_refusal_is_a_sentence_to_its_reader_and_only_a_name_to_a_log(kind):
    refusal = kind(**{field.name: SAMPLES.get(field.name, 2) for field in fields(kind)})
    assert explain(refusal, ENGLISH).endswith(".") and "{" not in explain(refusal, ENGLISH)
    assert str(refusal) == repr(refusal) == kind.__name__
    assert vars(pickle.loads(pickle.dumps(refusal))) == vars(refusal)
