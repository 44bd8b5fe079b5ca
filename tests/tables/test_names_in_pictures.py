"""A table's picture shows who is who."""

import pytest

from tests.features.privacy.test_privacy import forget
from tests.harness import internals
from tests.harness.club import Person
from tests.harness.inviting import newest
from tests.harness.shortcuts import skip_moves


def known_as(club, username, nickname):
    person = Person(club, username)
    internals.set_nickname(club.env, person.member, nickname)
    club.own_words.append(nickname)
    return person


@pytest.mark.parametrize("game", ["sequence", "rummy", "5211"])
async def test_boards_panels_results_and_replays_name_everyone_until_one_is_forgotten(club, game):
    people = [known_as(club, *each) for each in (("quill", "さくら"), ("pal", "🎉🎉"), ("ana_b", "Ana 🌹"))]
    await club.start(game, people, bots=1)
    await club.restart()
    everyone = {"quill", "pal", "Ana", "Acorn"}
    assert club.names_drawn(club.board()) == club.names_drawn(await people[1].slash("hand")) == everyone
    assert "①" not in club.board().text
    await skip_moves(club)
    assert club.names_drawn(result := club.board()) == everyone
    number = (await club.table()).number_of(people[0].id)
    await forget(people[0])
    assert club.names_drawn(await people[1].tap(result, "Replay")) == everyone - {"quill"} | {f"#{number}"}


async def test_someone_who_takes_over_a_seat_is_drawn_in_its_owner_s_place(club):
    (ana,), giver, taker = club.people(1), known_as(club, "giver", "さくら"), known_as(club, "taker", "ひなた")
    await club.start("5211", [giver, ana], bots=1)
    await giver.tap(await giver.more("Hand over my seat"), "Offer my seat")
    await taker.tap(newest(club), "Accept")
    assert club.names_drawn(club.board()) == {"taker", "Ana", "Acorn"}
