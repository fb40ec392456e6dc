"""How much a device may ask of the server. Real phones stay far below all of it."""

from time import monotonic

HEAD_BYTES = 16_384
BODY_BYTES = 32_768
CONNECTIONS = 128
CONNECTIONS_AN_ADDRESS = 80
UNSEATED_STREAMS = 24
STREAMS_A_DEVICE = 4
REQUEST_SECONDS: float = 10
"""For a whole request to arrive, from the connection's start or its last answer."""
UNREAD_SECONDS: float = 15
"""For a device to read what it has been sent, once that backs up."""
REQUESTS = (400, 60)
"""From one address: how many at once, and then how many a second."""
INTENTS = (20, 3)
PREVIEWS = (30, 6)
JOINS = (30, 1)
STREAMS = (60, 4)
WRONG_CODES = (5, 0.1)
_REMEMBERED = 1024


class Rate:
    """A token bucket for each name."""

    def __init__(self, at_once: int, a_second: float) -> None:
        self._at_once, self._a_second = at_once, a_second
        self._left: dict[str, tuple[float, float]] = {}

    def _left_now(self, name: str) -> float:
        left, then = self._left.get(name, (self._at_once, monotonic()))
        return min(left + (monotonic() - then) * self._a_second, self._at_once)

    def is_spent(self, name: str) -> bool:
        return self._left_now(name) < 1

    def allows(self, name: str) -> bool:
        """Takes one token from a name's bucket, and says whether there was one to take."""
        left = self._left_now(name)
        self._left.pop(name, None)  # The newest names come last, so that the oldest is forgotten first.
        self._left[name] = (left - 1 if left >= 1 else left), monotonic()
        if len(self._left) > _REMEMBERED:
            del self._left[next(iter(self._left))]
        return left >= 1
