"""The second save format. Nothing that format 1 held is lost, so undo and redo reach across it."""

from alembic import op
from sqlalchemy import Column, String

from mc_console.store.search import make_index
from mc_rules.core.words import fold

revision = "2"
down_revision = "1"


def upgrade() -> None:
    for name in ("dice", "original", "replaced"):
        op.add_column("entry", Column(name, String))
    op.create_table(
        "homebrew", Column("path", String, primary_key=True), Column("data", String, nullable=False)
    )
    _fold_the_log_again()
    make_index(op.get_bind())


def _fold_the_log_again() -> None:
    """Format 1 kept accents in the words that the log is searched by."""
    connection = op.get_bind()
    sqlite = connection.connection.driver_connection
    assert sqlite is not None
    sqlite.create_function("fold", 1, lambda words: fold.__wrapped__(str(words)))
    connection.exec_driver_sql("UPDATE entry SET words = fold(words) WHERE words != fold(words)")
