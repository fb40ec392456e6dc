"""The second save format. Nothing that format 1 held is lost, so undo and redo reach across it."""

from alembic import op
from sqlalchemy import Column, String

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("entry", Column("dice", String))
