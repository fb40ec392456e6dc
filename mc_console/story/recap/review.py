"""The MC's review of a recap: each sentence to reword or drop, and what is private, dimmed in its place."""

import re

from mc_console.store.log import LogEntry
from mc_console.story.recap.passages import OwnWords, RecapLine
from mc_console.story.recap.telling import Aside, Recap, entry_of_label, retell
from mc_console.view.common.context import Pane, ReadOnlyTable, View
from mc_console.view.common.game_views import About
from mc_console.view.common.projection import project
from mc_console.view.common.rows import BLANK, Button, Do, Fill, Go, Row, Span, heading, hint, row, spaced
from mc_console.view.moves.business import DROP_KEY
from mc_rules.campaign import links
from mc_rules.campaign.secrecy import TABLE
from mc_rules.core.entities import Named, Prepared
from mc_rules.core.events import with_facts
from mc_rules.core.facts import Learned, Noted
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.story import Rewording
from mc_rules.story import clues, notes
from mc_rules.story.clues import Secret
from mc_rules.story.rewording import PRIVATE, Sentence, gist_of, label_of_private

_WRITTEN = (*notes.IN_THE_LOG, "memo")
_WITH_AN_ID = re.compile(r"(s\d+|\d+-[a-z]+)-\d+")
"""A label that ends in someone's id, which is for buttons and means nothing to the MC."""


def _private_part(world: World, entry: LogEntry) -> Sentence | None:
    """Finds the note that an entry wrote, or what it told only some PCs."""
    label = label_of_private(entry.number)
    for event in entry.events:
        if not event.private or "imported" in event.data:
            continue
        if event.kind in notes.IN_THE_LOG:
            return Sentence(label, event.text, entry.session, Secret(entry.number, event.text))
        if noted := event.facts_of(Noted):
            note = Learned(text=noted.text, secret=entry.number, about=event.who[0])
            source = Secret(entry.number, noted.text, note.about)
            return Sentence(label, clues.as_a_sentence(world, note), entry.session, source)
        if learned := event.facts_of(Learned):
            if learned.link:
                link = links.Link(*learned.link, learned.text)
                return Sentence(label, clues.in_words(world, learned), entry.session, link)
            secret = Secret(learned.secret or entry.number, learned.text, learned.about)
            told = world.find(learned.thing, Named) or secret
            return Sentence(label, clues.in_words(world, learned), entry.session, told)
    return None


def _still_private(table: ReadOnlyTable, session: int) -> list[Sentence]:
    log, world = table.log, table.world
    numbers = sorted({n for kind in (*_WRITTEN, clues.LEARNED) for n in log.find(session, kind=kind)})
    told = (event for entry in log.scattered(log.find(kind=clues.LEARNED)) for event in entry.events)
    shared = {learned.secret for event, learned in with_facts(told, Learned) if not event.private}
    found: dict[object, Sentence] = {}
    for each in filter(None, (_private_part(world, entry) for entry in log.scattered(numbers))):
        if isinstance(each.source, Secret) and each.source.number not in shared:
            found[each.source.number] = each
        elif isinstance(each.source, Prepared) and not (each.source.met or each.source.removed):
            found[each.source.id] = each
        elif isinstance(each.source, links.Link) and not links.is_known(world, each.source):
            found[each.source] = each
    return list(found.values())


def reviewed(table: ReadOnlyTable, session: int) -> Recap:
    private = [
        Aside(entry_of_label(each.label), each.label, OwnWords(each.text, is_private=True))
        for each in _still_private(table, session)
    ]
    return retell(project(table, TABLE), table.views.retelling, session, private)


def _session_of(table: ReadOnlyTable, world: World, label: str) -> int | None:
    """Returns the session of a label. An amended line cannot reach an entry that comes after it."""
    if standing := re.fullmatch(r"s(\d{1,9})-\d+", label):
        return int(standing[1])
    number = entry_of_label(label)
    return table.log.entry(number).session if 0 < number < world.state.number else None


class _Labelled:
    """Keeps a recap's sentences by label while the table stays as it is, since each button names one."""

    def __init__(self, table: ReadOnlyTable) -> None:
        self._table = table
        self._moment: object = None
        self._seen = table.world
        self._told: dict[str, str] = {}

    def find(self, session: int, label: str) -> Sentence | None:
        table, state = self._table, self._table.world.state
        moment = session, state, state.number, state.latest, table.grammar
        if moment != self._moment:
            seen = project(table, TABLE)
            chapters = retell(seen, table.views.retelling, session).chapters
            self._told = {line.label: line.original for chapter in chapters for line in chapter.lines}
            self._moment, self._seen = moment, seen.world
        if (text := self._told.get(label)) is None:
            return None
        return Sentence(label, text, session, gist=gist_of(self._seen, text))


def sentence(table: ReadOnlyTable, world: World, label: str) -> Sentence:
    """Finds a sentence by its label. `world` is the table as it stood when the line was played."""
    session = _session_of(table, world, label := label.lower())
    if session is not None and label.endswith(PRIVATE):
        if private := _private_part(world, table.log.entry(entry_of_label(label))):
            is_shared = any(each.sentence == label for each in world.all(Rewording))
            return private._replace(source=None) if is_shared else private
    elif session is not None and world.state.precedent:
        return Sentence(label, "", session)  # It is played again, whatever has become of its sentence.
    elif session is not None and (found := table.attached(_Labelled).find(session, label)):
        return found
    raise Refusal(f"No sentence of a recap has the label “{label[:20]}”. `show review` lists them.")


def _line_row(line: RecapLine) -> Row:
    label = Span("" if _WITH_AN_ID.fullmatch(line.label) else f"{line.label} ", "dim")
    if line.is_private:
        share = Do(f"recap share {line.label}")
        return row(" ", Span(line.text, "secret"), " ", label, Button("share", share), hang=3)
    restore = Button("restore", Do(f"recap restore {line.label}"), tone="dim")
    if not line.text:
        return row(" ", Span(line.original, "struck"), " ", label, restore, hang=3)
    reword = Fill("recap reword", (("sentence", line.label), ("text", line.text)), ("text",))
    drop = Do(f"recap drop {line.label}")
    buttons = [Button("reword", reword), Button("drop", drop, tone="dim")]
    if line.text != line.original:
        buttons.append(restore)
    return row(" ", line.text, " ", label, *spaced(buttons), keys=[(DROP_KEY, drop)], hang=3)


def _lapsed_row(line: RecapLine) -> Row:
    """Shows a rewording that is no longer told, since the sentence that it replaced has changed."""
    again = Fill("recap reword", (("sentence", line.label), ("text", line.lapsed)), ("text",))
    buttons = [Button("use again", again), Button("forget", Do(f"recap restore {line.label}"), tone="dim")]
    why = Span("   That has changed, so your wording has lapsed: ", "warn")
    return row(why, Span(line.lapsed, "struck"), " ", *spaced(buttons), hang=3)


def rows(view: View, session: int) -> list[Row]:
    ways = [
        Button("read it as prose", Go("recap", str(session)), tone="main"),
        Button("export to a file", Do(f"export recap {session}")),
        Button("loose ends", Go("loose-ends")),
        Button("time passes", Go("time-passes")),
    ]
    found = [row(*spaced(ways))]
    chapters = reviewed(view.table, session).chapters
    if any(line.is_private for chapter in chapters for line in chapter.lines):
        found.append(hint("What has a share button is private, and the players will not hear it."))
    for chapter in chapters:
        found += [BLANK, heading(chapter.title)] if chapter.title else [BLANK]
        for line in chapter.lines:
            found.append(_line_row(line))
            if line.lapsed:
                found.append(_lapsed_row(line))
    return found if chapters else [*found, BLANK, hint("There is nothing to tell yet.")]


def page(view: View, about: About) -> Pane:
    """`about` is a session's number, as text. With none it is the latest."""
    latest = view.world.campaign.session
    session = min(int(about), latest) if isinstance(about, str) and about.isdecimal() else latest
    return Pane(
        lambda view: f"Review the recap of session {session}",
        "The recap as the players will hear it, a sentence a row. Enter rewords one, and Delete drops it. "
        "Your private notes, and clues that only some PCs have, stand in their places: Enter shares one.",
        lambda view: rows(view, session),
        alone=True,
    )
