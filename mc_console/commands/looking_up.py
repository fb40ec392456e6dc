"""The lines that look something up: `find`, `ask` and `show`.

The answers and the pages are imported only when used, since a launch has no time.
"""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from mc_console.line import kinds
from mc_console.line.kinds import ANYTHING, ENTRY, TEXT, Kind, Scope, Suggestion, called
from mc_console.line.parsing.arguments import Incomplete
from mc_console.line.verbs import Verb, maybe, rest, word
from mc_console.store.search import Wanted
from mc_console.table.table import Table
from mc_console.talk.meaning import ASK
from mc_console.view.common.replies import Preview, Reply
from mc_rules import Refusal
from mc_rules.core.entities import Named
from mc_rules.core.words import ambiguous, count, exactly, listed, starting

_COUNTED = 1000
_SAID = 10
_ENTRY = "entry"
_BY_SESSION = ("recap", "review", "log", "session")


def find(table: Table, text: str = "") -> Reply:
    if not text.strip():
        return Reply(show="find")
    found = table.log.newest(Wanted(text=text), _COUNTED + 1)
    many = f"over {_COUNTED:,} entries" if found[_COUNTED:] else count(len(found), "entry", "entries")
    latest = f" The latest: {', '.join(map(str, reversed(found[:_SAID])))}." if found else ""
    return Reply(message=f"Found {many}.{latest}", show="find", about=text)


def _ask(table: Table, question: str) -> Reply:
    from mc_console.commands.answers import asking

    return asking.ask(table, question)


def _preview_asking(table: Table, question: str) -> Preview:
    from mc_console.commands.answers import asking

    return asking.preview(table, question)


def _of_a_session(table: Table, key: str | Named, session: int) -> Reply:
    if key not in _BY_SESSION:
        raise Refusal(f"A session's number can follow only {listed(_BY_SESSION, 'or')}: show recap 1.")
    latest = table.world.campaign.session
    if not 1 <= session <= latest:
        so_far = f"The latest is session {latest}." if latest else "None has been played yet."
        raise Refusal(f"There is no session {session}. {so_far}")
    if key == "log":
        return Reply(show="log", about=f"session={session}")
    return Reply(show="review" if key == "review" else "recap", about=str(session))


def show(table: Table, key: str | Named, about: Named | None = None, number: int | None = None) -> Reply:
    if key == _ENTRY:
        if number is None:
            raise Incomplete("Say which: show entry NUMBER")
        return Reply(show=_ENTRY, about=table.entry_at(number).number)
    if number is not None:
        if about:
            raise Refusal(f"Show one at a time: {about.name} or session {number}.")
        return _of_a_session(table, key, number)
    if isinstance(key, str):
        return Reply(show=key, about=about.id if about else None)
    if about:
        raise Refusal(f"Show one at a time: {key.name} or {about.name}.")
    return Reply(show="story", about=key.id)


def preview_showing(
    table: Table, key: str | Named, about: Named | None = None, number: int | None = None
) -> Preview:
    if key == _ENTRY:
        return Preview(message=f"Opens entry {show(table, key, about, number).about}.")
    if number is not None:
        return Preview(message=f"Opens the {show(table, key, about, number).show} of session {number}.")
    if not isinstance(key, str):
        return Preview(message=f"Opens the story of {key.name}.")
    if key == "recap":
        return Preview(message="Opens the recap: this session as a story, to read aloud.")
    return Preview(message=f"Opens the {key} page{f', about {about.name}' if about else ''}.")


def show_entry(table: Table, number: int) -> Reply:
    if not 0 < number <= len(table.log):
        raise Refusal(f"There is no entry {number}. The log has {count(len(table.log), 'entry', 'entries')}.")
    return Reply(show="entry", about=number)


def _preview_entry(table: Table, number: int) -> Preview:
    show_entry(table, number)
    return Preview(message=f"Opens entry {number}.")


def _page_or_name(table: Table) -> Kind:
    """A whole word wins over the start of one, and between equals a page wins over a name."""

    def keys(scope: Scope) -> dict[str, str]:
        from mc_console.display import pages

        return {key: key for key in pages.keys(table)}

    page = kinds.one_of("PAGE|NAME", "a page, or anyone's name", keys)

    def read(text: str, scope: Scope) -> object:
        if text.lower() == _ENTRY:
            return _ENTRY
        pages, found = keys(scope), []
        if text.strip() and not exactly(text, pages):
            found = called(scope.world, text, Named, whole=bool(starting(text, pages)))
        if len(found) > 1:
            raise ambiguous(text, [each.name for each in found])
        return found[0] if found else page.read(text, scope)

    def suggest(scope: Scope) -> list[Suggestion]:
        return [*page.suggest(scope), *ANYTHING.suggest(scope)]

    return replace(page, read=read, suggest=suggest)


def verbs(table: Table) -> list[Verb]:
    log, screen = (partial(Verb, group=group, at_table=True) for group in ("The log", "The screen"))
    question = replace(TEXT, hint="QUESTION", suggest=ANYTHING.suggest)
    return [
        log("find", find, "Find anything",
            "Searches people, places, fronts, clues, notes and the log as you type, best first.",
            "find session", (rest("text", TEXT, "The words"),), also=("search",)),
        log(ASK, _ask, "Ask a question",
            "Answers from the sheets, the record or the rules, or else searches. Any question will do "
            "without `ask`.", "ask who was at the gate?",
            (rest("question", question, "The question", required=True, raw=True),),
            preview=_preview_asking, also=("question", "lookup")),
        screen("show", show, "Show a page",
               "Opens a page, about anyone that you name, or that name's story. "
               "A number after `recap`, `review` or `log` is a session's, and after `entry` an entry's.",
               "show log",
               (word("key", _page_or_name(table), "The page"), maybe("about", ANYTHING, "About"),
                maybe("number", ENTRY, "Session or entry")),
               preview=preview_showing),
        log("show entry", show_entry, "Show an entry", "Opens what one entry of the log said and changed.",
            "show entry 1", (word("number", kinds.ENTRY, "Its number"),), preview=_preview_entry),
    ]  # fmt: skip
