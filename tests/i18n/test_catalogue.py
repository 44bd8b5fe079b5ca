"""Reading a catalogue, and what happens when it is wrong."""

from io import BytesIO

import pytest

from bot.i18n import ENGLISH, AllOf, Language, locales, msg, nmsg
from bot.i18n.catalogue import PoCatalogue

POLISH = """
msgid ""
msgstr ""
"Language: pl\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\\n"

msgid "{n} card"
msgid_plural "{n} cards"
msgstr[0] "{n} karta"
msgstr[1] "{n} karty"
msgstr[2] "{n} kart"

msgid "Waiting for {names}"
msgstr "%s"
"""


def polish(waiting="Czekamy: {names}"):
    return Language("pl", PoCatalogue("pl", BytesIO(POLISH.replace('"%s"', f'"{waiting}"').encode())))


def test_plurals_and_lists_follow_the_language():
    lang = polish()
    assert [lang.ntr("{n} card", "{n} cards", n) for n in (1, 2, 5, 22)] == ["1 karta", "2 karty", "5 kart", "22 karty"]
    message = msg("Waiting for {names}", names=AllOf(["Ana", nmsg("{n} card", "{n} cards", 3)]))
    assert (lang.say(message), ENGLISH.say(message)) == ("Czekamy: Ana i 3 karty", "Waiting for Ana and 3 cards")


@pytest.mark.parametrize(
    ("last", "both", "either"),
    [
        ("I6", "e", "o"),
        ("**Inés**", "e", "o"),
        ("Hierro", "y", "o"),
        ("Óscar", "y", "u"),
        ("8", "y", "u"),
        ("11", "y", "u"),
        ("110", "y", "o"),
        ("<#812>", "y", "o"),
    ],
)
def test_a_spanish_conjunction_gives_way_to_the_same_sound(last, both, either):
    lang = locales.language("es")
    assert lang.all_of(["A1", "B2", last]) == f"A1, B2 {both} {last}"
    assert lang.any_of(["A1", last]) == f"A1 {either} {last}"


@pytest.mark.parametrize("name", ["{names}", "{0} }{", "100%s %(names)s", "{names.__class__}"])
def test_a_name_stays_text(name):
    assert polish().tr("Waiting for {names}", names=name) == f"Czekamy: {name}"


@pytest.mark.parametrize("broken", ["", "Czekamy", "{imiona}", "{names", "{names.upper}", "{names:>9}", "{names} {}"])
def test_a_broken_translation_gives_english_and_logs_one_line(broken, caplog):
    lang = polish(broken)
    assert [lang.tr("Waiting for {names}", names="Ana") for _ in range(3)] == ["Waiting for Ana"] * 3
    assert lang.ntr("{n} card", "{n} cards", 5) == "5 kart"
    assert [record.levelname for record in caplog.records] == ["WARNING"]


def test_a_file_that_cannot_be_read_gives_english_and_logs_one_line(tmp_path, monkeypatch, caplog):
    (tmp_path / "fi.po").write_bytes(b'msgid "Join"\nmsgstr "\xff"\nnonsense')
    monkeypatch.setattr(locales, "FOLDER", tmp_path)
    monkeypatch.setattr(locales, "codes", lambda: ("en", "fi"))
    assert locales.language.__wrapped__("fi") is ENGLISH
    assert ["fi.po" in record.message for record in caplog.records] == [True]
