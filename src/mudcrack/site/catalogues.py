"""The translations in `locale/`, compiled for the page. Python and the shim read the same JSON."""

import json
from collections.abc import Iterable
from datetime import date
from pathlib import Path
from string import Formatter

from babel import Locale
from babel.dates import format_date
from babel.messages import Catalog
from babel.messages.pofile import PoFileError, read_po
from babel.numbers import format_percent, get_decimal_symbol, get_group_symbol

from mudcrack.errors import MudcrackError, quoted
from mudcrack.language import CONTEXT_END, LANGUAGES, Customs
from mudcrack.resources import PACKAGE

LOCALE = PACKAGE / "locale"


def catalogue_paths() -> dict[str, Path]:
    return {language: LOCALE / f"{language}.po" for language in LANGUAGES if language != "en"}


def read_catalogue(path: Path) -> Catalog:
    try:
        with path.open("rb") as file:
            return read_po(file, abort_invalid=True)
    except (PoFileError, UnicodeError) as error:
        raise MudcrackError(f"{path.name} cannot be read: {error}") from None


def compiled(catalogue: Catalog) -> str:
    """A text that is missing or marked fuzzy is left out, and so stays English."""
    messages = {}
    for message in catalogue:
        ids, forms = as_forms(message.id), as_forms(message.string or "")
        if not (ids[0] and all(forms)) or message.fuzzy:
            continue
        if unknown := fields_in(forms) - fields_in(ids):
            raise MudcrackError(
                f"{catalogue.locale}.po: the translation of {quoted(ids[0])} has no field {quoted(min(unknown))}"
            )
        messages[f"{message.context}{CONTEXT_END}{ids[0]}" if message.context else ids[0]] = forms
    customs = _customs(Locale.parse(catalogue.locale))._asdict()
    return json.dumps({"plural": catalogue.plural_expr, "customs": customs, "messages": messages}, ensure_ascii=False)


def _customs(locale: Locale) -> Customs:
    """Babel writes a sample of each, and its figures then give way to fields."""

    def by_month(pattern: object) -> list[str]:
        samples = (format_date(date(1999, month, 28), str(pattern), locale) for month in range(1, 13))
        return [sample.replace("1999", "{year}").replace("28", "{day}") for sample in samples]

    return Customs(
        decimal=get_decimal_symbol(locale),
        group=get_group_symbol(locale),
        percent=format_percent(0.5, locale=locale).replace("50", "{number}"),
        dates=by_month("long"),
        days=by_month(locale.datetime_skeletons["MMMMd"]),
        initials=[locale.days["stand-alone"]["narrow"][weekday] for weekday in range(7)],
    )


def as_forms(text: str | Iterable[str]) -> list[str]:
    return [text] if isinstance(text, str) else list(text)


def fields_in(forms: list[str]) -> set[str]:
    try:
        return {field for form in forms for _, field, _, _ in Formatter().parse(form) if field is not None}
    except ValueError:
        raise MudcrackError(f"the braces in {quoted(forms[0])} do not match") from None
