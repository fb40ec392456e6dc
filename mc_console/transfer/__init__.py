"""Exports from a campaign, and imports into one."""
