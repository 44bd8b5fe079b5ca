"""The ids of the controls of a review."""

from bot.ui.route import PageNumber, Route, TableId

REVIEW = Route[TableId]("review")
MOMENT = Route[TableId, PageNumber]("moment")
REVIEW_SUMMARY = Route[TableId]("summary")
TRY_AGAIN = Route[TableId, PageNumber]("retry")
TRY_MOVE = Route[TableId, PageNumber]("retried")
SHOW_ANSWER = Route[TableId, PageNumber]("solution")
