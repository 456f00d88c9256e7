"""The shape of the project, and its promises."""

import ast
import doctest
import re
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from support import view_types

import mudcrack

ROOT = Path(__file__).parents[1]
LAYERS = "board game engine coach picture puzzles progress course app arena training site cli".split()  # noqa: SIM905


APP_LAYERS = "terms keeping protocol thinking ui session doors modes dialogs controller screen returning page".split()  # noqa: SIM905


def folders_imported(source, within="mudcrack."):
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            names += [package + alias.name for alias in node.names]
    return {name.removeprefix(within).split(".")[0] for name in names if name.startswith(within)}


@pytest.mark.parametrize(
    "source", ["import mudcrack.cli.main", "from mudcrack import cli", "from mudcrack.cli import x"]
)
def test_every_form_of_import_is_seen(source):
    assert folders_imported(source) == {"cli"}


def test_each_folder_imports_only_from_those_before_it():
    package = ROOT / "src" / "mudcrack"
    assert {path.parent.name for path in package.glob("*/*.py")} == set(LAYERS)
    for index, layer in enumerate(LAYERS):
        for path in (package / layer).rglob("*.py"):
            assert folders_imported(path.read_bytes()).isdisjoint(LAYERS[index + 1 :]), path


def test_each_part_of_the_app_imports_only_from_those_before_it():
    app = ROOT / "src" / "mudcrack" / "app"
    for path in set(app.rglob("*.py")) - {app / "__init__.py"}:
        later = APP_LAYERS[APP_LAYERS.index(path.relative_to(app).parts[0].removesuffix(".py")) + 1 :]
        assert folders_imported(path.read_bytes(), "mudcrack.app.").isdisjoint(later), path


def test_the_views_types_in_javascript_are_pythons():
    assert view_types.TARGET.read_text(encoding="utf-8") == view_types.declarations(), "run python build.py types"


def test_the_public_api_keeps_its_names():
    names = "Engine Game Ginny Limit MudcrackError Record graph_arrays match open_board read_game solve write_game"
    assert set(mudcrack.__all__) >= set(names.split())
    assert all(callable(getattr(mudcrack, name)) for name in mudcrack.__all__)


def test_a_game_draws_itself_in_a_notebook():
    assert "stone black" in mudcrack.Game(mudcrack.open_board(4711)).play("e7")._repr_svg_()


@pytest.mark.parametrize(
    ("platform", "machine", "kernel", "last_python"),
    [
        ("linux", "x86_64", "#1 SMP", 14),
        ("win32", "AMD64", "10.0.26100", 14),
        ("darwin", "arm64", "Darwin Kernel Version 24.1.0", 14),
        ("darwin", "arm64", "Darwin Kernel Version 22.6.0", 13),
        ("darwin", "x86_64", "Darwin Kernel Version 24.1.0", 13),
        ("darwin", "x86_64", "Darwin Kernel Version 21.6.0", 0),
    ],
)
def test_onnxruntime_is_asked_for_just_where_it_has_a_wheel(platform, machine, kernel, last_python):
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    [marker] = [Requirement(text).marker for text in listed if text.startswith("onnxruntime")]
    system = {"sys_platform": platform, "platform_machine": machine, "platform_version": kernel}
    for minor in range(11, 16):
        assert marker.evaluate(system | {"python_version": f"3.{minor}"}) == (minor <= last_python)


def test_the_examples_in_the_docs_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, attempted = doctest.testfile(str(ROOT / "docs" / "library.md"), module_relative=False, encoding="utf-8")
    assert failed == 0
    assert attempted > 10


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))], ids=lambda it: it.name)
def test_links_between_the_docs_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)
