"""The example in docs/library.md, run as it is printed."""

import re

import mc_rules
from scripts.manual.pages import DOCS

PAGE = (DOCS / "library.md").read_text(encoding="utf-8")


def test_the_example_prints_what_the_page_shows_with_public_names_alone(capsys):
    code, printed = re.findall(r"(?s)```\w+\n(.*?)```", PAGE)
    (imported,) = re.findall(r"(?m)^(?:from|import) .*", code)
    assert set(imported.removeprefix("from mc_rules import ").split(", ")) <= set(mc_rules.__all__)
    exec(code, {})
    assert capsys.readouterr().out == printed


def test_the_page_explains_every_public_name():
    assert [name for name in mc_rules.__all__ if f"`{name}" not in PAGE] == []
