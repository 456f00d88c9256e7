"""The language that texts come out in. Each text that a player sees or hears is a whole sentence, sent through here.

The functions have gettext's names, so that Babel finds the texts. They also fill in the named fields.
"""

from gettext import NullTranslations

_catalogue = NullTranslations()


def use_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def _(message: str, /, **fields: object) -> str:
    return _catalogue.gettext(message).format(**fields)


def ngettext(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """The number is the field `{count}`."""
    return _catalogue.ngettext(singular, plural, count).format(count=count, **fields)


def pgettext(context: str, message: str, /, **fields: object) -> str:
    """For a short text that means different things in different places."""
    return _catalogue.pgettext(context, message).format(**fields)


def N_(message: str) -> str:  # noqa: N802 (gettext's name)
    """Marks a text in a table, which is passed to `_` when it is shown."""
    return message
