"""The translations in `locale/`, compiled for the page. Python and the shim read the same JSON."""

import json
from collections.abc import Iterable
from pathlib import Path
from string import Formatter

from babel.messages import Catalog
from babel.messages.pofile import PoFileError, read_po

from mudcrack.errors import MudcrackError, quoted
from mudcrack.language import CONTEXT_END, LANGUAGES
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
    return json.dumps({"plural": catalogue.plural_expr, "messages": messages}, ensure_ascii=False)


def as_forms(text: str | Iterable[str]) -> list[str]:
    return [text] if isinstance(text, str) else list(text)


def fields_in(forms: list[str]) -> set[str]:
    try:
        return {field for form in forms for _, field, _, _ in Formatter().parse(form) if field is not None}
    except ValueError:
        raise MudcrackError(f"the braces in {quoted(forms[0])} do not match") from None
