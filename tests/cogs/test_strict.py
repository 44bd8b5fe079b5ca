"""Sequence's printed penalties: `Draw`, and `Table talk`."""


async def hand_sizes(club):
    table = await club.table()
    return [len(hand) for hand in table.game.hands(table.state)]


async def test_a_card_is_drawn_by_hand_even_after_the_next_play_and_is_otherwise_lost(club):
    first, second = await club.start("sequence", club.people(2), strict=True)
    await club.take_turn(first)
    owed = first.panel
    await club.take_turn(second)
    await first.tap(owed, "Draw")
    assert await hand_sizes(club) == [7, 6]
    await club.take_turn(first)
    await first.tap(first.panel, "Draw")
    assert await hand_sizes(club) == [7, 6] and not second.panel.has("Draw")


async def test_computers_and_clocks_remember_to_draw(club):
    await club.start("sequence", club.people(1), bots=1, strict=True)
    await club.wait(180)
    assert "clock" in {made_by for *_, made_by in club.stored_moves()}
    assert await hand_sizes(club) == [7, 7]


async def call_against_green(person):
    offer = await person.tap(person.panel, "Table talk")
    (label,) = offer.labels
    assert "green" in label.lower()
    return await person.tap(offer, label)


async def test_a_majority_outside_the_team_upholds_a_penalty(club):
    one, two, three, four = await club.start("sequence", club.people(4), strict=True)
    await call_against_green(one)
    assert "1 for, 2 needed" in club.board().text and club.stored_moves() == []
    assert "outside that team" in (await two.tap(club.board(), "Uphold")).text
    assert "already voted" in (await one.tap(club.board(), "Uphold")).text
    await club.restart()
    await three.tap(three.panel, "Uphold")
    assert club.stored_moves() == [(0, "penalty 2", "vote")]
    for person in (four, two):
        await club.step([person])
    assert await hand_sizes(club) == [6, 5, 6, 5] and one.panel.your_turn
    await club.assert_replays()


async def test_a_dismissed_call_costs_nothing(club):
    one, _, three, _ = await club.start("sequence", club.people(4), strict=True)
    await call_against_green(one)
    await three.tap(three.panel, "Dismiss")
    assert not club.board().has("Uphold") and club.stored_moves() == []


async def test_there_is_no_table_talk_without_teammates(club):
    first, _ = await club.start("sequence", club.people(2), strict=True)
    assert not first.panel.has("Table talk") and not club.board().has("Table talk")


async def test_a_doubled_call_penalises_once(club):
    (ana,) = await club.start("sequence", club.people(1), bots=3, strict=True)
    offer = await ana.tap(ana.panel, "Table talk")
    for _ in range(2):
        await ana.tap(offer, "Penalise")
    assert [made_by for *_, made_by in club.stored_moves()].count("vote") == 1
