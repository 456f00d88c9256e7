import re
from typing import get_args

from mudcrack.app.ui.icons import Icon
from mudcrack.resources import PACKAGE, WEB
from mudcrack.site.icons import icon_sprite


def test_the_sprite_draws_each_icon_that_is_named_and_no_other():
    page = (WEB / "index.html").read_text(encoding="utf-8")
    drawn = re.findall(r'<symbol id="icon-([\w-]+)" viewBox="0 0 24 24"><(?!/)', icon_sprite(page))
    assert set(drawn) == {*get_args(Icon), *re.findall(r'href="#icon-(.+?)"', page)}


def test_each_icon_that_python_may_ask_for_is_used():
    sources = [path.read_text(encoding="utf-8") for path in (PACKAGE / "app").rglob("*.py") if path.name != "icons.py"]
    assert [name for name in get_args(Icon) if not any(f'"{name}"' in source for source in sources)] == []
