import pytest


@pytest.fixture
def file(tmp_path, monkeypatch):
    """Writes a file in the working folder, and gives its name."""
    monkeypatch.chdir(tmp_path)

    def write(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
        return name

    return write
