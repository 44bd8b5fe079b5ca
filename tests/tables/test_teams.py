from random import Random

from bot.games.registry import GAMES
from bot.tables.model import lobby, teams
from bot.tables.model.table import Seat, Table


def dealt(count, chosen, rng):
    seats = [Seat(str(user), user, team=team) for user, team in chosen.items()]
    rules = {"teams": count}
    table = Table(
        game=GAMES["sequence"], guild_id=1, channel_id=1, server_name="", seats=seats, chosen=rules, opened_at=0
    )
    lobby.deal(table, "seed", rng, 0)
    return table, dict(zip(table.people, table.sides, strict=True))


def test_a_chosen_colour_is_dealt_whatever_the_cut_and_kept_in_a_rematch():
    rng = Random(1)
    for _ in range(100):
        players, count = rng.choice([(4, 2), (6, 2), (6, 3), (9, 3), (12, 2)])
        wishes = [1] + [(place % count + 1) * rng.randint(0, 1) for place in range(1, players)]
        chosen = dict(enumerate(rng.sample(wishes, players), 1))
        table, sides = dealt(count, chosen, rng)
        assert all(team in (0, sides[user]) for user, team in chosen.items())
        assert dealt(count, teams.kept(table), rng)[1] == sides


def test_teams_that_nobody_chose_are_drawn_again():
    assert teams.kept(dealt(2, dict.fromkeys(range(1, 5), 0), Random(1))[0]) == {}
