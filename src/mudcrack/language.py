"""The language that texts come out in. Each text that a player sees or hears is a whole sentence, sent through here.

The functions have gettext's names, so that Babel finds the texts. They also fill in the named fields.
"""

import json
import re
from collections.abc import Callable
from gettext import c2py

LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "pl": "Polski",
    "pt": "Português",
    "ru": "Русский",
    "ja": "日本語",
    "zh": "简体中文",
}
CONTEXT_END = "\x04"  # as in gettext's own files

_forms: dict[str, list[str]] = {}
_plural_form: Callable[[int], int] = int


def use_catalogue(catalogue: str) -> None:
    """One that `site.catalogues` has compiled, or nothing for English."""
    global _forms, _plural_form
    fields = json.loads(catalogue or '{"messages": {}, "plural": "n != 1"}')
    _forms, _plural_form = fields["messages"], c2py(fields["plural"])


def translated(message: str) -> str:
    """For a text that has no fields, so that braces in it mean nothing."""
    return _forms.get(message, [message])[0]


def _(message: str, /, **fields: object) -> str:
    return translated(message).format(**fields)


def ngettext(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """The number is the field `{count}`."""
    text = _forms[singular][_plural_form(count)] if singular in _forms else singular if count == 1 else plural
    return text.format(count=count, **fields)


def pgettext(context: str, message: str, /, **fields: object) -> str:
    """For a short text that means different things in different places."""
    return _forms.get(context + CONTEXT_END + message, [message])[0].format(**fields)


def sentences(*texts: str) -> str:
    """Whole ones, in a row. Babel cannot find a text within an f-string. No space follows an ideographic stop."""
    return re.sub("(?<=[\u3002\uff01\uff1f]) ", "", " ".join(filter(None, texts)))


def N_(message: str) -> str:  # noqa: N802 (gettext's name)
    """Marks a text in a table, which is passed to `_` when it is shown."""
    return message
