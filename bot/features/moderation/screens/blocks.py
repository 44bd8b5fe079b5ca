"""The page of `/settings` on which a person blocks and unblocks others."""

from collections.abc import Sequence

from bot.features.moderation import routes
from bot.features.moderation.model import Block
from bot.features.moderation.services.blocks import MOST_BLOCKS
from bot.i18n import Language
from bot.tables.screens.spots import Spots
from bot.ui.controls import Button, Choice, EntitySelect, Select
from bot.ui.screen import Screen, screen
from bot.ui.text import called, escaped, heading, lines, small


def blocks_button(lang: Language) -> Button:
    return Button(lang.tr("Block"), routes.BLOCKS())


def blocks_screen(blocks: Sequence[Block], in_server: bool, spots: Spots, lang: Language) -> Screen:
    """Discord lists people to choose from only in a server."""
    names = lang.all_of(escaped(called(block.name, lang)) for block in blocks)
    choices = [Choice(called(block.name, lang), str(block.id)) for block in blocks]
    has_room = len(blocks) < MOST_BLOCKS
    return screen(
        heading(lang.tr("Block someone")),
        lines(
            lang.tr(
                "Whoever you block cannot invite you, join your table or be paired with you, except in a cup. "
                "I do not tell them. A table that you already share goes on."
            ),
            lang.tr("**Blocked:** {names}", names=names) if blocks else "",
            "" if in_server else small(lang.tr("To block someone, type `/settings` in a server that they are in.")),
        ),
        EntitySelect(lang.tr("Block someone"), routes.BLOCK()) if in_server and has_room else None,
        Select(lang.tr("Unblock someone"), routes.UNBLOCK(), choices) if blocks else None,
        spots.back_to_settings(lang),
    )
