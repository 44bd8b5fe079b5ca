"""The ids of the controls of invitations."""

from bot.ui.route import Flag, GameKey, Route, ShownHash, TableId

InvitationId = int

JOIN_FROM_POST = Route[TableId, ShownHash]("joinnow")
REMATCH = Route[TableId]("rematch")
FIND_A_RIVAL = Route[GameKey]("rival")
ACCEPT = Route[InvitationId, ShownHash]("accept")
FIRST_HAND = Route[TableId]("begun")
DECLINE = Route[InvitationId]("decline")
WITHDRAW = Route[InvitationId]("withdraw")
CHALLENGE_OPTIONS = Route[InvitationId]("terms")
CHALLENGE_GAME = Route[InvitationId]("termsgame")
CHALLENGE_PACE = Route[InvitationId]("termspace")
ACCEPT_REMATCH = Route[InvitationId]("again")
GO_ON = Route[InvitationId]("goon")
INVITE = Route[TableId]("invite")
INVITE_CHOSEN = Route[TableId]("invited")
ASK_TO_HAND_OVER = Route[TableId]("handover")
HAND_OVER = Route[TableId]("offerseat")
TAKE_OVER = Route[InvitationId]("takeover")
NAME_ROLE = Route[()]("role")
MAKE_ROLE = Route[()]("makerole")
NO_ROLE = Route[()]("norole")
TAKE_ROLE = Route[Flag]("wantgames")
