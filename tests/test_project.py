"""The shape of the project, and its promises."""

import ast
import doctest
import re
from pathlib import Path

import mudcrack

ROOT = Path(__file__).parents[1]
LAYERS = ["board", "game", "engine", "picture", "app", "arena", "training", "site", "dev", "bench", "cli"]


def test_each_folder_imports_only_from_those_before_it():
    package = ROOT / "src" / "mudcrack"
    assert {path.parent.name for path in package.glob("*/*.py")} == set(LAYERS)
    for path in package.glob("*/*.py"):
        modules = [node.module for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.ImportFrom)]
        used = {module.split(".")[1] for module in modules if module.startswith("mudcrack.")}
        assert used.isdisjoint(LAYERS[LAYERS.index(path.parent.name) + 1 :]), path


def test_the_public_api_keeps_its_names():
    assert set(mudcrack.__all__) >= {"Game", "MudcrackError", "open_board"}


def test_the_examples_in_the_docs_run():
    failed, attempted = doctest.testfile(str(ROOT / "docs" / "commands.md"), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


def test_links_between_the_docs_lead_somewhere():
    for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
