"""The third save format. Undo, redo and `amend` reach across it."""

from alembic import op
from sqlalchemy import Column, Integer

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("entry", Column("rules", Integer))
