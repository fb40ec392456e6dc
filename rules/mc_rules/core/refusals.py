"""The ways in which the rules say no."""

from collections.abc import Iterable, Sequence


class Refusal(Exception):
    """Something that cannot be understood or cannot be true. The message says why."""


class Unknown(Refusal):
    """A word that matches nothing. The words that are `near` it are offered, or else `otherwise` is said."""

    def __init__(
        self, problem: str, word: str = "", near: Sequence[str] = (), otherwise: str = "", advice: str = ""
    ) -> None:
        self.problem = problem
        self.word = word
        self.near = near
        self.otherwise = otherwise
        self.advice = advice
        hint = f"Nearest: {', '.join(near)}." if near else otherwise
        super().__init__(" ".join(filter(None, (problem, hint, advice))))

    def advising(self, advice: str) -> "Unknown":
        return Unknown(self.problem, self.word, self.near, self.otherwise, advice)


class Ambiguous(Refusal):
    """A word that matches several things. Any of `candidates` could be typed in its place."""

    def __init__(self, message: str, word: str = "", candidates: Sequence[str] = ()) -> None:
        self.word = word
        self.candidates = candidates
        super().__init__(message)


class PackError(Refusal):
    """A pack that cannot be used, with each of its mistakes."""

    def __init__(self, mistakes: Iterable[str]) -> None:
        self.mistakes = list(mistakes)
        super().__init__("\n".join(self.mistakes))
