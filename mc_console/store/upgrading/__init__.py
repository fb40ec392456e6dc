"""Bringing a save of an older format up to the present one."""
