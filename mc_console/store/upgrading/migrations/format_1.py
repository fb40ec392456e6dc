"""The first save format."""

from alembic import op
from sqlalchemy import Column, Integer, String

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "entity",
        Column("id", Integer, primary_key=True),
        Column("stored_as", String, nullable=False),
        Column("data", String, nullable=False),
    )
    op.create_table(
        "entry",
        Column("number", Integer, primary_key=True),
        Column("session", Integer, nullable=False, index=True),
        Column("status", String, nullable=False, index=True),
        Column("tags", String, nullable=False),
        Column("words", String, nullable=False),
        Column("line", String, nullable=False),
        Column("events", String, nullable=False),
        Column("changes", String),
    )
    op.create_table(
        "bookmark", Column("key", String, primary_key=True), Column("text", String, nullable=False)
    )
