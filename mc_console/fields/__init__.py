"""The fields that a pack or a game file declares: how each is typed, shown and asked for."""
