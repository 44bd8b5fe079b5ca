"""The organiser's private controls."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from typing import get_args

from bot.features.cups import routes
from bot.features.cups.model import entries, organising, plans
from bot.features.cups.model.cup import Cup, CupPace, Match, Member, Plan
from bot.features.cups.model.effects import Effects
from bot.features.cups.screens import words
from bot.features.cups.screens.news import effects_text
from bot.i18n import Language
from bot.tables.screens.options import pace_label, rule_controls
from bot.tables.screens.spots import Spots
from bot.ui.controls import SELECT_LENGTH, Button, Choice, EntitySelect, Row, Select
from bot.ui.form import Field, Form
from bot.ui.plugin import Plugins
from bot.ui.screen import Block, Screen, page_buttons, screen, stacked_question
from bot.ui.text import LONGEST_NAME, called, clip, dotted, heading, lines, small, when

Offers = Mapping[object, str]
"""These are the values of one field of a `Plan`, with their labels."""
MATCHES_A_PAGE = 4


def offers(plugins: Plugins, plan: Plan, lang: Language) -> dict[str, tuple[str, Offers]]:
    """Returns what may be chosen just now, by field, with each select's placeholder."""
    game, league = plugins[plan.game].game, plan.format == "league"
    paces: Offers = {pace: pace_label(pace, lang) for pace in get_args(CupPace)}
    formats: Offers = {
        "knockout": lang.tr("Knockout: winners go on"),
        "league": lang.tr("League: most points win"),
    }
    sides: Offers = {False: lang.tr("Singles"), True: lang.tr("In pairs")}
    found: dict[str, tuple[str, Offers]] = {
        "game": (lang.tr("Game"), {key: plugins.title(key, lang) for key in plugins}),
        "format": (lang.tr("Format"), formats),
        "rounds": (
            lang.tr("Rounds"),
            {n: words.rounds_words(plan, n, lang) for n in plans.round_counts(plan) if league},
        ),
        "seats": (lang.tr("Players a table"), {n: words.seats_words(n, lang) for n in plans.seat_counts(plan, game)}),
        "games": (lang.tr("Games a match"), {n: words.games_words(n, lang) for n in plans.GAMES if plan.seats == 2}),
        "pairs": (lang.tr("Singles or pairs"), sides if plans.has_teams(game) else {}),
        "pace": (lang.tr("Pace"), paces),
    }
    return {field: offer for field, offer in found.items() if len(offer[1]) > 1}


def organiser_screen(plugins: Plugins, cup: Cup, organiser_id: int, lang: Language) -> Screen:
    head = heading(f"🏆 {words.title(plugins, cup.plan, lang)}", words.state(cup, lang))
    playing = organising.is_playing(cup, organiser_id)
    cancel = Button(lang.tr("Cancel the cup"), routes.CUP_ASK_TO_CANCEL(cup.id), "danger", disabled=playing)
    if cup.status == "open":
        name = Button(lang.tr("Name and start time"), routes.CUP_ASK_FOR_NAME(cup.id))
        entrants = Button(lang.tr("Entrants"), routes.CUP_ENTRANTS(cup.id), disabled=not cup.signed_up)
        head = lines(head, words.length_words(plugins, cup, lang))
        return screen(
            head,
            *_plan_controls(plugins, cup, lang),
            [name, Button(lang.tr("Day and hour"), routes.CUP_ASK_FOR_START(cup.id))],
            [entrants, cancel],
        )
    if not cup.is_active:
        return screen(lines(head, words.latest_notes(cup, lang)))
    extend = [Button(lang.tr("Extend by 5 minutes"), routes.CUP_EXTEND(cup.id))] if organising.has_deadline(cup) else []
    how = lang.tr("Choose an entrant to award or replay their match, or to remove them. Everyone sees what you do.")
    text = lines(head, words.latest_notes(cup, lang), how, small(lang.say(organising.OWN_MATCH)) if playing else "")
    return screen(text, *_entrant_selects(cup, lang), [*extend, cancel])


def _plan_controls(plugins: Plugins, cup: Cup, lang: Language) -> list[Row]:
    plugin, plan = plugins[cup.plan.game], cup.plan
    selects = [
        Select(
            placeholder,
            routes.CUP_OPTION(cup.id, field),
            [Choice(label, str(value), chosen=value == getattr(plan, field)) for value, label in labels.items()],
        )
        for field, (placeholder, labels) in offers(plugins, plan, lang).items()
    ]
    rules = rule_controls(plugin, plans.house_rules(plugin.game), plan.rules, partial(routes.CUP_RULE, cup.id), lang)
    return [*selects, *rules]


def _entrant_selects(cup: Cup, lang: Language) -> list[Select]:
    sides = [[member] for member in cup.signed_up] + [entrant.members for entrant in cup.entrants]
    choices = [
        Choice(clip(" & ".join(member.name for member in side), 100), str(side[0].user_id))
        for side in sorted(sides, key=lambda side: side[0].name.casefold())
        if side[0].user_id
    ]
    parts = [choices[start : start + SELECT_LENGTH] for start in range(0, len(choices), SELECT_LENGTH)]
    return [
        Select(
            dotted(lang.tr("Entrant"), f"{part[0].label[:12]} – {part[-1].label[:12]}" if len(parts) > 1 else ""),
            routes.CUP_ENTRANT(cup.id, str(number)),
            part,
        )
        for number, part in enumerate(parts)
    ]


def entrants_screen(cup: Cup, lang: Language) -> Screen:
    return screen(heading(lang.tr("Entrants")), *_entrant_selects(cup, lang), [_back(cup, lang)])


def entrant_screen(cup: Cup, user_id: int, organiser_id: int, page: int, lang: Language) -> Screen:
    seed, members = cup.seed_of(user_id) or 0, _side_of(cup, user_id)
    changeable = [match for match in cup.matches if seed in match.seeds and organising.can_change(cup, match)]
    shown = changeable[(page - 1) * MATCHES_A_PAGE :][:MATCHES_A_PAGE]
    has_more = page * MATCHES_A_PAGE < len(changeable)
    removable = (
        bool(members)
        and (not seed or organising.can_play(cup, seed))
        and not organising.is_contender(cup, organiser_id)
    )
    remove = Button(lang.tr("Remove from the cup"), routes.CUP_REMOVE(cup.id, user_id, ""), disabled=not removable)
    return screen(
        heading(words.FULL.names(members, lang) or lang.tr("That entrant has left the cup.")),
        *(block for match in shown for block in _match_controls(cup, match, seed, organiser_id, lang)),
        page_buttons(page, has_more, lambda to: routes.CUP_ENTRANT_PAGE(cup.id, user_id, to), lang),
        [_back(cup, lang), remove],
    )


def _match_controls(cup: Cup, match: Match, seed: int, organiser_id: int, lang: Language) -> list[Block]:
    about = lines(small(words.round_name(cup, match.round, lang)), words.match_line(cup, match, words.FULL, lang))
    if organising.has_stake_in(cup, match, organiser_id):
        return [lines(about, small(lang.say(organising.OWN_MATCH)))]
    own, others = _labelled(cup, [seed], lang), _labelled(cup, [each for each in match.seeds if each != seed], lang)
    buttons = []
    if match.winner != seed and organising.can_play(cup, seed):
        label = lang.tr("Award the match to {name}, not {rival}", name=own, rival=others)
        buttons.append(Button(label, routes.CUP_AWARD(cup.id, match.round, match.slot, seed, "")))
    if organising.can_replay(cup, match):
        label = lang.tr("Order a replay of {name} – {rival}", name=own, rival=others)
        buttons.append(Button(label, routes.CUP_REPLAY(cup.id, match.round, match.slot, "")))
    return [about, buttons]


def _labelled(cup: Cup, seeds: Sequence[int], lang: Language) -> str:
    return clip(" & ".join(called(member.name, lang) for seed in seeds for member in cup.entrant(seed).members), 16)


def _side_of(cup: Cup, user_id: int) -> list[Member]:
    seed = cup.seed_of(user_id)
    return cup.entrant(seed).members if seed else [member for member in cup.signed_up if member.user_id == user_id]


def award_question(number: int, slot: int, seed: int, cup: Cup, effects: Effects, lang: Language) -> Screen:
    match = cup.match(number, slot)
    assert match is not None
    winner = words.FULL.names(cup.entrant(seed).members, lang)
    asked = lang.tr("**Award {match} to {names}?**", match=words.rivals(cup, match, lang), names=winner)
    confirm = Button(
        lang.tr("Award for good"), routes.CUP_AWARD(cup.id, number, slot, seed, effects.effects_hash), "danger"
    )
    return _question(asked, cup, effects, confirm, lang)


def replay_question(number: int, slot: int, cup: Cup, effects: Effects, lang: Language) -> Screen:
    match = cup.match(number, slot)
    assert match is not None
    asked = lang.tr(
        "**Replay {match} from its start?** Its finished games stay rated.", match=words.rivals(cup, match, lang)
    )
    confirm = Button(
        lang.tr("Replay for good"), routes.CUP_REPLAY(cup.id, number, slot, effects.effects_hash), "danger"
    )
    return _question(asked, cup, replace(effects, reopened=[]), confirm, lang)


def removal_question(user_id: int, cup: Cup, effects: Effects, lang: Language) -> Screen:
    asked = lang.tr("Remove {names}? They cannot enter again.", names=words.FULL.names(_side_of(cup, user_id), lang))
    if cup.status == "running":
        asked = lines(
            asked, lang.tr("They lose every match that they have left, and any game that is on ends unrated.")
        )
    confirm = Button(lang.tr("Remove for good"), routes.CUP_REMOVE(cup.id, user_id, effects.effects_hash), "danger")
    return stacked_question(lines(asked, effects_text(cup, effects, lang)), confirm, _back(cup, lang))


def _question(asked: str, cup: Cup, effects: Effects, confirm: Button, lang: Language) -> Screen:
    """The button that asked was above the last row, so a second tap confirms nothing."""
    return screen(lines(asked, effects_text(cup, effects, lang)), [confirm, _back(cup, lang)])


def start_question(cup: Cup, lang: Language) -> Screen:
    """Returns the question before starting a live cup early, or a cup that would leave people out."""
    early = ""
    if cup.plan.starts_at and not cup.plan.is_slow:
        early = lang.tr(
            "The cup is set to start {when}. If it starts now, whoever is not here in five minutes loses their match.",
            when=when(cup.plan.starts_at),
        )
    asked, named, label = "", "", lang.tr("Start now")
    if waiting := entries.left_out(cup):
        asked = lang.tr("**Start now?** These have yet to agree to the changed terms, and will be left out:")
        named = words.fitting(lambda detail: lang.all_of(detail.names([each], lang) for each in waiting), asked, early)
        label = lang.tr("Start without them")
    start = Button(label, routes.CUP_START_ANYWAY(cup.id), "danger")
    return stacked_question(lines(early, asked, named), start, _back(cup, lang))


def cancel_question(cup: Cup, lang: Language) -> Screen:
    confirm = Button(lang.tr("Cancel for good"), routes.CUP_CANCEL(cup.id), "danger")
    return stacked_question(
        lang.tr("Cancel this cup? Its games stop, and it has no champion."), confirm, _back(cup, lang)
    )


def start_as_typed(cup: Cup) -> str:
    starts_at = cup.plan.starts_at
    return f"{datetime.fromtimestamp(starts_at, UTC):%Y-%m-%d %H:%M} UTC" if starts_at else ""


def name_form(cup: Cup, lang: Language) -> Form:
    fields = (
        Field("name", lang.tr("Name"), cup.plan.name, longest=LONGEST_NAME, required=False),
        Field("start", lang.tr("Start time"), start_as_typed(cup), "2h · 20:00 · 2030-01-31 20:00", required=False),
    )
    return Form(lang.tr("Name and start time"), routes.CUP_NAME(cup.id), fields)


def role_screen(role: int | None, spots: Spots, lang: Language) -> Screen:
    select = EntitySelect(lang.tr("Role"), routes.CUP_ROLE(), least=0, of="role", chosen=(role,) if role else ())
    return screen(
        heading(lang.tr("Who may organise cups")),
        lang.tr("Anyone with the **Manage Events** permission, and anyone with this role."),
        select,
        spots.back_to_admin(lang),
    )


def _back(cup: Cup, lang: Language) -> Button:
    return Button(lang.tr("Back"), routes.CUP_BACK(cup.id))
