import re
import unicodedata

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.ui.text import LONGEST_NAME, clip, escaped, length, plain

seeded = settings(derandomize=True, max_examples=300, deadline=None)
names = st.text(st.characters() | st.sampled_from("\\*_~`|<>[]#:/@-\n\x1b\u202e🎉"), max_size=60)


@seeded
@given(names)
def test_an_escaped_name_has_no_live_markup_and_reads_as_the_name(name):
    text = escaped(name)
    assert not re.search(r"[*_~`|<>\[\]#\\]|@(?!\u200b)", re.sub(r"\\.", "", text))
    assert re.sub(r"\\(.)", r"\1", text).replace("\u200b", "").strip("\u2068\u2069") == plain(name)
    assert not any(unicodedata.category(char) == "Cc" for char in text)
    assert 0 < length(plain(name)) <= LONGEST_NAME


@seeded
@given(names, st.integers(1, 40))
def test_text_is_clipped_to_fit_and_only_then(text, limit):
    clipped = clip(text, limit)
    assert length(clipped) <= limit and (clipped == text or length(text) > limit)
