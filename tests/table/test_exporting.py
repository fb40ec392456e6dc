"""The CSV and JSON exports, and import."""

import csv
import io
import json

import pytest

from mc_console.commands.opening import open_table
from mc_console.line.tokens import quote
from mc_console.transfer.exporting import export
from mc_console.transfer.importing import import_campaign
from mc_console.view.common.export_formats import FORMATS, VAULT
from mc_rules import Refusal
from mc_rules.core import limits
from tests.support import entities, play, refused
from tests.table.generated import ODD_NAMES


def rows(table, session=None):
    return list(csv.DictReader(io.StringIO(export(table, "csv", session))))


def test_csv_has_a_row_for_each_event(table):
    play(table, 'pc Ama bonepicker stats=1\nsession start\nama sharp 3 3\nsecret Hush, "now"\nundo')
    (roll,) = [row for row in rows(table) if row["kind"] == "roll"]
    assert [roll[key] for key in ("entry", "session", "who", "total", "result")] == [
        "3",
        "1",
        "Ama",
        "8",
        "7 to 9",
    ]
    assert [rows(table)[-1][key] for key in ("text", "private", "undone")] == ['Hush, "now"', "yes", "yes"]
    assert {row["entry"] for row in rows(table, 0)} == {"1"}


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1+2", "@SUM(A1)", "\t=1", "＝1", "a;=1+1", 'a;"=1'])
@pytest.mark.parametrize("delimiter", ",;")
def test_no_cell_can_run_as_a_formula(table, text, delimiter):
    name = quote(text.strip(), always=True)
    play(table, [f"note {text}", f"npc {name}", f"{name} wounds +1"])
    cells = [
        cell for row in csv.reader(io.StringIO(export(table, "csv")), delimiter=delimiter) for cell in row
    ]
    assert not [cell for cell in cells if cell.strip().startswith(tuple("=+-@＝"))]
    assert rows(table)[0]["text"].replace("'", "") == text.strip()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_import_restores_everything_with_undo_and_redo(table, tmp_path, encoding):
    play(table, [f"npc {quote(name, always=True)}" for name in ODD_NAMES] + ["undo"])
    text, file = export(table, "json"), tmp_path / "out.json"
    file.write_text(text, encoding=encoding, newline="\r\n")
    import_campaign(file, tmp_path / "in.db")
    with open_table(tmp_path / "in.db") as imported:
        assert export(imported, "json") == text
        assert imported.log.find(text="鉄") == [2]
        for line in ("redo", "undo", "undo"):
            assert imported.enter(line) == table.enter(line)
            assert entities(imported) == entities(table)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_an_export_imports_with_its_keys_in_any_order_and_any_layout(table, tmp_path, encoding):
    play(table, "npc Zoë\nnpc Oss\nnote The café is shut.\nundo 2")
    text, file = export(table, "json"), tmp_path / "out.json"
    turned = dict(reversed(json.loads(text).items()))
    file.write_text(json.dumps(turned, indent=3, ensure_ascii=False), encoding=encoding)
    import_campaign(file, tmp_path / "in.db")
    with open_table(tmp_path / "in.db") as imported:
        assert export(imported, "json") == text


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda data: data.pop("program"), "not an export"),
        (lambda data: data.update(format=99), "in format 99"),
        (lambda data: data.update(format="2"), "should be a whole number"),
        (lambda data: data["entities"].pop(0), "0 campaign records"),
        (lambda data: data["entities"][1]["data"].update(wounds=-1), r"entities\[2\].data.wounds"),
        (lambda data: data["entities"][1]["data"].update(links=[7]), "refers to 7"),
        (lambda data: data["entities"][1]["data"].update(name="OSS"), "used twice"),
        (lambda data: data["entities"].pop(), "entry 2 changed does not fit"),
        (lambda data: data["log"].pop(), "which the log lacks"),
        (lambda data: data.pop("log"), "log: field required"),
        (lambda data: data.update(log=7), "not an export"),
        (lambda data: data["log"][1].update(session=-1), r"log\[2\].session"),
        (lambda data: data["log"].reverse(), "out of order"),
        (lambda data: data["log"][0].update(status="undone"), "waits for redo"),
    ],
)
def test_an_export_that_does_not_hold_together_is_refused_whole(table, tmp_path, spoil, why):
    play(table, "npc Sarl\nnpc Oss")
    spoil(data := json.loads(export(table, "json")))
    (file := tmp_path / "out.json").write_text(json.dumps(data))
    with pytest.raises(Refusal, match=why):
        import_campaign(file, tmp_path / "in.db")
    assert not list(tmp_path.glob("*in.db*"))


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ('{"a":\n', "line 2"),
        ("[" * 500_000, "too deeply"),
        ("9" * 5000, "vast"),
        (" " * 600_001, "600,000 bytes"),
    ],
    ids=["cut", "deep", "number", "large"],
)
def test_a_file_that_is_no_export_is_refused(tmp_path, monkeypatch, text, why):
    monkeypatch.setattr(limits, "IMPORT_BYTES", 600_000)
    (file := tmp_path / "out.json").write_text(text)
    with pytest.raises(Refusal, match=why):
        import_campaign(file, tmp_path / "in.db")


@pytest.mark.parametrize("format", [each for each in FORMATS if each != VAULT])
def test_the_export_line_writes_beside_the_save(table, format):
    play(table, f"pc Ama bonepicker stats=1\nrename A/B\nexport {format}")
    (file,) = (table.folder / "exports").iterdir()
    assert file.suffix == FORMATS[format].suffix
    assert file.read_bytes().decode("utf-8-sig") == export(table, format)


def test_an_export_never_replaces_a_save_and_says_what_stops_it(table, tmp_path):
    assert "left as it is" in refused(table, f'export json "{table.path}"')
    assert "no such file" in refused(table, f'export csv "{tmp_path / "no" / "such.csv"}"')
    assert "no session 3" in refused(table, "export csv session=3")
