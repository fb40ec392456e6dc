"""What can be told of the page without a browser."""

import re

import pytest

from mc_console.phones.web.routes import STATIC
from mc_console.tui.drawing.themes import DARK, LIGHT

FILES = {path.name: path.read_text(encoding="utf-8") for path in STATIC.rglob("*.*")}


@pytest.mark.parametrize(("theme", "selector"), [(DARK, ":root {"), (LIGHT, ':root[data-theme="light"] {')])
def test_the_page_has_the_consoles_colours(theme, selector):
    block = FILES["base.css"].partition(selector)[2].partition("}")[0]
    wanted = {
        "accent": theme.accent, "good": theme.success, "warn": theme.warning, "bad": theme.error,
        "text": theme.foreground, "background": theme.background, "surface": theme.surface,
        "line": theme.panel,
    }  # fmt: skip
    wanted |= {name: theme.variables[name] for name in ("secret", "name", "dim", "row", "edge")}
    assert dict(re.findall(r"--(\w+): (#\w+);", block)) == wanted


def test_text_never_becomes_markup_and_nothing_comes_from_outside():
    barred = re.compile(
        r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|\beval\(|https?://(?!www\.w3\.org)"
    )
    assert len(FILES) > 10
    assert [(name, found) for name, text in FILES.items() for found in barred.findall(text)] == []


def test_nothing_is_newer_than_a_television_of_2022():
    """Such a set has Chromium 85. Its browser test takes newer functions away, and this covers the rest."""
    newer = re.compile(
        r"\.at\(|hasOwn\b|findLast|structuredClone|:has\(|:is\(|:where\(|:not\([^)]*,|\binset:|aspect-ratio"
        r"|(?:padding|margin)-(?:block|inline):|color-mix|@layer|@container|^await |\bstatic \{",
        re.MULTILINE,
    )
    assert [(name, found) for name, text in FILES.items() for found in newer.findall(text)] == []
