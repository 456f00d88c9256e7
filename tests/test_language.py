from datetime import date

import pytest
from babel.dates import format_date
from babel.messages import Catalog
from babel.numbers import format_decimal, format_percent

from mudcrack import language
from mudcrack.language import LANGUAGES, _, chance_text, date_text, ngettext, number, percent, use_catalogue
from mudcrack.site.catalogues import compiled

SUNDAY = date(2027, 1, 31)


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    use_catalogue("")


def speak(code, **translations):
    catalogue = Catalog(code)
    for english, forms in translations.values():
        catalogue.add(english, forms)
    use_catalogue(compiled(catalogue))


@pytest.mark.parametrize("code", LANGUAGES)
def test_numbers_and_dates_are_written_as_babel_writes_them(code):
    locale = "en_GB" if code == "en" else code
    if code != "en":
        speak(code)
    for value in (0, 0.5, 12.25, 3.0, 999, 10_000, 1_234_567.5):
        assert number(value) == format_decimal(value, locale=locale)
    assert percent(0.634) == format_percent(0.634, locale=locale)
    for day in (date(2028, month, 2 * month) for month in range(1, 13)):
        assert date_text(day) == format_date(day, "long", locale)
        assert language.weekday_initial(day) == format_date(day, "ccccc", locale)


def test_a_texts_fields_take_the_readers_form_by_themselves():
    speak("de")
    assert _("{seconds} s, {day}", seconds=0.5, day=SUNDAY) == "0,5 s, 31. Januar 2027"
    assert ngettext("{count} letter", "{count} letters", 10_000) == "10.000 letters"


def test_a_rating_or_a_seed_is_not_grouped():
    assert _("{rating} on {seed}", rating=2035, seed="255280376697") == "2035 on 255280376697"


def test_a_date_can_go_without_its_year():
    speak("pl")
    assert date_text(SUNDAY, with_year=False) == "31 stycznia"


def test_a_count_chooses_its_languages_plural_form():
    speak("pl", moves=(("{count} move", "{count} moves"), ("{count} ruch", "{count} ruchy", "{count} ruchów")))
    said = [ngettext("{count} move", "{count} moves", count) for count in (1, 22, 5)]
    assert said == ["1 ruch", "22 ruchy", "5 ruchów"]


def test_an_estimate_never_reads_as_a_certainty():
    assert [chance_text(chance) for chance in (0.0001, 0.634, 0.9999)] == ["1%", "63%", "99%"]
