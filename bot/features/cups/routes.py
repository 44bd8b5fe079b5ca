"""The ids of the controls of cups."""

from bot.ui.route import PageNumber, Route, ShownHash, Tag, UserId

CupId = int
Round = int
Slot = int
Seed = int

CUP_LIST = Route[()]("cup-list")
CUP_ENTER = Route[CupId, ShownHash]("cup-enter")
CUP_AGREE = Route[CupId, ShownHash]("cup-agree")
CUP_PARTNER = Route[CupId, ShownHash]("cup-partner")
CUP_WITHDRAW_ENTRY = Route[CupId]("cup-withdraw-entry")
CUP_START = Route[CupId]("cup-start")
CUP_START_ANYWAY = Route[CupId]("cup-start-anyway")
CUP_READY = Route[CupId, int]("cup-ready")
CUP_ASK_TO_WITHDRAW = Route[CupId]("cup-ask-to-withdraw")
CUP_WITHDRAW = Route[CupId]("cup-withdraw")
CUP_RESULTS = Route[CupId]("cup-results")
CUP_PAGE = Route[CupId, PageNumber]("cup-page")
CUP_ORGANISE = Route[CupId]("cup-organise")
CUP_BACK = Route[CupId]("cup-back")
CUP_OPTION = Route[CupId, str]("cup-option")
CUP_RULE = Route[CupId, str]("cup-rule")
CUP_ASK_FOR_NAME = Route[CupId]("cup-ask-for-name")
CUP_NAME = Route[CupId]("cup-name")
CUP_ASK_FOR_START = Route[CupId]("cup-ask-for-start")
CUP_LOCAL_TIME = Route[CupId]("cup-local-time")
CUP_START_CHOSEN = Route[CupId, Tag, str]("cup-start-chosen")
CUP_START_AT = Route[CupId, int]("cup-start-at")
CUP_ENTRANTS = Route[CupId]("cup-entrants")
CUP_ENTRANT = Route[CupId, Tag]("cup-entrant")
CUP_ENTRANT_PAGE = Route[CupId, UserId, PageNumber]("cup-entrant-page")
CUP_EXTEND = Route[CupId]("cup-extend")
# Each of these three asks first. It acts only if its hash names the effects that it would have now.
CUP_AWARD = Route[CupId, Round, Slot, Seed, ShownHash]("cup-award")
CUP_REPLAY = Route[CupId, Round, Slot, ShownHash]("cup-replay")
CUP_REMOVE = Route[CupId, UserId, ShownHash]("cup-remove")
CUP_ASK_TO_CANCEL = Route[CupId]("cup-ask-to-cancel")
CUP_CANCEL = Route[CupId]("cup-cancel")
CUP_ROLE = Route[()]("cup-role")
