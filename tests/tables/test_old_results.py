"""A result shrinks to a line when its channel's next game is dealt."""

from tests.harness import internals
from tests.harness.shortcuts import play_three_turns


async def duel(club, winner, loser, channel=None):
    await club.start("5211", [winner, loser], channel)
    await play_three_turns(club)
    await club.resign(loser)
    return club.board(channel)


async def test_it_shrinks_in_the_channel_and_in_each_dm_and_keeps_its_replay(club):
    ana, ben, cy = club.people(3)
    den = club.guild.create_text_channel("den")
    await club.env.settle()
    result = await duel(club, ana, ben)
    await duel(club, ben, cy, den)
    await club.restart(down_for=7200)
    await club.lobby("rummy", [cy], bots=1)
    assert ana.reread(result) == result
    await cy.tap(club.board(), "Start")
    for line in (ana.reread(result), ana.dms[0], ben.dms[0]):
        assert (line.text, line.labels, line.picture) == ("-# 🏆 Ana wins! · 5211 with Ben", ["Replay moves"], None)
    assert (await cy.tap(ana.reread(result), "Replay")).picture
    assert club.board(den).picture and [bool(each.picture) for each in ben.dms if each.labels] == [False, True]


async def test_a_result_that_was_deleted_does_not_come_back_as_a_line(club):
    ana, ben = club.people(2)
    internals.delete_message(club.env, await duel(club, ana, ben))
    internals.delete_message(club.env, ben.dms[0])
    await club.start("5211", [ana, ben])
    assert not [each for each in (*club.messages(), *ben.dms) if "wins!" in each.text]
