"""Plugs invitations into the core."""

from dataclasses import dataclass

from bot.features.invitations import routes, store
from bot.features.invitations.screens.inviting import hand_over_button, invite_button, rival_button
from bot.features.invitations.services.challenges import Challenges
from bot.features.invitations.services.games_role import GamesRole
from bot.features.invitations.services.invitations import Invitations
from bot.features.invitations.services.limits import limits_on
from bot.features.invitations.services.rematches import Rematches, count_wins
from bot.features.invitations.services.table_invitations import TableInvitations
from bot.tables.core import Core
from bot.tables.screens.result import rematch_button


@dataclass(frozen=True)
class InvitationServices:
    invitations: Invitations
    challenges: Challenges
    to_tables: TableInvitations
    rematches: Rematches
    role: GamesRole


def setup(core: Core) -> InvitationServices:
    database, repository, clock = core.database, core.repository, core.clock
    invitations = Invitations(database, core.posts, core.admission, core.scheduler, clock)
    repository.on_seating(count_wins)
    repository.on_sitting_down(invitations.withdraw_live_offers)
    core.admission.let_in(store.is_invited)

    core.admission.bar_hooks.append(invitations.withdraw_barred)
    core.owned.of_a_person.append(store.PERSONAL_ROWS)
    core.owned.features_of_a_server.append("invitations")
    core.owned.withdrawals.append(invitations.withdraw)
    core.kept_limits.register(limits_on)

    core.spots.in_lobby.add(invite_button)
    core.spots.in_more.add(hand_over_button)
    core.spots.find_rival.add(rival_button)
    core.spots.rematch.add(lambda table, lang: rematch_button(table, routes.REMATCH(table.id), lang))
    return InvitationServices(
        invitations,
        Challenges(database, invitations, core.opener, core.games, core.find_venue, clock),
        TableInvitations(database, repository, invitations, core.lobbies, core.limits, core.admission, clock),
        Rematches(database, repository, invitations, core.lobbies, core.opener, core.limits, core.find_venue, clock),
        GamesRole(core.servers),
    )
