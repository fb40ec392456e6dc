"""The lines that switch a campaign's packs on and off, and accept an edit to them."""

from __future__ import annotations

import re

from mc_console.commands import prep_lines
from mc_console.line.tokens import quote
from mc_console.store import folder
from mc_console.table.homebrew import packs
from mc_console.table.homebrew.game_files import whole
from mc_console.table.homebrew.shelf import file_name
from mc_console.table.table import Table
from mc_console.view.common.replies import Preview, Reply
from mc_rules import Refusal, step
from mc_rules.campaign import sessions
from mc_rules.core.pack_format import Content
from mc_rules.core.play import Command, Outcome
from mc_rules.core.state import World
from mc_rules.core.words import count, match
from mc_rules.packs.sources import Source
from mc_rules.sheet import renaming

_RENAME = re.compile(r'("[^"]+"|[^\s,=]+) *= *("[^"]+"|[^\s,=]+)')


def _packs_prep(table: Table, world: World) -> Outcome:
    if not (world.content.npcs or world.content.places or world.content.clues):
        return Outcome([], [])
    return prep_lines.from_packs(world, table.grammar_for(world.content))


def _switch_pack(table: Table, pack: str, content: Content | None = None) -> Reply:
    """Switches a pack off, or on if given the `content` that it makes. Its prep comes in the same entry."""
    changes, events = step(table.world, Command(sessions.switch_pack, {"path": pack, "on": bool(content)}))
    if content:
        prep = _packs_prep(table, World(table.world.state.drafted(changes), content, table.game))
        changes += prep.changes
        events += prep.events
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


def preview_accepting(table: Table, renames: str = "") -> Preview:
    return Preview(accepting(table, renames).events)


def accept_edit(table: Table, renames: str = "") -> Reply:
    """Plays `pack accept`. The save keeps both texts, so that undo brings back values and rules together."""
    outcome = accepting(table, renames)
    state = table.world.state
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
