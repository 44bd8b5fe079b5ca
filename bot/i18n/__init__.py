"""Words in a reader's language: gettext for sentences, and Babel for plurals, lists, numbers and dates."""

from bot.i18n.language import ENGLISH, Language
from bot.message import AllOf, AnyOf, Message, msg, nmsg

__all__ = ["ENGLISH", "AllOf", "AnyOf", "Language", "Message", "msg", "nmsg"]
