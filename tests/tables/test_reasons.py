"""What a refusal or a prompt gives as the reason is the reason, and what a panel shows can be typed."""

import pytest

from tests.games.five211.tables import dealt
from tests.games.rummy import tables as rummy
from tests.games.sequence import tables as sequence

HOLDS_84 = "5S 6S 7S 8S 9S 10S 9H 10H JH QH KH KD JK 2C"


async def seated_at(club, game, state):
    """Two people at a table that stands as `state`, seat 1 first."""
    people = await club.start(game, club.people(2))
    with club.env._bot_scope():
        await club.core.repository.change((await club.table()).id, lambda table, now: setattr(table, "state", state))
    for person in people:
        await person.slash("hand")
    return people


def plain(text):
    return text.replace("\ufe0e", "")


def made(club):
    return [notation for _, notation, _ in club.stored_moves()]


async def test_the_house_rule_is_named_when_it_alone_stops_an_opening(club):
    first, _ = await seated_at(club, "rummy", rummy.table(HOLDS_84, top="KS", use_taken=True))
    await first.tap(first.panel, "Take K♠")
    await first.choose(first.panel, "Build a meld", "K♥", "K♦", "Joker")
    assert "must go in a new meld, and you have no opening with K♠ in it. Tap **Undo**." in plain(first.panel.text)
    assert "you need 51" not in first.panel.text and first.panel.has("Undo")


async def test_and_when_it_stops_a_take(club):
    first, _ = await seated_at(club, "rummy", rummy.table("KH KD KC QH QD QC 2C", top="7S", use_taken=True))
    assert "you have no opening with 7♠ in it" in plain(first.panel.text) and not first.panel.has("Take")


async def test_open_keeps_the_jokers_that_it_does_not_need(club):
    first, _ = await seated_at(club, "rummy", rummy.table("5S 6S 7S 8S 9S 10S KH KD KC QH QD JK JK 2C 4D"))
    await first.tap(first.panel, "Open with 75 points")
    assert (await club.table()).view(1).hand == rummy.cards("QH 4D QD 2C JK JK")


@pytest.mark.parametrize(("game", "move"), [("sequence", "KS B4"), ("rummy", "draw")])
async def test_a_move_out_of_turn_is_told_whose_turn_it_is_by_name(club, game, move):
    first, second = await club.start(game, club.people(2))
    refusal = await second.slash(f"{game} move", move=move)
    assert f"It is not your turn: {first.name} is to play." in refusal.text and made(club) == []


@pytest.mark.parametrize(
    ("game", "state", "typed", "moves"),
    [
        ("sequence", sequence.table("KS 2D", "2C"), "KS B4", ["play KS B4"]),
        ("sequence", sequence.table("KS 2D", "2C"), "B4 · K♠\ufe0e", ["play KS B4"]),
        ("rummy", rummy.table("KS KH KD QS QH QD 2D 5C"), "Open with 60 points", ["meld KS KH KD", "meld QS QH QD"]),
        ("rummy", rummy.table("9S 2D", melds=["6S 7S 8S"], opened=True), "9♠ → #1, 6♠7♠8♠", ["add 1 9S"]),
        ("5211", dealt(2, "B3 G1 G2 Y2 O4"), "🟦 Blue 3 + 🟩 Green Kododo", ["pick B3 G1"]),
    ],
    ids=["no verb", "a button", "a button of several moves", "a list entry", "a pick"],
)
async def test_a_controls_own_text_is_a_typed_move(club, game, state, typed, moves):
    first, _ = await seated_at(club, game, state)
    await first.slash(f"{game} move", move=typed)
    assert sorted(made(club)) == moves


async def test_without_helpers_no_meld_is_suggested_but_one_can_be_typed(club):
    first, _ = await seated_at(club, "rummy", rummy.table("KS KH KD 2D 5C"))

    async def suggested():
        return {
            each["value"].split()[0] for each in await first.member.autocomplete(club.channel, "rummy move", "move", "")
        }

    assert await suggested() == {"meld", "discard"}
    with club.env._bot_scope():
        await club.core.repository.change(1, lambda table, now: setattr(table, "helpers", False))
    assert await suggested() == {"discard"}
    await first.slash("rummy move", move="KS KH KD")
    assert made(club) == ["meld KS KH KD"]
