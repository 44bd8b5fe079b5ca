"""Phrases that a cup's screens share."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from bot.features.cups.model import entries, plans
from bot.features.cups.model.cup import FEWEST, Cup, Format, Match, Member, Note, NoteKind, Plan, Trophy
from bot.features.cups.services.entrants import PostedCup
from bot.i18n import Language, Message, msg
from bot.tables.model.policy import Stage
from bot.tables.screens.common import PACE_WORDS, house_rules
from bot.ui.controls import Link
from bot.ui.plugin import Plugins
from bot.ui.text import MESSAGE_LENGTH, NOBODY, called, clip, dotted, escaped, heading, length, lines, small, when

FORMAT_NAMES: dict[Format, Message] = {"knockout": msg("Knockout"), "league": msg("League")}
NOTES_SHOWN, NOTES_LENGTH = 3, 500

_NOTES: dict[NoteKind, Message] = {
    "extended": msg("{name} extended the deadline of round {round}."),
    "awarded": msg("{name} awarded a match of round {round} to {names}."),
    "replayed": msg("{name} ordered a replay in round {round}: {names}."),
    "removed": msg("{name} removed {names}."),
    "cancelled": msg("{name} cancelled the cup."),
    "lapsed": msg("Nobody started the cup for a month."),
    "voided": msg("An admin voided a game of round {round}: {names}."),
    "too_few": msg("Too few had entered by the start time. The organiser can tap **Start** later."),
    "offline": msg("I was offline at the start time. The organiser can tap **Start**."),
    "unpaired": msg("No partner was left for {names}."),
    "unagreed": msg("Left out, without a yes to the changed terms: {names}."),
    "no_pairing": msg("The league ended early: those who stayed could not be paired again."),
}


@dataclass(frozen=True, slots=True)
class Detail:
    """How much room a message has for each entrant."""

    name_length: int = 32
    full_links: bool = True

    def names(self, members: Iterable[Member], lang: Language) -> str:
        return " & ".join(escaped(clip(called(member.name, lang), self.name_length)) for member in members)


FULL = Detail()
_LESS_AND_LESS = (FULL, Detail(16), *(Detail(most, full_links=False) for most in (16, 12, 9, 7, 5, 3, 2)))


def fitting(text: Callable[[Detail], str], *other_text: str) -> str:
    """Returns the fullest wording that fits in a message beside its other text."""
    room = MESSAGE_LENGTH - sum(length(other) + 2 for other in other_text)
    for detail in _LESS_AND_LESS:
        if length(worded := text(detail)) <= room:
            break
    return clip(worded, room)


def title(plugins: Plugins, plan: Plan | Trophy, lang: Language) -> str:
    if plan.name:
        return escaped(plan.name)
    game = plugins.title(plan.game, lang, plan.rules)
    return lang.tr("{game} cup", game=game) if plan.format == "knockout" else lang.tr("{game} league", game=game)


def games_words(games: int, lang: Language) -> str:
    return lang.tr("One game a match") if games == 1 else lang.tr("Best of {games}", games=games)


def seats_words(seats: int, lang: Language) -> str:
    return lang.ntr("{n} player a table", "{n} players a table", seats)


def rounds_words(plan: Plan, rounds: int, lang: Language) -> str:
    if plan.is_slow:
        return lang.ntr("Up to {n} match each", "Up to {n} matches each", rounds)
    return lang.ntr("Up to {n} round", "Up to {n} rounds", rounds)


def cup_heading(plugins: Plugins, cup: Cup, lang: Language) -> str:
    plan = cup.plan
    return heading(
        f"🏆 {title(plugins, plan, lang)}",
        dotted(
            plugins.title(plan.game, lang, plan.rules),
            lang.say(FORMAT_NAMES[plan.format]),
            lang.tr("In pairs") if plan.pairs else "",
            games_words(plan.games, lang) if plan.seats == 2 else seats_words(plan.seats, lang),
            rounds_words(plan, plan.rounds, lang) if cup.status == "open" and not cup.is_knockout else "",
            lang.say(PACE_WORDS[plan.pace]),
            *house_rules(plugins[plan.game], plan.rules, lang),
        ),
    )


def round_name(cup: Cup, number: int, lang: Language) -> str:
    return stage_name(cup.stage(number), lang)


def stage_name(stage: Stage, lang: Language) -> str:
    """It is empty for a league that has no rounds."""
    if stage.is_knockout and stage.round >= stage.rounds - 1:
        return lang.tr("Final") if stage.round == stage.rounds else lang.tr("Semi-finals")
    return lang.tr("Round {number} of {rounds}", number=stage.round, rounds=stage.rounds) if stage.rounds else ""


def rounds_in_play(cup: Cup, lang: Language) -> str:
    return dotted(*(round_name(cup, number, lang) for number in cup.rounds_in_play))


def rivals(cup: Cup, match: Match, lang: Language) -> str:
    return " – ".join(FULL.names(cup.entrant(seed).members, lang) for seed in match.seeds)


def state(cup: Cup, lang: Language) -> str:
    match cup.status:
        case "open":
            return dotted(lang.tr("Open for entries"), start_words(cup.plan, lang))
        case "running" if cup.is_all_at_once:
            total = len(cup.matches)
            return lang.tr("Matches decided: {done} of {total}", done=total - len(cup.undecided), total=total)
        case "running":
            return rounds_in_play(cup, lang)
        case "cancelled":
            return lang.tr("Cancelled")
    if cup.champion is None:
        return lang.tr("Ended with no champion")
    return lang.tr("Champion: {names}", names=FULL.names(cup.entrant(cup.champion).members, lang))


def length_words(plugins: Plugins, cup: Cup, lang: Language) -> str:
    """Returns how long a slow cup will take. It is empty for any other."""
    if not cup.plan.is_slow:
        return ""
    entrants = max(FEWEST, entries.entrant_count(cup))
    days = plans.usual_days(cup.plan, plugins[cup.plan.game].game, entrants)
    if cup.is_knockout:
        return lang.ntr(
            "At a move a day, a field of {entrants} takes about {n} day.",
            "At a move a day, a field of {entrants} takes about {n} days.",
            days,
            entrants=entrants,
        )
    return lang.ntr(
        "All your matches begin at once. At a move a day in each, it takes about {n} day.",
        "All your matches begin at once. At a move a day in each, it takes about {n} days.",
        days,
    )


def start_words(plan: Plan, lang: Language) -> str:
    if plan.starts_at is None:
        return ""
    return lang.tr("starts {time} ({when})", time=f"<t:{int(plan.starts_at)}:f>", when=when(plan.starts_at))


def match_line(cup: Cup, match: Match, detail: Detail, lang: Language) -> str:
    """Returns text such as `**Ana** – Ben · 2–1`, the winner in bold."""
    seeds = sorted(match.seeds, key=lambda seed: match.places.get(seed) or 9) if len(match.seeds) > 2 else match.seeds
    names = {seed: detail.names(cup.entrant(seed).members, lang) for seed in seeds}
    sides = [f"**{names[seed]}**" if seed == match.winner else names[seed] for seed in seeds]
    return dotted(" – ".join(sides), _score(cup, match, detail, lang), _match_state(cup, match, detail, lang))


def _score(cup: Cup, match: Match, detail: Detail, lang: Language) -> str:
    """It leads to the latest game that has ended."""
    if not match.games:
        return ""
    score = "–".join(str(match.wins(seed)) for seed in match.seeds) if len(match.seeds) == 2 else lang.tr("Result")
    thread = match.games[-1].channel_id
    return f"[{score}]({channel_url(cup.guild_id, thread)})" if thread and detail.full_links else score


def game_link(cup: Cup, match: Match, detail: Detail, lang: Language) -> str:
    if match.live is None:
        return ""
    url = channel_url(cup.guild_id, match.live.channel_id)
    return f"[{lang.tr('Go to the game')}]({url})" if detail.full_links else f"<#{match.live.channel_id}>"


def _match_state(cup: Cup, match: Match, detail: Detail, lang: Language) -> str:
    match match.decided:
        case None:
            return game_link(cup, match, detail, lang) or ("⏳" if cup.is_active else "")
        case "bye":
            return lang.tr("bye")
        case "walkover" if any(cup.entrant(seed).out == "withdrew" for seed in match.seeds if seed not in match.absent):
            return lang.tr("withdrawal")
        case "walkover":
            return lang.tr("walkover") if match.winner else lang.tr("not played")
        case "awarded":
            return lang.tr("awarded")
        case "void":
            return lang.tr("void")
    return ""


def note_line(note: Note, lang: Language, detail: Detail = FULL) -> str:
    names = lang.all_of(detail.names([member], lang) for member in note.about)
    values = {
        "name": detail.names([note.by], lang) if note.by else called(NOBODY, lang),
        "names": names,
        "round": note.round,
    }
    return dotted(lang.say(Message(_NOTES[note.kind].template, values)), when(note.at))


def latest_notes(cup: Cup, lang: Language) -> str:
    told = [f"📝 {note_line(note, lang, Detail(16))}" for note in cup.notes[-NOTES_SHOWN:]]
    while len(told) > 1 and length(lines(*told)) > NOTES_LENGTH:
        told.pop(0)
    return small(lines(*told))


def channel_url(guild_id: int, channel_id: int | None) -> str:
    return f"https://discord.com/channels/{guild_id}/{channel_id}"


def url_of(posted: PostedCup) -> str:
    channel = channel_url(posted.cup.guild_id, posted.cup.channel_id)
    return f"{channel}/{posted.message_id}" if posted.message_id else channel


def standings_link(posted: PostedCup, lang: Language) -> Link:
    return Link(lang.tr("Standings"), url_of(posted))
