"""Choosing a rule set, and playing it, through the real bot."""

from dataclasses import replace

import discord
import pytest

from bot.features.daily.services.spares import DealFinder
from bot.games.rummy.game import RUMMY
from bot.games.rummy.rules.rule_sets import RULE_SETS
from bot.i18n import ENGLISH
from bot.tables.screens import routes
from loopback.seen import Tap
from tests.features.cups.hosting import Hosted
from tests.features.daily.playing import DEALS
from tests.games.rummy.tables import table as position
from tests.harness import internals
from tests.harness.club import Person, open_club
from tests.harness.shortcuts import skip_moves

TITLES = {name: rule_set.title for name, rule_set in RULE_SETS.items()}


@pytest.fixture
def admin(club):
    return Person(club, "Max", roles=[club.guild.create_role("Max", permissions=discord.Permissions.all())])


def make_usual(club, name):
    settings = f'{{"daily_games": ["rummy"], "house_rules": {{"rummy": {{"rules": "{name}"}}}}}}'
    club.sql("INSERT OR REPLACE INTO servers (guild_id, settings) VALUES (?, ?)", club.guild.id, settings)


async def put_on_the_table(club, hand, **how):
    """Returns whoever has the first seat, which is to play."""
    people = await club.start("rummy", club.people(2), rules=how["name"])
    await club.change(lambda table, _: setattr(table, "state", position(hand, **how)))
    await people[0].slash("hand")
    return people[0]


@pytest.mark.parametrize("name", ["rami", *(pytest.param(each, marks=pytest.mark.slow) for each in ("remik", "romme"))])
async def test_a_deal_is_played_under_its_title_and_replays(club, name):
    people = await club.start("rummy", club.people(2), rules=name)
    assert all(shown.text.startswith(f"### {TITLES[name]}\n") for shown in (club.board(), people[0].panel))
    result = await club.play_out(people)
    await club.assert_replays()
    assert result.text.startswith(f"### {TITLES[name]}\n") and TITLES[name] in (await people[0].slash("history")).text
    assert TITLES[name] in (await people[0].tap(result, "Review")).text


async def test_the_lobbys_list_brings_a_rule_sets_own_defaults_and_asks_the_seated_again(club):
    ana, _ = people = club.people(2)
    options = await ana.tap(await club.lobby("rummy", people, opening=71, use_taken=True), "Options")
    entries = options.select("Rules")["options"]
    assert [each["label"] for each in entries] == list(TITLES.values())
    assert len({each["description"] for each in entries}) == len(entries)
    await ana.choose(options, "Rules", "Rommé")
    assert (await club.table()).chosen == {"rules": "romme"} and club.board().has("Agree")
    assert "Rommé" in club.board().text and "· Rules" not in club.board().text
    switches = ana.reread(options).select("House rules")["options"]
    assert [(each["label"], each["default"]) for each in switches] == [("Double hand", True)]
    await people[1].tap(club.board(), "Agree")
    await ana.choose(ana.reread(options), "House rules")
    assert "Double hand: off" in club.board().text and club.board().has("Agree")


async def test_the_servers_choice_is_the_default_of_tables_cups_lessons_and_practice(club, admin):
    (ana,) = club.people(1)
    page = await admin.admin("New tables")
    await admin.tap(page, "House rules for Rummy 51")
    await admin.choose(admin.reread(page), "Rules", "Remik")
    assert (
        "Remik" in (await ana.slash("rummy play")).text
        and "Remik rules" in (await ana.slash("rules", game="rummy")).text
    )
    assert "Learn Remik" in (await ana.tap(club.board(), "Learn")).text
    cup = Hosted(club)
    await cup.create([], game="rummy")
    assert "Remik cup" in cup.standings.text
    assert "Remik" in (await ana.tap(await ana.slash("play"), Tap(routes.PRACTISE("rummy")))).text
    other = club.guild.create_text_channel("more")
    assert "Rummy 51" in (await ana.slash("rummy play", other, rules="rummy51")).text


async def test_practice_changes_its_rules_from_a_list_and_a_rematch_keeps_them(club):
    (ana,) = club.people(1)
    panel = await ana.tap(await ana.slash("help"), Tap(routes.PRACTISE("rummy")))
    options = await ana.more("Level, players and rules", panel)
    await ana.choose(options, "Rules", "Rami")
    await ana.tap(panel := ana.reread(options), "End this game, and deal")
    assert ana.reread(panel).text.startswith("### Rami\n") and (await club.table(1)).ended == "abandoned"
    await skip_moves(club)
    await ana.tap(ana.reread(panel), "Rematch")
    assert ((await club.table()).id, (await club.table()).options["rules"]) == (3, "rami")


async def test_the_daily_deal_follows_the_servers_rule_set_until_it_is_dealt(club, monkeypatch):
    async def find(_, key, rules):
        return replace(DEALS[key], options=dict(RUMMY.options(2, rules)))

    monkeypatch.setattr(DealFinder, "find", find)
    (ana,) = club.people(1)
    for name in ("rami", "romme"):
        make_usual(club, name)
        today = await ana.slash("daily")
        assert TITLES[name] in today.text
    await ana.tap(today, "Play")
    make_usual(club, "remik")
    assert (await club.table()).options["rules"] == "romme" and "Rommé" in (await ana.slash("daily")).text
    menu = await ana.slash("play")
    assert "Rummy 51" not in "".join([menu.text, *menu.entries])


async def test_best_so_far_says_when_only_the_pure_run_is_missing(club):
    ana = await put_on_the_table(club, "KS KH KD QS QH QD 2C", top="9H", name="rami")
    assert "Best so far: 60 of 51" in ana.panel.text and "no pure run yet" in ana.panel.text


@pytest.mark.parametrize(("hand", "offered"), [("7D 2C 9H", True), ("3S 2C 9H", False)])
async def test_a_bound_take_is_offered_only_if_the_card_can_be_laid_and_undo_leads_back(club, hand, offered):
    ana = await put_on_the_table(club, hand, melds=["4D 5D 6D"], top="8D", opened=True, name="remik")
    assert ana.panel.has("Take") == offered
    panel = await ana.slash("rummy move", move="take")
    assert "must lay it" in panel.text and ("Tap **Undo**" in panel.text) != offered
    await ana.tap(panel, "Undo")
    assert ana.reread(panel).has("Draw")


@pytest.mark.parametrize(
    ("locale", "letters", "typed"),
    [("fr", "VDR", "défausser D♠"), ("de", "BDK", "discard DS"), ("pl", "WDK", "discard ♠d")],
)
async def test_court_cards_are_read_and_typed_in_the_readers_letters_and_recorded_in_english(
    tmp_path, locale, letters, typed
):
    async with open_club(tmp_path / "parlour.db", language=ENGLISH) as club:
        ana = await put_on_the_table(club, "JH QS KD 2C", name="rummy51")
        english = club.download(ana.panel.picture["media"])
        internals.set_locales(club.env, lambda _: locale)
        panel = await ana.slash("hand")
        listed = {each["label"][0] for select in panel.selects for each in select["options"]}
        assert listed == {*letters, "2"} and club.download(panel.picture["media"]) != english
        await ana.slash("rummy move", move=typed)
        assert club.stored_moves()[-1][1] == "discard QS"


async def test_setting_up_a_french_server_offers_rami_first(tmp_path):
    async with open_club(tmp_path / "parlour.db", language=ENGLISH) as club:
        boss = Person(club, "Max", roles=[club.guild.create_role("Max", permissions=discord.Permissions.all())])
        panel = await boss.slash("admin")
        await boss.tap(panel, "Set up")
        assert "Rami" not in boss.reread(panel).entries
        await boss.tap(panel, boss.reread(panel).entry("🌐 Français"))
        first = boss.reread(panel).select("Rules")["options"][0]
        assert (first["label"], first["default"]) == ("Rami", True)
        await boss.tap(boss.reread(panel), "Done")
        assert (await boss.slash("rummy play")).text.startswith("### Rami ")


@pytest.mark.parametrize("name", ["rami", "remik", "romme"])
async def test_the_lesson_is_tapped_through_under_each_rule_set(club, name):
    (ana,) = club.people(1)
    make_usual(club, name)
    await ana.tap(await ana.slash("rules", game="rummy"), "Learn")
    told = ""
    for _ in range(8):
        told += (step := ana.ephemerals()[-1]).text
        await ana.tap(step, next(each["label"] for each in step.buttons if each["style"] == 3))
    assert f"Learn {TITLES[name]} · done!" in ana.ephemerals()[-1].text
    assert ("pure run" in told) == RULE_SETS[name].pure_run and "An ace counts 11" in told
