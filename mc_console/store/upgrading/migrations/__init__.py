"""One Alembic script for each save format."""
