"""`amend` and `strike`, which revise the past. An event of the kind "amend" is late help instead."""

REACH = 1000
"""How many standing entries back a revision can go."""
