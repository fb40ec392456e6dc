"""A campaign as the text of an export, in any format."""

from collections.abc import Callable, Iterable
from pathlib import Path

from mc_console.transfer import campaign_json, log_csv, recap, sheets, transcript
from mc_console.transfer.paper import prep as printed_prep
from mc_console.transfer.paper import sheets as printed_sheets
from mc_console.transfer.prep import sheet
from mc_console.transfer.prep.vault import write_vault
from mc_console.view.common.context import ReadOnlyTable
from mc_console.view.common.export_formats import VAULT
from mc_console.view.common.projection import project
from mc_rules.campaign.secrecy import TABLE
from mc_rules.core.refusals import Refusal
from mc_rules.core.words import listed

_WRITERS: dict[str, Callable[..., str | Iterable[str]]] = {
    "recap": recap.write,
    "transcript": transcript.write,
    "sheets": sheets.write,
    "print-sheets": printed_sheets.write,
    "prep": sheet.write,
    "print-prep": printed_prep.write,
    "csv": log_csv.write,
    "json": campaign_json.write,
}
_BY_SESSION = ("recap", "transcript", "csv")
_FOR_PLAYERS = ("recap", "transcript", "sheets", "print-sheets")
"""The formats whose writers are handed the players' projection, and never the campaign itself."""


def _check_session(table: ReadOnlyTable, format: str, session: int | None) -> None:
    if session is None:
        return
    if format not in _BY_SESSION:
        raise Refusal(f"Only {listed(_BY_SESSION)} can be cut to one session.")
    latest = table.world.campaign.session
    if not 0 <= session <= latest:
        raise Refusal(f"There is no session {session}. The latest is {latest}.")


def export_vault(table: ReadOnlyTable, folder: Path, session: int | None = None) -> str:
    """Writes the vault, and says what it wrote."""
    _check_session(table, VAULT, session)
    return write_vault(table, folder)


def export(table: ReadOnlyTable, format: str, session: int | None = None) -> str:
    return "".join(in_pieces(table, format, session))


def in_pieces(table: ReadOnlyTable, format: str, session: int | None = None) -> Iterable[str]:
    """Returns the text to write, of which a long export makes each piece only when it is asked for."""
    _check_session(table, format, session)
    given = (project(table, TABLE), table.views) if format in _FOR_PLAYERS else (table,)
    text = _WRITERS[format](*given, session)
    return [text] if isinstance(text, str) else text
