"""Every catalogue that ships is whole, and fits Discord."""

import re
from functools import cache

import pytest
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po

from bot.app import PLUGINS
from bot.engine.reading import tidy
from bot.i18n import extract, locales
from bot.i18n.catalogue import fault_in
from bot.ui.text import length

CODES = locales.codes()[1:]
each_language = pytest.mark.parametrize("code", CODES)


@cache
def source():
    return {entry.id: entry for entry in extract.templates() if entry.id}


@cache
def catalogue(name):
    with (extract.FOLDER / name).open("rb") as file:
        return read_po(file)


def forms(text):
    return text if isinstance(text, tuple) else (text,)


def translations(code):
    return [entry for entry in catalogue(f"{code}.po") if entry.id]


def test_each_of_discords_locales_finds_its_language():
    served = {"fr": "fr", "de": "de", "es-ES": "es", "es-419": "es", "pt-BR": "pt_BR", "pl": "pl", "ja": "ja"}
    assert {locale: locales.code_for(locale) for locale in served} == served
    assert [locales.code_for(locale) for locale in ("en-US", "en-GB", "th")] == ["en", "en", None]


@pytest.mark.parametrize("name", ["parlour.pot", *(f"{code}.po" for code in CODES)])
def test_it_has_the_sources_sentences(name):
    assert {entry.id for entry in catalogue(name) if entry.id} == source().keys(), "run `make translations`"


@each_language
def test_every_translation_can_be_used(code):
    plurals = get_plural(code).num_plurals
    assert catalogue(f"{code}.po").num_plurals == plurals
    assert {entry.id: fault for entry in translations(code) if (fault := fault_in(entry, plurals))} == {}


@each_language
def test_labels_fit_and_markdown_is_whole(code):
    for entry in translations(code):
        english, flags = forms(entry.id)[-1], source()[entry.id].flags
        room = min((int(flag.partition(":")[2]) for flag in flags if flag.startswith("max-length")), default=2000)
        for form in forms(entry.string):
            assert length(form) <= room and form.count("**") == english.count("**"), form
            assert re.findall("`(/[^`]*)`", form) == re.findall("`(/[^`]*)`", english), form


@each_language
@pytest.mark.parametrize("plugin", PLUGINS, ids=lambda plugin: plugin.game.key)
def test_a_local_verb_is_read_as_its_own_and_an_english_one_still_is(plugin, code):
    words = plugin.words(locales.language(code))
    for verb, local in words.verbs().items():
        for typed in (verb, *re.findall("`([^`]+)`", local)):
            assert tidy(words.notation(typed)) == verb.upper(), typed


def test_nought_is_plural_in_portuguese_and_singular_in_french():
    points = [locales.language(code).ntr("{score} point", "{score} points", 0, score=0) for code in ("pt_BR", "fr")]
    assert points == ["0 pontos", "0 point"]
