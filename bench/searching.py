"""Times each keystroke of a search, on the find page and in the log's filter, and a few questions."""

from bench.terminal import Terminal

_OPENERS = {"find": "show find\r", "filter": "show log\r"}
_SEARCHES = ("ama danger", "dry wash", "rider9", "gull camp", "zq7x")
"""Everywhere in the log; in every twelfth entry; a threat; two common words that never meet; nowhere."""
_QUESTIONS = ("who killed tolle", "where is oss", "who was at the dry wash", "who is oss")
"""Each has an answer in both campaigns, so that the two are timed at the same work."""
_ENTER, _ESCAPE, _ERASE = "\r", "\x1b", "\x15"
LABELS = {
    "find": "A keystroke in `find`",
    "filter": "A keystroke in the log's filter",
    "asking": "The `?` of a question",
    "answer": "Enter on a question",
}


def search(terminal: Terminal, samples: dict[str, list[float]]) -> None:
    for what, line in _OPENERS.items():
        terminal.timed(line)
        for text in _SEARCHES:
            # A space changes no result, and so would only flatter the median.
            times = [(character, terminal.timed(character)) for character in text]
            samples[what] += [time for character, time in times if character != " "]
            terminal.timed(_ERASE)
        terminal.timed(_ESCAPE)


def ask(terminal: Terminal, samples: dict[str, list[float]]) -> None:
    for question in _QUESTIONS:
        terminal.timed(question)
        samples["asking"].append(terminal.timed("?"))
        samples["answer"].append(terminal.timed(_ENTER))
        terminal.timed(_ESCAPE)
