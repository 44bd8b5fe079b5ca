"""A `.po` file as gettext's translations. It is read as it is, so there is no step that compiles it."""

import logging
from gettext import NullTranslations, c2py
from string import Formatter
from typing import IO

from babel.messages import Message as Entry
from babel.messages.pofile import read_po
from typing_extensions import override

log = logging.getLogger(__name__)


class PoCatalogue(NullTranslations):
    """A translation that is missing or broken gives way to English, and is logged once."""

    def __init__(self, code: str, file: IO[bytes]) -> None:
        super().__init__()
        entries = read_po(file, abort_invalid=True)
        self._code, self._form_for = code, c2py(entries.plural_expr)
        self._forms = {
            _forms(entry.id)[0]: _forms(entry.string)
            for entry in entries
            if entry.id and not fault_in(entry, entries.num_plurals)
        }
        self._logged: set[str] = set()

    @override
    def gettext(self, message: str) -> str:
        return self._translated(message, 0) or message

    @override
    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self._translated(msgid1, self._form_for(n)) or super().ngettext(msgid1, msgid2, n)

    def _translated(self, template: str, form: int) -> str | None:
        if form < len(forms := self._forms.get(template, ())):
            return forms[form]
        if template not in self._logged:
            self._logged.add(template)
            log.warning("%s.po has no usable translation of %r, so it is shown in English", self._code, template)
        return None


def fault_in(entry: Entry, plural_forms: int) -> str | None:
    """Returns why a translation cannot be used, if it cannot."""
    forms = _forms(entry.string)
    if not all(forms) or entry.fuzzy:
        return "it is missing, or marked fuzzy"
    if len(forms) != (plural_forms if entry.pluralizable else 1):
        return "it has the wrong number of plural forms"
    wanted = places(_forms(entry.id)[-1])
    count = {"n"} if entry.pluralizable else set()
    try:
        if any(places(form) - count != wanted - count for form in forms) or not wanted <= places(forms[-1]):
            return f"its places are not {sorted(wanted)}"
    except ValueError:
        return "it has an unmatched brace"
    return None


def places(template: str) -> set[str]:
    """Returns each `{place}`, with any conversion or format that follows its name. Raises `ValueError`."""
    parts = Formatter().parse(template)
    return {f"{name}{conversion or ''}{spec or ''}" for _, name, spec, conversion in parts if name is not None}


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)
