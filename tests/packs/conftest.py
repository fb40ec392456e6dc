import pytest

from tests.packs.page import LAMPLIGHTER, SURGEON


@pytest.fixture
def write(tmp_path):
    def write(text, name="pack.toml"):
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


@pytest.fixture
def lamplighter(write):
    return write(LAMPLIGHTER, "lamplighter.toml")


@pytest.fixture
def surgeon(write):
    return write(SURGEON, "surgeon.toml")
