"""Short texts are the hardest to tell apart, and a pipe brings one line at a time."""

import pytest

from mc_rules import Refusal
from mc_rules.core.text_files import decode, read_text, read_utf8

NAMES = ["Zoë", "Søren", "Łukasz", "Nguyễn", "鉄", "Иван", "🐍", "O’Neil", "É"]
LINES = ["npc {}", "{} pin\n", "{} armor −1\n", "note \x1b[31m{}\x07\n", "note {}ÀÉÎÕÜ ★★→\n"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_one_short_line_is_read_as_written(encoding):
    lines = [line.format(name) for line in LINES for name in NAMES]
    assert [decode(line.encode(encoding), "It", 1000) for line in lines] == lines


def test_utf_16_with_no_mark_is_refused_as_not_text():
    with pytest.raises(Refusal, match="It is not a text file"):
        decode("npc Sarl".encode("utf-16-le"), "It", 1000)


@pytest.mark.parametrize(
    "data",
    [("a" + "ë" * 2**16).encode(), "Zoë\r\n".encode(), *map("Zoë".encode, ("utf-8-sig", "utf-16", "cp1252"))],
    ids=["long", "windows lines", "marked", "utf-16", "western"],
)
def test_a_file_reads_the_same_as_utf8_and_as_text(tmp_path, data):
    (file := tmp_path / "file").write_bytes(data)
    assert read_utf8(file, len(data)) == read_text(file, len(data)).encode()
    with pytest.raises(Refusal, match="larger than the limit"):
        read_utf8(file, len(data) - 1)
