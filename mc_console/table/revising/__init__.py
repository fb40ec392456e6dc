"""`amend` and `strike`, which revise the past. Late help, whose events have the kind "amend", is not this."""
