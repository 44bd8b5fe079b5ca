"""The ids of the controls of rules and lessons."""

from bot.ui.route import Action, GameKey, PageNumber, Route, TableId

RULES = Route[GameKey, TableId]("rules")
RULES_PAGE = Route[GameKey, TableId, PageNumber]("page")
LEARN = Route[GameKey]("learn")
WHICH_LESSON = Route[()]("lessons")
LESSON = Route[GameKey, PageNumber, Action]("lesson")
