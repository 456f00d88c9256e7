"""The first node of one game's SGF, read and changed without parsing the rest."""

import re
from collections.abc import Container, Iterator, Mapping

from sgfmill.sgf_grammar import simpletext_value

from mudcrack.game.sgf_syntax import escaped

_PROPERTY = re.compile(r"\s*([A-Za-z]+)\s*\[((?:[^\\\]]++|\\.)*+)\](?:\s*\[(?:[^\\\]]++|\\.)*+\])*+", re.DOTALL)


def root_values(sgf: str) -> dict[str, str]:
    return {found[1]: simpletext_value(found[2].encode(errors="replace")).decode() for found in _properties(sgf)}


def with_root(sgf: str, dropped: Container[str] = (), added: Mapping[str, str] | None = None) -> str:
    known, start = list(_properties(sgf)), sgf.index(";") + 1
    kept = (found[0] for found in known if found[1] not in dropped)
    new = (f"{name}[{escaped(value)[0].decode()}]" for name, value in (added or {}).items() if value)
    return "".join([sgf[:start], *kept, *new, sgf[known[-1].end() if known else start :]])


def _properties(sgf: str) -> Iterator[re.Match[str]]:
    at = sgf.index(";") + 1
    while found := _PROPERTY.match(sgf, at):
        yield found
        at = found.end()
