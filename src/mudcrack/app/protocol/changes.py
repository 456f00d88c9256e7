"""What must be sent for the shim to have a view, given the one before. All the diffing is here."""

from mudcrack.app.protocol.view import View, ViewChanges
from mudcrack.picture.markup import Element

_UNCHANGED = Element("", {}, "")


def changes(view: View, before: View | None) -> ViewChanges:
    if not before:
        return dict(view)
    changed = {part: value for part, value in view.items() if value != before.get(part)}
    if "board" in changed:
        changed["board"] = _abridged(view["board"], before["board"])
    return changed


def _abridged(elements: list[Element], before: list[Element]) -> list[Element]:
    """An element with no tag stands for each that is as it was, in the same place."""
    short = list(elements)
    for index, (new, old) in enumerate(zip(elements, before, strict=False)):
        if new == old:
            short[index] = _UNCHANGED
        elif isinstance(new.children, list) and isinstance(old.children, list):
            short[index] = new._replace(children=_abridged(new.children, old.children))
    return short
