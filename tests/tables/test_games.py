"""`/games` and `Next game`."""

from bot.tables.model.clocks import DAY


async def test_games_names_rivals_score_and_time_and_all_turns_are_played_from_one_message(club):
    ana, ben = club.people(2)
    for pace in ("three-day", "daily", "untimed"):
        await club.start("5211", [ana, ben], club.guild.create_text_channel(pace), pace=pace)
    listed = await ana.slash("games")
    assert f"**1. 5211** · **your turn** · time is up <t:{int(club.now()) + DAY}:R>" in listed.text
    assert listed.text.count("You **0** · Ben **0**") == 3 and listed.labels == ["1. 5211", "2. 5211", "3. 5211"]

    await ana.tap(listed, "1. 5211")
    for left in (2, 1, 0):
        (panel,) = ana.ephemerals()
        assert panel.id == listed.id and panel.your_turn and not panel.has("Next game")
        await ana.tap(panel, panel.next_tap(club.rng))
        (panel,) = ana.ephemerals()
        assert panel.has("Next game") == bool(left)
        if left:
            await ana.tap(panel, "Next game")
    assert "your turn" not in (await ana.slash("games")).text
