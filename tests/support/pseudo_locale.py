"""A language in which every text of the catalogue is written in Greek letters, so that any other stands out."""

import re
from copy import deepcopy
from functools import cache

from mudcrack.game.opponents import Opponent
from mudcrack.language import LANGUAGES
from mudcrack.site.catalogues import compiled
from mudcrack.site.texts import template

_NAMES = [opponent.called for opponent in Opponent] + list(LANGUAGES.values())
_SAME_IN_ANY_LANGUAGE = re.compile("|".join([*_NAMES, r"\d+:regular", "regular", "bent"]))
_SPOKEN_ATTRIBUTES = ("aria-label", "title", "placeholder", "data-text")
all_texts = cache(template)


def in_greek(text):
    return re.sub(r"(\{\w+\})|[A-Za-z]", lambda found: found[1] or "λ", text)


@cache
def pseudo_catalogue():
    catalogue = deepcopy(all_texts())
    catalogue.locale = "el"
    for message in filter(lambda message: message.id, catalogue):
        message.string = tuple(map(in_greek, message.id)) if message.pluralizable else in_greek(message.id)
    return compiled(catalogue)


def untranslated(tab):
    """All that is shown or spoken with a word in Latin letters in it."""
    trees = [
        part for part, value in tab.view.items() if isinstance(value, list) and all(len(tree) == 3 for tree in value)
    ]
    texts = [tab.view[part] for part in ("status", "warning")] + [tab.scene.spoken, tab.report["search"]]
    for _, attributes, children in tab.elements(*trees):
        texts += [attributes.get(name, "") for name in _SPOKEN_ATTRIBUTES] + [children] * isinstance(children, str)
    return [text for text in texts if re.search("[A-Za-z]{3}", _SAME_IN_ANY_LANGUAGE.sub("", text))]
