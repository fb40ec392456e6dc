"""From a sheet config and its items to a game file."""
