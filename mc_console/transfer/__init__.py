"""What leaves a campaign as a file, and what comes into one."""

from contextlib import suppress
from importlib import import_module
from pathlib import Path

from mc_console.store.database import is_database
from mc_console.store.errors import explained
from mc_console.view.common.context import ReadOnlyTable
from mc_rules.core.refusals import Refusal

_MODULES = {"csv": "log_csv", "json": "campaign_json"}
_BY_SESSION = ("recap", "csv")


def export(table: ReadOnlyTable, format: str, session: int | None = None) -> str:
    if session is not None:
        if format not in _BY_SESSION:
            raise Refusal(f"Only {' and '.join(_BY_SESSION)} can be cut to one session.")
        if not 0 <= session <= (latest := table.world.campaign.session):
            raise Refusal(f"There is no session {session}. The latest is {latest}.")
    text: str = import_module(f"{__name__}.{_MODULES.get(format, format)}").write(table, session)
    return text


def write_file(path: Path, text: str) -> None:
    """Replaces an earlier export only with a whole one, and never replaces a database."""
    # Without the mark, Excel reads a CSV file in the system's old code page.
    data = text.encode("utf-8-sig" if path.suffix.lower() == ".csv" else "utf-8")
    with explained("write to", path):
        if path.exists() and not path.is_file():
            path.write_bytes(data)
            return
        if is_database(path):
            raise Refusal(f"{path} is a database, and is left as it is. Choose another file.")
        path = path.resolve()
        draft = path.with_name(f".{path.name}.part")
        try:
            draft.write_bytes(data)
            draft.replace(path)
        finally:
            with suppress(OSError):
                draft.unlink(missing_ok=True)
