"""Who reads which language, through the real bot."""

import asyncio
import logging
import re

import discord
import pytest

from bot.features.admin import routes as admin_routes
from bot.features.cups import routes as cups_routes
from bot.features.daily import routes as daily_routes
from bot.features.daily.services.spares import DealFinder
from bot.features.history import routes as history_routes
from bot.features.learning import routes as learning_routes
from bot.features.moderation import routes as moderation_routes
from bot.features.nights import routes as nights_routes
from bot.features.review import routes as review_routes
from bot.games.registry import GAMES
from bot.i18n import ENGLISH, locales
from bot.messaging import components
from bot.tables.screens import routes
from bot.ui.text import clip
from loopback.seen import Tap
from tests.features.daily.playing import DEALS
from tests.harness import internals
from tests.harness.club import Person, open_club
from tests.harness.shortcuts import skip_moves
from tests.i18n.readers import control, english_in, newest_with, tap, texts_in

LOCALES = ["fr", "de", "es-419", "pt-BR", "pl", "ja"]
FRENCH, GERMAN, POLISH = map(locales.language, ("fr", "de", "pl"))


@pytest.fixture
async def club(tmp_path, caplog):
    async with open_club(tmp_path / "parlour.db", language=ENGLISH) as club:
        yield club
    assert [record.message for record in caplog.get_records("call") if record.levelno >= logging.WARNING] == []


@pytest.fixture
def nothing_is_cut(monkeypatch):
    def whole(text, limit):
        assert clip(text, limit) == text, f"Discord has room for {limit} characters"
        return text

    monkeypatch.setattr(components, "clip", whole)


def admin_of(club):
    return Person(club, "Max", roles=[club.guild.create_role("Max", permissions=discord.Permissions.all())])


async def choose_language(person, message, code):
    await person.tap(message, message.tap_for(code))


async def look_after_the_server(club, admin, people):
    for page in (await admin.slash("admin")).entries:
        await admin.admin(page)
    await tap(admin, admin_routes.SET_UP, await admin.slash("admin"))
    member = admin._answer(await admin.member.context_menu(club.channel, "Moderate", people[2].member))
    for measure in ("bar:1", "unbar:0"):
        question = await admin.tap(member, member.tap_for(measure))
        member = await admin.tap(question, question.labels[0])
    await tap(admin, moderation_routes.LOG, member)
    await tap(people[0], moderation_routes.BLOCKS, await people[0].slash("settings"))


async def deal(club, game, people):
    lobby = await people[0].slash(f"{game} play")
    await tap(people[1], routes.JOIN, lobby)
    await tap(people[0], routes.START)


def panel_of(person):
    return newest_with(person, routes.MORE)


async def play_to_the_end(club, people):
    """The first moves and the last are tapped."""
    for stop in (None, -4):
        if stop:
            await skip_moves(club, stop)
        for _ in range(4):
            if (await club.table()).is_open:
                person = await club.on_turn(people)
                await person.tap(panel_of(person), panel_of(person).next_tap(club.rng))
    if (await club.table()).is_open:
        await skip_moves(club)


async def play_each_game(club, people):
    for game in GAMES:
        await deal(club, game, people)
        await people[0].slash(f"{game} move", move="?")
        table = await club.table()
        for page in ("menu", "describe", "moves", "deal", ""):
            await people[1].tap(panel_of(people[1]), Tap(routes.MORE(table.id, page, 0)))
        await play_to_the_end(club, people)
        for route in (routes.CHECK_DEAL, history_routes.REPLAY):
            await tap(people[0], route)
    for command in ("leaderboard", "stats", "history", "help", "settings", "privacy"):
        await people[0].slash(command)


async def take_a_lesson(club, person):
    menu = await person.slash("play")
    await tap(person, learning_routes.LEARN, menu)
    while not control(step := person.reread(menu), routes.PRACTISE):
        (green,) = [button for button in step.buttons if button["style"] == discord.ButtonStyle.success.value]
        await person.tap(step, step.button(green["label"]))


async def try_puzzles(person):
    await tap(person, review_routes.PUZZLES, menu := await person.slash("play"))
    for game in GAMES:
        await person.tap(person.reread(menu), Tap(review_routes.PUZZLES_OF(game)))
        await tap(person, review_routes.PUZZLE_ANSWER, person.reread(menu))


async def play_the_daily_deal(club, person):
    await tap(person, daily_routes.DAILY_PLAY, await person.slash("daily"))
    await person.tap(panel_of(person), panel_of(person).next_tap(club.rng))
    await skip_moves(club)
    await tap(person, daily_routes.DAILY_SHARE)
    await person.slash("daily")


async def play_a_cup(club, admin, people):
    await admin.slash("cup create", game="5211", format="knockout", pace="daily")
    for person in people:
        await tap(person, cups_routes.CUP_ENTER)
    await tap(admin, cups_routes.CUP_START)
    await club.wait(5)
    while (await club.table()).is_open:
        await skip_moves(club)
        await club.wait(5)
    await tap(people[0], cups_routes.CUP_RESULTS)


async def spend_a_night(club, admin, people):
    await admin.slash("night", game="5211")
    for route in (nights_routes.NIGHT_OPTIONS, nights_routes.NIGHT_SCHEDULE):
        await tap(admin, route)
    for person in people:
        await tap(person, nights_routes.NIGHT_IN)
    await club.wait(35)
    for route in (nights_routes.NIGHT_OPTIONS, nights_routes.NIGHT_ASK_TO_END, nights_routes.NIGHT_END):
        await tap(admin, route)
    await skip_moves(club)


@pytest.mark.parametrize("locale", [LOCALES[0], *(pytest.param(each, marks=pytest.mark.slow) for each in LOCALES[1:])])
async def test_games_a_lesson_a_daily_deal_a_cup_and_a_night_show_no_english(club, locale, nothing_is_cut, monkeypatch):
    monkeypatch.setattr(DealFinder, "find", lambda _, game, rules: asyncio.sleep(0, DEALS[game]))
    code, admin, people = locales.code_for(locale), admin_of(club), club.people(3)
    internals.set_locales(club.env, lambda _: locale)
    panel = await admin.slash("admin")
    await choose_language(admin, await admin.tap(panel, panel.tap_for("language")), code)
    await look_after_the_server(club, admin, people)
    await play_each_game(club, people[:2])
    await take_a_lesson(club, people[2])
    await try_puzzles(people[2])
    await play_the_daily_deal(club, people[0])
    await play_a_cup(club, admin, people)
    await spend_a_night(club, admin, people)
    sent = [request.json for request in club.requests("*", "*") if not request.path.endswith("/commands")]
    assert len(texts_in(sent)) > 500
    assert english_in(club, sent, code) == {}


async def test_the_check_for_english_finds_it(club):
    assert "your" in english_in(club, (await club.people(1)[0].slash("help")).components, "fr")


async def test_two_people_at_one_table_each_read_their_own_and_the_channel_the_servers(club):
    admin, (ana, ben) = admin_of(club), club.people(2)
    internals.set_locales(club.env, {ana.id: "fr", ben.id: "de"}.get)
    await choose_language(admin, await admin.admin("Language"), "pl")
    await deal(club, "5211", [ana, ben])
    assert panel_of(ana).has(FRENCH.tr("More")) and panel_of(ben).has(GERMAN.tr("More"))
    assert club.board().has(POLISH.tr("My hand"))
    suggested = await ana.member.autocomplete(club.channel, "5211 move", "move", "")
    assert suggested and english_in(club, list(suggested), "fr") == {}


async def test_a_dm_uses_the_last_language_seen_even_after_a_restart_unless_settings_override_it(club):
    ana, ben = club.people(2)
    internals.set_locales(club.env, lambda _: "fr")
    await choose_language(ben, await ben.slash("settings"), "de")
    await deal(club, "5211", [ana, ben])
    await club.restart()
    await skip_moves(club)
    assert ana.dms[-1].has(FRENCH.tr("Replay moves")) and ben.dms[-1].has(GERMAN.tr("Replay moves"))
    assert club.board().has("Replay moves")


async def test_only_an_admin_chooses_the_servers_language(club):
    admin, (ana,) = admin_of(club), club.people(1)
    select = (await admin.admin("Language")).tap_for("fr")
    assert "Manage Server" in (await ana.tap(await ana.slash("help"), select)).text
    assert await club.core.languages.of_server(club.guild.id) is ENGLISH


async def test_commands_keep_their_names_and_are_described_in_every_language(club):
    def described(parts):
        for part in parts:
            yield from [part] if part.get("description") else []
            yield from described(part.get("options", ()))

    (sync,) = club.requests("PUT", "*/commands")
    for part in described(sync.json):
        assert not part.get("name_localizations")
        assert {*LOCALES, "es-ES"} == part["description_localizations"].keys(), part["name"]
        assert all(0 < len(text) <= 100 for text in part["description_localizations"].values()), part["name"]
        assert all(choice["name_localizations"]["ja"] for choice in part.get("choices", ()) if choice["name"].isalpha())


async def test_a_changed_translation_is_synced_and_nothing_else_is(club, monkeypatch):
    await club.restart()
    assert len(club.requests("PUT", "*/commands")) == 1
    monkeypatch.setattr(locales, "digest", lambda: "changed")
    await club.restart()
    assert len(club.requests("PUT", "*/commands")) == 2


@pytest.mark.parametrize(
    ("game", "told"), [("sequence", "Tu as joué "), ("rummy", "Tu as pris "), ("5211", "Tu as montré ")]
)
async def test_a_lesson_tells_the_learners_own_moves_in_the_second_person_and_the_past(club, game, told):
    (ana,), texts = club.people(1), []
    internals.set_locales(club.env, lambda _: "fr")
    await ana.tap(menu := await ana.slash("play"), Tap(learning_routes.LEARN(game)))
    while not control(step := ana.reread(menu), routes.PRACTISE):
        (green,) = [button for button in step.buttons if button["style"] == discord.ButtonStyle.success.value]
        texts.append((await ana.tap(step, step.button(green["label"]))).text)
    assert told in "".join(texts)
    assert not re.search(r"Toi\s(:|a)", "".join(texts))
