"""The bare app with SQLModel imported: the least that a program with such saves can take to launch."""

import sqlmodel  # noqa: F401

from bench.bare import Yardstick

if __name__ == "__main__":
    Yardstick().run()
