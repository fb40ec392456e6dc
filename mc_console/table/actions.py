"""What the table's own lines do."""

from __future__ import annotations

import json
import re
from typing import TYPE_CHECKING

from mc_console.line.reading import Understood
from mc_console.line.talk.refusals import Narration, Readings
from mc_console.line.tokens import quote
from mc_console.store import backups, folder
from mc_console.store.errors import explained
from mc_console.store.log import LogEntry
from mc_console.store.save import Save
from mc_console.table.dump import dump_table
from mc_console.table.homebrew import packs
from mc_console.table.homebrew.game_files import whole
from mc_console.table.homebrew.shelf import file_name
from mc_console.view.common.export_formats import FORMATS, VAULT
from mc_console.view.common.replies import Reply
from mc_console.view.common.wording import entry_lines
from mc_rules import Refusal, step
from mc_rules.campaign import sessions, threats
from mc_rules.core.dice import Dice
from mc_rules.core.events import Event
from mc_rules.core.pack_format import Content
from mc_rules.core.play import Command, Outcome
from mc_rules.core.state import World
from mc_rules.core.words import count, match
from mc_rules.packs.sources import Source
from mc_rules.sheet import renaming

if TYPE_CHECKING:
    from mc_console.table.table import Table

_NAMES_SAID = 6
_RENAME = re.compile(r'("[^"]+"|[^\s,=]+) *= *("[^"]+"|[^\s,=]+)')


def dump(table: Table) -> Reply:
    return Reply(message=json.dumps(dump_table(table.world, table.lines), ensure_ascii=False))


def revise(table: Table, number: int, line: str = "") -> Reply:
    from mc_console.table.revising import lines  # Launch amends nothing.

    return lines.revise(table, number, line)


def entry_at(table: Table, number: int) -> LogEntry:
    if not 1 <= number <= len(table.log):
        raise Refusal(f"There is no entry {number}. The log has {count(len(table.log), 'entry', 'entries')}.")
    return table.log.entry(number)


def correction(table: Table, number: int, line: str, dice: Dice | None = None) -> Understood:
    if (entry := entry_at(table, number)).undone or entry.struck:
        state = "undone" if entry.undone else "struck"
        raise Refusal(f"Entry {number} is {state}, so there is nothing to correct.")
    # The screen offers to enter a reading or a note, which must then correct the entry.
    try:
        read = table.understand(line, dice).rolled()
    except Readings as several:
        lines, literal = [f"fix {number} {each}" for each in several.readings], several.literal
        raise Readings(lines, several.question, literal and f"fix {number} {literal}") from None
    except Narration as prose:
        raise Refusal(str(prose)) from None
    if call := read.at_table:
        raise Refusal(f"A correction is a line of play, and “{call.verb.word}” is not one.")
    if not any(read.outcome):
        raise Refusal(f"That changes nothing, so it does not correct entry {number}.")
    return read._replace(outcome=as_correction(number, read.outcome))


def as_correction(number: int, outcome: Outcome) -> Outcome:
    changes, events = outcome
    private = all(event.private for event in events)
    said = Event(kind="fix", text=f"This corrects entry {number}", private=private, data={"corrects": number})
    return Outcome(changes, [*events, said])


def fix(table: Table, number: int, line: str = "") -> Reply:
    if line:
        read = correction(table, number, line, table.dice)
        return table.record(f"fix {number} {read.line}", read.outcome)
    from mc_console.view.logbook.differences import sentences  # Launch has no use for these words.

    told = entry_lines(entry_at(table, number))[0]
    changed = list(sentences(table.world, table.log.changes(number))) or ["It changed nothing on any sheet."]
    return Reply(message="\n".join([told, *changed]), show="entry", about=number)


def _packs_prep(table: Table, world: World) -> Outcome:
    if not (world.content.npcs or world.content.places or world.content.clues):
        return Outcome([], [])
    from mc_console.table import importing  # Few packs have any.

    return importing.from_packs(world, table.grammar_for(world.content))


def _switch_pack(table: Table, pack: str, content: Content | None = None) -> Reply:
    """With the `content` that it makes, the pack is switched on, and its prep comes in the same entry."""
    changes, events = step(table.world, Command(sessions.switch_pack, {"path": pack, "on": bool(content)}))
    if content:
        prep = _packs_prep(table, World(table.world.state.drafted(changes), content, table.game))
        changes, events = changes + prep.changes, events + prep.events
    return table.record(f"pack {'add' if content else 'remove'} {quote(pack)}", Outcome(changes, events))


def _packs_loaded(table: Table) -> list[Source]:
    sources = table.packs.rulebook.sources
    return [sources[path] for path in table.world.campaign.packs if path in sources]


def accepting(table: Table, renames: str) -> Outcome:
    """Works out what `pack accept` does. `renames` holds pairs such as `tough=hard`."""
    if not (held := table.held_edit):
        raise Refusal("No edit to a pack or a game file is being held back.")
    if _RENAME.sub("", renames).strip(" ,"):
        raise Refusal(f"Say what became what, as in: pack accept {held.likeliest_renames or 'OLD=NEW'}")
    becomes = {old.strip(' "'): new.strip(' "') for old, new in _RENAME.findall(renames)}
    arguments = {"files": tuple(held.files), "lost": tuple(held.gone), "becomes": becomes}
    return step(table.world, Command(renaming.accept, arguments))


def accept_edit(table: Table, renames: str = "") -> Reply:
    """The new text is kept beside the old one, so that undo brings back values and rules together."""
    outcome, state = accepting(table, renames), table.world.state
    editions = World(state.drafted(outcome.changes), table.world.content, table.game).campaign.editions
    table.shelf.keep(table.packs.edited.copies(editions))
    return table.record(f"pack accept {renames}".strip(), outcome)


def add_pack(table: Table, path: str) -> Reply:
    pack = whole(path)
    if folder.as_path(pack) != folder.as_path(path).resolve():
        raise Refusal(f"{pack} has odd characters in its path. Move it somewhere with a plainer name.")
    if folder.as_path(pack) in table.packs.places.values():
        raise Refusal(f"{pack} is already on.")
    return _switch_pack(table, pack, packs.load(table.game, [*_packs_loaded(table), folder.as_path(pack)]))


def remove_pack(table: Table, path: str) -> Reply:
    on = table.world.campaign.packs
    if not on:
        raise Refusal("This campaign has no homebrew packs.")
    if (pack := whole(path)) not in on:
        names = [file_name(each) for each in on]
        short = {name: each for name, each in zip(names, on, strict=True) if names.count(name) == 1}
        pack = match(path, short | {each: each for each in on}, "one of this campaign's packs")
    return _switch_pack(table, pack)


def reload_packs(table: Table) -> Reply:
    table.packs.forget()
    table.refresh()
    loaded = f"{count(len(_packs_loaded(table)), 'homebrew pack')} loaded."
    prep = _packs_prep(table, table.world)
    reply = table.record("pack reload", prep) if prep.events else Reply()
    return reply._replace(message="\n".join([loaded, *table.notices]))


def export_file(table: Table, format: str, file: str = "", session: int | None = None) -> Reply:
    from mc_console.transfer.exporting import export_vault, in_pieces  # Launch exports nothing.
    from mc_console.transfer.writing import write_file

    if format == VAULT:
        beside = table.path.parent / "exports" / f"{folder.file_stem(table.world.campaign.name)} vault"
        return Reply(message=export_vault(table, folder.as_path(file) if file else beside, session))
    pieces = in_pieces(table, format, session)
    path = folder.as_path(file) if file else table.path.parent / "exports"
    with explained("write to", path):
        if not file:
            path.mkdir(exist_ok=True)
        if path.is_dir():
            name, number = folder.file_stem(table.world.campaign.name), table.world.campaign.session
            path /= f"{name} {format} {number if session is None else session}{FORMATS[format].suffix}"
    old = write_file(path, pieces, keep_old=True)
    kept = f"\nThe file that was there is kept beside it, as {old.name}" if old else ""
    return Reply(message=f"Wrote {path}{kept}")


def back_up(table: Table) -> Reply:
    return Reply(message=f"Backed up to {backups.back_up(table.save.database, backups.BY_HAND)}")


def copy(table: Table, name: str) -> Reply:
    path = folder.new_path(name, table.folder)
    table.save.copy(path, folder.name_for(name))
    return Reply(message=f"Copied to {path}. You are still in {table.world.campaign.name}.")


def switch(table: Table, name: str) -> Reply:
    path = folder.existing(name, table.folder)
    if path.resolve() == table.path.resolve():
        raise Refusal(f"{table.world.campaign.name} is the campaign that is open.")
    with backups.offered(path), Save(path) as save:
        return Reply(message=f"Opened {save.campaign().name}.", switch_to=path)


def new_campaign(table: Table, name: str, game: str = "") -> Reply:
    try:
        path = folder.new_path(name, table.folder)
    except folder.NameTaken as taken:
        raise Refusal(f"{taken} To open it, say: switch {name}") from None
    is_same, file = game in ("", table.game.id), table.world.campaign.game_file
    chosen = (table.homebrew[file].copy if file else table.game.id) if is_same else game
    with table.create(path, chosen, folder.name_for(name)) as made:
        return Reply(message=f"Made {made.world.campaign.name}, at {path}.", switch_to=path)


def fresh_names(table: Table) -> Reply:
    if not (names := threats.unused_names(table.world)):
        raise Refusal("Every name in the packs is taken.")
    return Reply(message=f"Fresh names: {', '.join(names[:_NAMES_SAID])}.", show="names")
