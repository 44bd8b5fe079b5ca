"""The largest cups fit Discord's limits, and their pictures fit a phone."""

import pytest

from bot.app import PLUGINS
from bot.features.cups.model import entries
from bot.features.cups.model.cup import CALL_PARTS
from bot.features.cups.screens import notices, organising, overview
from bot.features.cups.screens.pictures import cup_picture
from bot.features.cups.services.entrants import PostedCup
from bot.i18n import ENGLISH
from bot.ui.controls import Select
from bot.ui.plugin import Plugins
from bot.ui.text import length
from tests.art.looking import opened as opened_png
from tests.features.cups.playing import all_ready, deal, moved_on, opened, play_round, started
from tests.harness.pictures import names_in

GAMES = Plugins({plugin.game.key: plugin for plugin in PLUGINS})
SNOWFLAKE = 10**18


def text_of(screen):
    """Also checks it against a message's limits."""
    text = "".join(block for block in screen.blocks if isinstance(block, str))
    sizes = (len(block) + 1 if isinstance(block, list) else 1 + isinstance(block, Select) for block in screen.blocks)
    assert length(text) <= 4000 and sum(sizes) < 40
    return text


@pytest.mark.parametrize("pairs", [False, True])
@pytest.mark.parametrize("kind", ["knockout", "league"])
def test_64_entrants_with_long_names_are_all_named_called_and_linked(kind, pairs):
    people = 64 * (1 + pairs)
    cup = opened(people, name=lambda n: f"{chr(0x4E00 + n)}{'_' * 31}", game="sequence", format=kind, pairs=pairs)
    cup.guild_id = SNOWFLAKE
    initials = [member.name[0] for member in cup.signed_up]
    for member in cup.signed_up:
        member.user_id += SNOWFLAKE
    assert all(initial in text_of(overview.cup_screen(GAMES, cup, {}, ENGLISH)) for initial in initials[::21])
    text_of(organising.entrants_screen(cup, ENGLISH))
    entries.start(cup, {member.user_id: 0 for member in cup.signed_up}, 0)

    calls = [notices.call_post(GAMES, PostedCup(moved_on(cup), SNOWFLAKE), part, ENGLISH) for part in range(CALL_PARTS)]
    pings = [call.notification for call in calls if call and text_of(call.screen)]
    assert sum(len(ping.users) for ping in pings) == people
    assert all(len(ping.users) <= 100 and length(ping.text) <= 2000 for ping in pings)
    all_ready(cup)
    for match in cup.undecided:
        deal(cup, match)
    text = text_of(overview.cup_screen(GAMES, cup, {}, ENGLISH))
    assert all(initial in text for initial in initials) and text.count(f"<#{SNOWFLAKE}>") == 32
    text_of(organising.organiser_screen(GAMES, cup, 0, ENGLISH))


def test_every_option_of_the_fullest_plan_fits():
    cup = opened(3, game="rummy", format="league", pace="daily")
    assert len(organising.offers(GAMES, cup.plan, ENGLISH)) == 6
    text_of(organising.organiser_screen(GAMES, cup, 0, ENGLISH))


@pytest.mark.parametrize("kind", ["knockout", "league"])
@pytest.mark.parametrize("size", [3, 16, 64])
def test_a_picture_is_small_and_changes_with_the_results(kind, size):
    cup, seen = started(size, format=kind), set()
    for _ in range(2):
        picture = cup_picture(cup, {}, ENGLISH)
        seen.add(png := picture.draw(picture.subject, picture.marks))
        assert len(png) < 100_000 and opened_png(png).height <= 1600
        play_round(cup)
    assert len(seen) == 2


def test_the_largest_slow_league_names_everyone_and_shows_every_match_on_some_page():
    cup = started(64, format="league", pace="daily", rounds=20)
    for match in cup.undecided:
        deal(cup, match)
    shown = overview.cup_screen(GAMES, cup, {}, ENGLISH)
    assert text_of(shown) and names_in(shown.picture) == {f"P{number}" for number in cup.seeds}
    pages = [text_of(overview.results_screen(GAMES, cup, page, ENGLISH)) for page in range(1, 21)]
    assert "".join(pages).count(str(10**18)) == len(cup.matches) == 640
    own = [text_of(organising.entrant_screen(cup, 1, 0, page, ENGLISH)) for page in range(1, 6)]
    assert "".join(own).count("Go to the game") == 20


@pytest.mark.parametrize("pairs", [False, True])
@pytest.mark.parametrize("size", [3, 5, 9, 17, 33, 64])
def test_a_bracket_names_everyone_in_the_round_that_is_played_and_stays_inside_its_picture(size, pairs, placed):
    cup = started(size * (1 + pairs), game="sequence", pairs=pairs)
    while cup.is_active:
        placed.clear()
        picture = cup_picture(cup, {}, ENGLISH)
        playing = {
            member.name
            for match in cup.in_round(cup.round)
            for seed in match.seeds
            for member in cup.entrant(seed).members
        }
        assert playing <= (drawn := names_in(picture)) and len(drawn) <= max(2 * len(playing), 8 * (1 + pairs))
        png = picture.draw(picture.subject, picture.marks)
        width, height = opened_png(png).size
        assert len(png) < 100_000 and height <= (1750 if pairs else 1000)
        assert all(0 <= left <= width - tile.width and 0 <= top <= height - tile.height for tile, left, top in placed)
        play_round(cup)
