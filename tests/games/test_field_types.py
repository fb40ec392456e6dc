"""A type of field is two classes, and nothing else knows one type from another."""

import re
from pathlib import Path

import pytest

from mc_console.fields.faces import require_every_face
from mc_console.fields.faces.base import Face
from mc_console.fields.faces.worded import WordedFace
from mc_console.line.verbs import word
from mc_console.transfer.exporting import export
from mc_rules import PackError
from mc_rules.sheet.field import SheetField
from mc_rules.sheet.types.worded import Worded
from tests.support import check

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def _types_are_put_back(monkeypatch):
    monkeypatch.setattr(SheetField, "by_type", dict(SheetField.by_type))
    monkeypatch.setattr(Face, "by_type", dict(Face.by_type))


def test_two_classes_make_a_type_that_works_everywhere(start):
    class Motto(Worded, called="motto"):
        def shown(self, world, who):
            return super().shown(world, who).upper()

    class MottoFace(WordedFace[Motto], of=Motto):
        def verb(self, subject):
            return self.setting_verb(subject, word("value", self.kind(), "Motto"))

    table = start('[game]\nname = "Mottoes"\n[fields]\ncry = "motto"')
    check(table, "pc Ama cry=hold\n#= Ama sheet.cry=HOLD\nama cry onward\nshow sheet ama\n#+ Cry ONWARD")
    assert "Cry: ONWARD" in export(table, "sheets")


def test_a_type_that_lacks_a_rule_is_refused_as_it_is_defined():
    with pytest.raises(TypeError, match="“mood” lacks dumped, misfit, set_by, shown and holds"):

        class Mood(SheetField, called="mood"):
            pass


def test_a_face_that_lacks_a_part_is_refused_as_it_is_defined():
    with pytest.raises(TypeError, match="Bare lacks entries, inputs, kind, rows and verb"):

        class Bare(Face[Worded], of=Worded):
            role = "about"


def test_a_type_with_no_face_stops_the_console():
    class Mood(Worded, called="mood"):
        pass

    with pytest.raises(TypeError, match="“mood” needs a `Face`"):
        require_every_face()


def test_an_unknown_type_is_no_text(start):
    with pytest.raises(PackError, match=r"fields\.luck\.type: “nmber” is not allowed here\. Nearest: number"):
        start('[game]\nname = "Slip"\n[fields]\nluck = "nmber"')


def test_no_code_compares_a_fields_type():
    names = "|".join(
        set(SheetField.by_type) - {"number", "text", "switch", "dice"}
    )  # A phone's inputs have these.
    asking = re.compile(rf"""\.type (==|!=|in|not in) [^:]*"({names})\"""")
    sources = [*(ROOT / "mc_console").rglob("*.py"), *(ROOT / "rules").rglob("*.py")]
    assert [file.name for file in sources if asking.search(file.read_text(encoding="utf-8"))] == []
