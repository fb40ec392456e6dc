"""How long the random tests go on. With MC_CONSOLE_ROUNDS=10, each tries ten times as many cases."""

import os


def rounds(usual):
    return usual * int(os.environ.get("MC_CONSOLE_ROUNDS", "1"))
