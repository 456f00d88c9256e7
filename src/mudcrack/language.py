"""The language that texts come out in. Each text that a player sees or hears is a whole sentence, sent through here.

The functions have gettext's names, so that Babel finds the texts. They also fill in the named fields, with
numbers and dates in the reader's form.
"""

import json
import re
from collections.abc import Callable
from datetime import date
from gettext import c2py
from typing import NamedTuple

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

_MONTHS = "January February March April May June July August September October November December"
_LEAST_GROUPED = 10_000  # so that a year, a rating and a puzzle's number stay plain


class Customs(NamedTuple):
    """How a language writes numbers and dates. `site.catalogues` takes them from Babel, which the page lacks."""

    decimal: str
    group: str
    percent: str  # with the field {number}
    dates: list[str]  # for each month, with the fields {day} and {year}
    days: list[str]  # the same without the year
    initials: list[str]  # of the weekdays, from Monday


_ENGLISH = Customs(
    decimal=".",
    group=",",
    percent="{number}%",
    dates=[f"{{day}} {month} {{year}}" for month in _MONTHS.split()],
    days=[f"{{day}} {month}" for month in _MONTHS.split()],
    initials=list("MTWTFSS"),
)

_forms: dict[str, list[str]] = {}
_plural_form: Callable[[int], int] = int
_customs = _ENGLISH


def use_catalogue(catalogue: str) -> None:
    """One that `site.catalogues` has compiled, or nothing for English."""
    global _forms, _plural_form, _customs
    fields = json.loads(catalogue or '{"messages": {}, "plural": "n != 1"}')
    _forms, _plural_form = fields["messages"], c2py(fields["plural"])
    _customs = Customs(**fields["customs"]) if catalogue else _ENGLISH


def translated(message: str) -> str:
    """For a text that has no fields, so that braces in it mean nothing."""
    return _forms.get(message, [message])[0]


def _(message: str, /, **fields: object) -> str:
    return _filled(translated(message), fields)


def ngettext(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """The number is the field `{count}`."""
    text = _forms[singular][_plural_form(count)] if singular in _forms else singular if count == 1 else plural
    return _filled(text, {"count": count, **fields})


def pgettext(context: str, message: str, /, **fields: object) -> str:
    """For a short text that means different things in different places."""
    return _filled(_forms.get(context + CONTEXT_END + message, [message])[0], fields)


def _filled(text: str, fields: dict[str, object]) -> str:
    return text.format_map({name: _in_readers_form(value) for name, value in fields.items()})


def _in_readers_form(value: object) -> object:
    if isinstance(value, date):
        return date_text(value)
    return number(value) if isinstance(value, int | float) else value


def number(value: float) -> str:
    """With as many decimals as it has: round it first."""
    plain = f"{value:,}" if abs(value) >= _LEAST_GROUPED else f"{value}"
    return plain.removesuffix(".0").translate({ord("."): _customs.decimal, ord(","): _customs.group})


def percent(share: float) -> str:
    return _customs.percent.format(number=round(100 * share))


def chance_text(chance: float) -> str:
    """An estimate never reads as 0% or 100%: those are for proofs."""
    return percent(min(0.99, max(0.01, chance)))


def date_text(day: date, *, with_year: bool = True) -> str:
    return (_customs.dates if with_year else _customs.days)[day.month - 1].format(day=day.day, year=day.year)


def weekday_initial(day: date) -> str:
    return _customs.initials[day.weekday()]


def sentences(*texts: str) -> str:
    """Whole ones, in a row. Babel cannot find a text within an f-string. No space follows an ideographic stop."""
    return re.sub("(?<=[\u3002\uff01\uff1f]) ", "", " ".join(filter(None, texts)))


def N_(message: str) -> str:  # noqa: N802 (gettext's name)
    """Marks a text in a table, which is passed to `_` when it is shown."""
    return message
