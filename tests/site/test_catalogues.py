from gettext import c2py

import pytest
from babel.messages import Catalog
from support.pseudo_locale import all_texts

from mudcrack.errors import MudcrackError
from mudcrack.site.catalogues import as_forms, catalogue_paths, compiled, fields_in, read_catalogue
from mudcrack.site.texts import update_catalogue

OLD_CATALOGUE = """\
# Model-made.
msgid ""
msgstr ""
"Language: pl\\n"
"Content-Type: text/plain; charset=utf-8\\n"

msgid "Gone"
msgstr "Nie ma"

msgid "Kept"
msgstr "Zostaje"

msgid "{count} day"
msgstr "{count} dzień"
"""


def by_key(catalogue):
    return {(message.context, message.id): message for message in catalogue if message.id}


def faults_of(catalogue, wanted):
    """Each with its English text."""
    found, plural_form = by_key(catalogue), c2py(catalogue.plural_expr)
    # Only a form that serves the number 1 alone may spell it out.
    counted = {plural_form(count) for count in range(200) if count != 1}
    yield from (("obsolete", key) for key in [*catalogue.obsolete, *found.keys() - by_key(wanted).keys()])
    for key, english in by_key(wanted).items():
        forms = as_forms(found[key].string) if key in found else [""]
        fields = fields_in(as_forms(english.id))
        if not all(forms):
            yield "missing", key
        elif found[key].fuzzy:
            yield "fuzzy", key
        elif len(forms) != (catalogue.num_plurals if english.pluralizable else 1):
            yield "plural forms", key
        else:
            for number, form in enumerate(forms):
                optional = {"count"} if english.pluralizable and number not in counted else set()
                if fields_in([form]) | optional != fields | optional:
                    yield "fields", key


@pytest.mark.parametrize("language", catalogue_paths())
def test_a_catalogue_has_every_text_of_the_source_and_the_course_and_no_other(language):
    assert list(faults_of(read_catalogue(catalogue_paths()[language]), all_texts())) == []


@pytest.mark.parametrize(
    ("forms", "flags", "faults"),
    [
        (("{count} {who}",) * 3, (), []),
        (("{count} {who}", "", "{count} {who}"), (), ["missing"]),
        (("{count} {who}",) * 3, ("fuzzy",), ["fuzzy"]),
        (("{count} {who}",) * 2, (), ["plural forms"]),
        (("{who}", "{count} {who}", "{count} {who}"), (), ["fields"]),  # the first form serves 21 too
    ],
)
def test_each_kind_of_fault_in_a_catalogue_is_found(forms, flags, faults):
    wanted, russian, english = Catalog(), Catalog("ru"), ("a move by {who}", "{count} moves by {who}")
    wanted.add(english)
    russian.add(english, forms, flags=flags)
    assert [fault for fault, _ in faults_of(russian, wanted)] == faults


def test_a_translation_with_an_unknown_field_is_refused_by_name():
    german = Catalog("de")
    german.add("Hello {name}", "Hallo {nam}")
    with pytest.raises(MudcrackError, match="nam"):
        compiled(german)


def test_an_update_keeps_translations_drops_old_texts_and_leaves_changed_ones_to_be_done(tmp_path):
    path, wanted = tmp_path / "pl.po", Catalog()
    path.write_text(OLD_CATALOGUE, encoding="utf-8")
    for text in ("New", "Kept", ("{count} day", "{count} days")):
        wanted.add(text)
    update_catalogue(path, wanted)
    once, catalogue = path.read_bytes(), read_catalogue(path)
    assert once.startswith(b"# Model-made.")
    assert catalogue["Kept"].string == "Zostaje"
    assert [key[1] for _, key in faults_of(catalogue, wanted)] == ["New", ("{count} day", "{count} days")]
    update_catalogue(path, wanted)
    assert path.read_bytes() == once
