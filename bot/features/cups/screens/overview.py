"""A cup's one lasting message: first its entrants, then its standings."""

from collections.abc import Mapping, Sequence

from bot.features.cups import routes
from bot.features.cups.model import consent, entries, pairing, rounds
from bot.features.cups.model.cup import FEWEST, MOST, Cup, Match, Member
from bot.features.cups.model.league_table import top_points
from bot.features.cups.screens import words
from bot.features.cups.screens.pictures import cup_picture
from bot.features.cups.screens.words import Detail
from bot.i18n import Language
from bot.ui.controls import Button, EntitySelect
from bot.ui.plugin import Plugins
from bot.ui.screen import Screen, page_buttons, screen
from bot.ui.text import dotted, lines, small

NOTES_A_PAGE, MATCHES_A_PAGE = 8, 32
MATCHES_LISTED = 15
"""A league that is played all at once lists its matches under the table only if it has so few."""


def cup_screen(plugins: Plugins, cup: Cup, usernames: Mapping[int, str], lang: Language) -> Screen:
    head, state, notes = (
        words.cup_heading(plugins, cup, lang),
        f"**{words.state(cup, lang)}**",
        words.latest_notes(cup, lang),
    )
    if cup.status == "open":
        return _entries_screen(cup, lines(head, state, words.length_words(plugins, cup, lang)), notes, lang)
    if not cup.entrants:
        return screen(lines(head, state, notes))
    stuck = lang.tr("⚠️ I cannot open the next game's thread just now, and keep trying.")
    foot = lines(stuck if cup.stuck else "", notes, small(_rules(cup, lang)))
    body = words.fitting(lambda detail: lines(state, _in_play(cup, detail, lang)), head, foot)
    buttons = [Button(lang.tr("Results"), routes.CUP_RESULTS(cup.id))]
    if cup.is_active:
        buttons += [
            Button(lang.tr("Withdraw"), routes.CUP_ASK_TO_WITHDRAW(cup.id)),
            Button(lang.tr("Organise"), routes.CUP_ORGANISE(cup.id)),
        ]
    return screen(head, cup_picture(cup, usernames, lang), body, foot, buttons)


def _entries_screen(cup: Cup, head: str, notes: str, lang: Language) -> Screen:
    how = (
        lang.tr("Play when you can. Your quiet hours and holidays apply, as in any slow game.")
        if cup.plan.is_slow
        else lang.tr("Be here at the start: for each match you have 5 minutes to tap **Ready**.")
    )
    pairing = lang.tr("Two who choose each other are partners. The rest are paired in order of entry.")
    organiser = lang.tr("Organiser: {name}", name=words.FULL.names([cup.organiser], lang))
    terms_hash, waiting = consent.hash_of(cup.plan), consent.undecided(cup)
    asking = lang.tr("The terms have changed. Those marked ⏳ are in only once they tap **Agree**.") if waiting else ""
    foot = lines(asking, notes, small(lines(how, pairing if cup.plan.pairs else "", organiser)))
    count = lang.tr(
        "Entrants: {count} (from {fewest} to {most})", count=entries.entrant_count(cup), fewest=FEWEST, most=MOST
    )
    return screen(
        head,
        lines(count, words.fitting(lambda detail: _signed_up(cup, detail, lang), head, count, foot)),
        foot,
        EntitySelect(lang.tr("Choose your partner"), routes.CUP_PARTNER(cup.id, terms_hash))
        if cup.plan.pairs
        else None,
        [
            Button(lang.tr("Enter"), routes.CUP_ENTER(cup.id, terms_hash), "success"),
            *([Button(lang.tr("Agree"), routes.CUP_AGREE(cup.id, terms_hash), "success")] if waiting else []),
            Button(lang.tr("Withdraw"), routes.CUP_WITHDRAW_ENTRY(cup.id)),
        ],
        [
            Button(lang.tr("Start"), routes.CUP_START(cup.id), "primary"),
            Button(lang.tr("Options"), routes.CUP_ORGANISE(cup.id)),
        ],
    )


def _signed_up(cup: Cup, detail: Detail, lang: Language) -> str:
    waiting = consent.undecided(cup)

    def named(side: Sequence[Member]) -> str:
        return detail.names(side, lang) + " ⏳" * any(member in waiting for member in side)

    def single(member: Member) -> str:
        partner = f" → <@{member.partner}>" if cup.plan.pairs and member.partner and detail.full_links else ""
        return named([member]) + partner

    pairs, singles = entries.pairs_and_singles(cup)
    return dotted(*map(named, pairs), *map(single, singles))


def _match_lines(cup: Cup, matches: Sequence[Match], detail: Detail, lang: Language) -> str:
    byes_last = sorted(matches, key=lambda match: len(match.seeds) < 2)
    return lines(*(words.match_line(cup, match, detail, lang) for match in byes_last if match.seeds))


def _in_play(cup: Cup, detail: Detail, lang: Language) -> str:
    """Returns the matches of the latest round and any that are replayed, for their scores and their links."""
    if not (cup.is_active or cup.is_knockout):
        return ""
    if cup.is_all_at_once and len(cup.matches) > MATCHES_LISTED:
        return lang.tr("`/games` has your own games, and **Results** has everyone's.")
    replayed = [match for match in cup.undecided if match.round < cup.round]
    latest = [match for match in cup.in_round(cup.round) if match.decided != "bye"]
    return lines(_match_lines(cup, replayed, detail, lang), _match_lines(cup, latest, detail, lang))


def _rules(cup: Cup, lang: Language) -> str:
    if cup.is_knockout:
        return lang.tr("Seeded by rating. A level match plays on.")
    if cup.plan.seats > 2:
        points = lang.tr("Points by place: {top} for first, down to 0 for last.", top=top_points(cup.plan))
    elif cup.is_all_at_once:
        points = lang.ntr(
            "Everyone has {n} opponent. A win ✓ is 2 points, a draw = is 1.",
            "Everyone has {n} opponents. A win ✓ is 2 points, a draw = is 1.",
            pairing.opponents_each(len(cup.entrants), cup.plan.rounds),
        )
    elif rounds.is_round_robin(cup):
        points = lang.tr("Everyone meets everyone. A win ✓ or a bye + is 2 points, a draw = is 1.")
    else:
        points = lang.tr("Swiss pairing. A win ✓ or a bye + is 2 points, a draw = is 1.")
    return lines(
        points,
        lang.tr("Tie-breaks: fewer missed matches, opponents' points, head-to-head, rating at the start."),
        lang.tr("Whoever withdrew or never came is last."),
    )


def results_screen(plugins: Plugins, cup: Cup, page: int, lang: Language) -> Screen:
    """The pages list each round's matches, and then all that organisers and admins have done."""
    played = [
        (number, matches[start : start + MATCHES_A_PAGE])
        for number in range(1, cup.round + 1)
        for matches in [cup.in_round(number)]
        for start in range(0, max(1, len(matches)), MATCHES_A_PAGE)
    ]
    pages = len(played) + -(-len(cup.notes) // NOTES_A_PAGE)
    page, head = max(1, min(page, pages)), f"### 🏆 {words.title(plugins, cup.plan, lang)}"
    if page <= len(played):
        number, shown = played[page - 1]
        head = lines(head, f"**{words.round_name(cup, number, lang) or lang.tr('All matches')}**")
        body = words.fitting(lambda detail: _match_lines(cup, shown, detail, lang), head)
    else:
        notes = cup.notes[(page - len(played) - 1) * NOTES_A_PAGE :][:NOTES_A_PAGE]
        body = words.fitting(
            lambda detail: lines(*(f"📝 {words.note_line(note, lang, detail)}" for note in notes)), head
        )
    return screen(head, body, page_buttons(page, page < pages, lambda to: routes.CUP_PAGE(cup.id, to), lang))
