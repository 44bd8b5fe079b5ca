"""How to reach whoever runs the bot."""

import re
from dataclasses import dataclass

from bot.i18n import Language
from bot.ui.text import lines, small


@dataclass(frozen=True)
class Operator:
    """Each is empty unless it is set."""

    contact: str
    privacy_url: str

    def lines(self, lang: Language) -> str:
        contact = f"<{self.contact}>" if re.fullmatch(r"https?://\S+", self.contact) else f"`{self.contact}`"
        return small(
            lines(
                self.contact and lang.tr("To report a problem: {contact}", contact=contact),
                self.privacy_url and lang.tr("Privacy policy: {address}", address=f"<{self.privacy_url}>"),
            )
        )
