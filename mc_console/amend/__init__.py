"""`amend` and `strike`, which revise the past. Late help, whose events have the kind "amend", is not this."""

REACH = 1000
"""How many standing entries back a revision can go."""
