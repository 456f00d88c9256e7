"""Finds every text that a player sees or hears. Run as a program, it brings the catalogues into line with them."""

from collections.abc import Iterator
from html.parser import HTMLParser
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from mudcrack.course.files import course_studies
from mudcrack.files import write_whole
from mudcrack.game.exercise import texts
from mudcrack.resources import PACKAGE, WEB
from mudcrack.site.catalogues import catalogue_paths, read_catalogue

_UNTRANSLATED = ("script", "style", "title", "text", "noscript", "h1")


class _PageTexts(HTMLParser):
    """As `platform/language.js` finds them: each run of text, and each label."""

    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []
        self._within = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._within = self._within or (tag if tag in _UNTRANSLATED else "")
        self.texts += [value for name, value in attrs if name == "aria-label" and value]

    def handle_endtag(self, tag: str) -> None:
        self._within = "" if tag == self._within else self._within

    def handle_data(self, data: str) -> None:
        if not self._within and "{{" not in data and any(map(str.isalpha, data)):
            self.texts.append(" ".join(data.split()))


def template() -> Catalog:
    found = Catalog(project="Mudcrack Y", fuzzy=False)
    page = _PageTexts()
    page.feed((WEB / "index.html").read_text(encoding="utf-8"))
    for text in page.texts:
        found.add(text)
    for method, paths in (("javascript", WEB.rglob("*.js")), ("python", PACKAGE.rglob("*.py"))):
        for path in sorted(paths):
            for _line, message, comments, context in extract_from_file(
                method, path, comment_tags=["Translators:"], strip_comment_tags=True
            ):
                found.add(message, auto_comments=comments, context=context)
    for text in filter(None, _course_texts()):
        found.add(text)
    return found


def _course_texts() -> Iterator[str]:
    for study in course_studies().values():
        yield study.title
        for chapter in study.chapters:
            yield from texts(chapter)


def update_catalogue(path: Path, wanted: Catalog) -> None:
    """New texts are added empty, and old ones dropped. One whose plural has changed is marked fuzzy."""
    catalogue, content = read_catalogue(path), BytesIO()
    catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
    write_po(content, catalogue, width=0, ignore_obsolete=True)
    write_whole(path, content.getvalue())


if __name__ == "__main__":
    all_texts = template()
    for catalogue_path in catalogue_paths().values():
        update_catalogue(catalogue_path, all_texts)
