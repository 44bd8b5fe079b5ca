"""What people do so that every command is used, and every control is offered."""

from functools import partial
from itertools import islice

from benchmarks.load.screens.visit import Visit
from loopback.group import GAMES
from loopback.messages import offers
from loopback.model import User

_DEEDS = """
    open practise practise-at anew rival night learn daily-play daily-again daily-share
    join joinnow leave addbot remove cancel cancelled start startnow fill agree agreenow size colour shuffle switch
    move follow confirm pause back abandon abandoned end sit resigned call vote nextgame
    rematch accept again goon decline withdraw invited offerseat takeover begun termsgame
    void modact block unblock season forgotten dms ownswitch startholiday endholiday setquiet setzone
    setupas allowchannel unlist anywhere daily-channel daily-no-channel role makerole norole wantgames cup-role
    cup-enter cup-agree cup-partner cup-withdraw-entry cup-start cup-start-anyway cup-ready cup-withdraw cup-cancel
    cup-award cup-replay cup-remove cup-extend cup-start-chosen cup-start-at
    night-in night-out night-skip night-start night-start-now night-repeat night-end
"""
DEEDS = set(_DEEDS.split())
"""These controls change what the others do, so a scene uses each at its moment. The rest are simply browsed."""


async def browse(visit: Visit, person: User) -> None:
    await visit.browse(person, but=DEEDS)


def guests(visit: Visit, number: int) -> list[User]:
    return list(islice(visit.people, number))


async def deal(visit: Visit, game: str, people: list[User], **options: str | int) -> None:
    await visit.slash(people[0], f"{game} play", **options)
    for guest in people[1:]:
        await visit.press(guest, "join")
    await visit.press(people[0], "start")
    await visit.on_turn(people)
    visit.look_afresh()


async def resign(visit: Visit, person: User) -> None:
    await visit.slash(person, "hand")
    await visit.press(person, "more menu", "resign", "resigned")


async def menu_of(visit: Visit, person: User, game: str) -> None:
    """A crowded menu shows one game at a time."""
    await visit.slash(person, "play")
    await visit.tap(person, "menugame", game)


async def reading(visit: Visit) -> None:
    host = visit.host
    for command in ("play", "help", "rules", "leaderboard", "stats", "history", "daily", "cup list", "games", "hand"):
        await visit.slash(host, command)
        await browse(visit, host)
    await visit.slash(next(visit.people), "stats", player=host)
    for custom_id in ("lessons", "fault", f"history:{host.id}:1"):
        await visit.tap(host, custom_id)


async def own_settings(visit: Visit) -> None:
    person = next(visit.people)
    await visit.slash(person, "settings")
    await visit.suggest(person, "settings", zone="par")
    await browse(visit, person)
    await visit.tap(person, "setzone:Europe/Paris")
    await visit.press(person, "setquiet")
    await browse(visit, person)
    await visit.press(person, "ownswitch", "block", "unblock", "startholiday", "holiday", "endholiday")
    await visit.slash(person, "privacy")
    await browse(visit, person)
    await visit.press(person, "dms", "forgotten")


async def export(visit: Visit) -> None:
    visit.case = "the regular"
    await visit.slash(visit.host, "privacy")
    await browse(visit, visit.host)


async def lobby(game: str, visit: Visit) -> None:
    host, guest, visit.case = visit.host, next(visit.people), game
    await menu_of(visit, host, game)
    await visit.press(host, f"open {game}")
    await visit.press(guest, "join")
    await browse(visit, host)
    await visit.press(host, "addbot", "level", "size", "switch", "remove", "cancel", "cancelled")


async def lobby_of_teams(visit: Visit) -> None:
    host, *others = guests(visit, 4)
    await visit.slash(host, "sequence play", strict=True)
    await visit.press(host, "invite", "options")
    for guest in others:
        await visit.press(guest, "join")
    await visit.press(host, "colour", "cancel", "keeplobby", "shuffle", "switch casual")
    await visit.tap(others[0], f"agreenow:{visit.arguments(others[0], 'agree')}")
    for guest in others[1:]:
        await visit.press(guest, "agree")
    await visit.tap(host, f"startnow:{visit.arguments(host, 'start')}")
    await visit.play([host, *others], taps=2)
    await visit.slash(host, "hand")
    await visit.press(host, "more menu", "motions", "call")
    for person in others:
        if any(each.reader and offers(each, "vote") for each in visit.messages(person)):
            await visit.press(person, "vote")
    await visit.slash(visit.host, "end")
    await visit.press(visit.host, "unchanged", "end")


async def invitation(visit: Visit) -> None:
    host, latecomer = guests(visit, 2)
    await visit.slash(host, "sequence play", bots=2)
    await visit.press(host, "invite", "invited")
    await visit.press(visit.last_picked, "joinnow", "leave")
    await visit.press(host, "leave")
    await visit.slash(host, "5211 play")
    await visit.press(host, "options", "switch latecomers", "fill")
    await visit.press(latecomer, "sit")
    await resign(visit, host)


async def game_of_two(game: str, visit: Visit) -> None:
    people, visit.case = guests(visit, 2), game
    await deal(visit, game, people)
    await visit.play(people, taps=6)
    for person in people:
        await browse(visit, person)
    await visit.tap(people[0], f"movespage:{visit.table(people[0])}:1")
    await resign(visit, people[0])
    visit.look_afresh()
    await browse(visit, people[1])
    await visit.press(people[1], "rematch")
    await visit.press(people[0], "again")
    await visit.slash(people[0], "hand")
    await visit.press(people[0], "more menu", "pause", "abandon")
    await visit.slash(people[1], "hand")
    await visit.press(people[1], "more menu", "abandon", "abandoned")


async def rematch_of_three(visit: Visit) -> None:
    people = guests(visit, 3)
    await deal(visit, "5211", people)
    for person in people[1:]:
        await resign(visit, person)
    await visit.press(people[0], "rematch")
    await visit.press(people[1], "again")
    await visit.press(people[0], "goon")


async def slow_games(visit: Visit) -> None:
    host, *rivals, heir = guests(visit, 4)
    await visit.slash(host, "settings")
    await visit.press(host, "ownswitch confirm_moves")
    for rival in rivals:
        await deal(visit, "5211", [host, rival], pace="daily", bots=1)
        table = visit.table(host)
    await visit.slash(host, "games")
    await visit.tap(host, "handat", table)
    await visit.play([host], taps=1)
    await visit.press(host, "confirm", "nextgame")
    await visit.tap(host, "which:pick B2 B3", table)
    await visit.tap(host, f"back:{table}")
    await visit.press(host, "more menu", "handover", "offerseat")
    await visit.press(heir, "takeover")


async def practice(game: str, visit: Visit) -> None:
    person, visit.case = next(visit.people), game
    await menu_of(visit, person, game)
    await visit.press(person, f"learn {game}", "lesson", f"practise {game}")
    await visit.on_turn([person])
    await visit.press(person, "hint", "follow")
    await visit.play([person], taps=2)
    await visit.on_turn([person])
    suggested = await visit.suggest(person, f"{game} move", move="")
    await visit.slash(person, f"{game} move", move=suggested[0])
    await visit.on_turn([person])
    visit.look_afresh()
    await browse(visit, person)
    await visit.press(person, "anew")
    await resign(visit, person)
    await visit.tap(person, f"practise-at:{game}:normal")
    await resign(visit, person)


async def challenge(visit: Visit) -> None:
    host, rival, other = guests(visit, 3)
    await visit.slash(host, "play")
    await visit.press(host, "rival")
    await visit.press(host, "terms", "termspace", "termsgame", "withdraw")
    await visit.use_app(host, "Challenge", other)
    await visit.press(other, "decline")
    await visit.slash(host, "challenge", player=rival)
    await visit.press(rival, "accept")
    await visit.press(host, "begun")
    await resign(visit, host)


async def daily(visit: Visit) -> None:
    person = next(visit.people)
    await visit.slash(person, "daily")
    await visit.press(person, "daily-play")
    table = visit.table(person)
    await resign(visit, person)
    await visit.tap(person, f"daily-share:{table}")
    await browse(visit, person)
    await visit.press(person, "daily-again")
    await resign(visit, person)
    await visit.slash(person, "daily")
    await visit.press(person, "daily-past", "daily-compare")


async def cup(visit: Visit) -> None:
    host, entrants = visit.host, guests(visit, 10)
    await visit.suggest(host, "cup create", start="20")
    await visit.slash(host, "cup create", game="sequence")
    cup_id = visit.arguments(host, "cup-start")
    for person in entrants:
        await visit.press(person, "cup-enter")
    await visit.press(entrants.pop(), "cup-withdraw-entry")
    await browse(visit, host)
    await visit.tap(host, f"cup-start-at:{cup_id}:0")
    await visit.tap(host, f"cup-option:{cup_id}:games", 3)
    for person in entrants[:-1]:
        await visit.press(person, "cup-agree")
    await visit.press(host, "cup-start", "cup-start-anyway")
    await visit.press(entrants[2], "cup-ready")
    await visit.press(host, "cup-results", "cup-page", "cup-organise")
    await visit.tap(host, f"cup-entrant-page:{cup_id}:{entrants[2].id}:1")
    await visit.tap(host, "cup-list")
    await visit.press(host, "cup-extend", "cup-award", "cup-award", "cup-replay", "cup-replay")
    await visit.press(host, "cup-remove", "cup-remove")
    await visit.press(entrants[3], "cup-ask-to-withdraw", "cup-withdraw")
    await visit.press(host, "cup-organise", "cup-ask-to-cancel", "cup-cancel")


async def cup_of_pairs(visit: Visit) -> None:
    host = visit.host
    await visit.slash(host, "cup create", game="sequence", format="league")
    await visit.tap(host, f"cup-option:{visit.arguments(host, 'cup-start')}:pairs", True)
    await visit.press(next(visit.people), "cup-partner")
    await browse(visit, host)
    await visit.press(host, "cup-start-chosen", "cup-cancel")


async def night(visit: Visit) -> None:
    host, people = visit.host, guests(visit, 4)
    await visit.slash(host, "play")
    await visit.press(host, "night")
    await browse(visit, host)
    await visit.press(host, "night-start", "night-repeat", "night-start-now")
    for person in people:
        await visit.press(person, "night-in")
    await visit.slash(people[0], "night")
    await browse(visit, people[0])
    await visit.press(people[0], "night-out")
    await visit.tap(people[1], f"night-skip:{visit.arguments(people[1], 'night-in')}:sequence")
    await visit.tap(people[1], f"night-table:{visit.arguments(people[1], 'night-in')}")
    await visit.tap(host, "night-table-after:1")
    await visit.press(host, "night-end")


async def admin(visit: Visit) -> None:
    host = visit.host
    await visit.slash(host, "admin")
    await browse(visit, host)
    await visit.press(host, "setupas", "allowchannel", "unlist", "allowchannel", "anywhere")
    await visit.press(host, "daily-channel", "daily-no-channel", "makerole")
    await visit.tap(host, "wantgames:1")
    await visit.tap(host, "opentables:1")
    await visit.press(host, "role", "norole", "cup-role", "void")


async def moderation(visit: Visit) -> None:
    moderator = next(visit.people)
    moderator.permissions = visit.host.permissions
    visit.case = "the regular"
    await visit.use_app(moderator, "Moderate", visit.host)
    await visit.press(moderator, "modask")
    visit.case = ""
    await browse(visit, moderator)
    await visit.use_app(visit.host, "Moderate", next(visit.people))
    await visit.press(visit.host, "modask", "modact")


async def new_season(visit: Visit) -> None:
    await visit.slash(visit.host, "admin")
    await browse(visit, visit.host)
    await visit.press(visit.host, "season")


SCENES = [
    reading,
    own_settings,
    *(partial(scene, game) for scene in (lobby, game_of_two, practice) for game in GAMES),
    export,
    lobby_of_teams,
    invitation,
    rematch_of_three,
    slow_games,
    challenge,
    daily,
    cup,
    cup_of_pairs,
    night,
    admin,
    moderation,
]
LAST_SCENES = [new_season]
"""Each of these changes the server for good."""
