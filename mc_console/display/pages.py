"""Every page, by key: the common ones and the game's own."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from mc_console.display import help, panes, settings, waiting
from mc_console.fields import rows as fields
from mc_console.phones.console import diaries
from mc_console.phones.console import page as phones
from mc_console.story import players, relationship_page
from mc_console.story.between import next_time, time_passes
from mc_console.story.memory import find_page, loose_ends, story_page
from mc_console.story.prep import (
    clue_board,
    custom,
    mc_moves,
    setting,
    thing_list,
    threat_map,
    threat_page,
)
from mc_console.story.recap import reading, review
from mc_console.view.common.context import Pane, ReadOnlyTable, Rows, View
from mc_console.view.common.game_views import About
from mc_console.view.common.replies import LETTER, Reply
from mc_console.view.common.rows import Action, Ask, Button, Fill, Go, Row, Span, row
from mc_console.view.logbook import entry, log
from mc_console.view.moves import reference
from mc_rules.campaign.sessions import stage
from mc_rules.core.entities import Character, Entity, Named, Threat

_AFTER: Mapping[str, Action] = {
    "session start": Go("start"), "session end": Go("end"), "session play": Go(""),
    "session close": Go("review"),
}  # fmt: skip
_SHOWN_MENUS = ("moves", "person", "main", "names")


def _plain(title: str, help_: str, rows: Rows) -> Pane:
    return Pane(lambda view: title, help_, rows)


def _pools(view: View) -> list[Row]:
    return fields.rows(view, view.world.campaign) or [
        row(
            Span("This game has no pools. A pack can add some. ", "dim"),
            Button("add a pack", Fill("pack add")),
        )
    ]


def _help(view: View, about: About) -> Pane:
    text = about if isinstance(about, str) else ""
    return Pane(
        lambda view: "Help",
        "The keys, and every line with an example. Type to search.",
        lambda view: help.rows(view, text),
        filters=True,
    )


def _story(view: View, about: About) -> Pane:
    return (
        story_page.page(about) if isinstance(about, int) and view.world.find(about, Named) else panes.THREATS
    )


def _threat(view: View, about: About) -> Pane | None:
    is_pc = isinstance(about, int) and view.world.find(about, Character)
    return page(view, "sheet", about) if is_pc else _story(view, about)


def _prep(view: View, about: About) -> Pane | None:
    if not (isinstance(about, int) and view.world.find(about, Threat)):
        return _threat(view, about)
    return Pane(
        lambda view: threat_page.title(view.world.get(about, Threat)),
        "All the prep for one threat, none of it required. Enter on a line changes it. On a clock, "
        "+ and - move it by a segment. If it reads in hours, its end can be averted only before 9:00.",
        lambda view: threat_page.rows(view, view.world.get(about, Threat)),
    )


def _log(view: View, about: About) -> Pane:
    """The log page, filtered by `about`, which is someone's id or a search, and by what is typed there."""
    first = str(log.LogSearch(who=view.world.name(about))) if isinstance(about, int) else about or ""
    return replace(panes.LOG, rows=lambda view: log.rows(view, first, buttons=True))


def _rulings(view: View, about: About) -> Pane:
    """The page of tags and rulings. `about` names the one to put on top."""
    return Pane(
        lambda view: "Tags and rulings",
        "What the rule sheets leave out, and where each ruling comes from. Type to search.",
        lambda view: reference.rulings_rows(view, about if isinstance(about, str) else ""),
        filters=True,
    )


def _entry(view: View, about: About) -> Pane | None:
    number = about if isinstance(about, int) else len(view.table.log)
    if not 0 < number <= len(view.table.log):
        return None
    return Pane(
        lambda view: f"Entry {number} · session {view.table.log.entry(number).session}",
        "What one entry said and changed. Amend it to another line, or strike it, and later play is worked "
        "out again with the same dice. A correction, with fix, changes only how things stand now.",
        lambda view: entry.rows(view, number),
    )


def _session(view: View, about: About) -> Pane:
    due = "start" if stage(view.world) in ("between", "start") else "end"
    return view.table.views.pages[due](view, None)


_FIXED: Mapping[str, Pane] = {
    "threats": panes.THREATS,
    "pools": _plain("The table's pools", "What belongs to the whole table. + and - change a number.", _pools),
    "waiting": replace(panes.WAITING, rows=lambda view: waiting.rows(view, in_full=True)),
    "earlier": waiting.EARLIER,
    "map": _plain(
        "Threat map",
        "Where each threat lies: close within the frame, far outside it. The list below places them.",
        threat_map.rows,
    ),
    "custom": _plain(
        "Custom moves and love letters",
        "Moves of your own, rolled like any other. A love letter is for one PC, and waits for them.",
        custom.rows,
    ),
    "last-time": _plain(
        "Last time", "The recap to read aloud, and then what is outstanding.", next_time.under_the_recap
    ),
    "next-time": next_time.PAGE,
    "scene": setting.SCENE,
    "clocks": setting.CLOCKS,
    "clues": clue_board.PAGE,
    "relationships": relationship_page.PAGE,
    "phones": phones.PAGE,
    "diaries": diaries.PAGE,
    "loose-ends": loose_ends.PAGE,
    "places": Pane(
        lambda view: "Places and fronts",
        "Enter opens a place's or a front's story. Type to filter.",
        thing_list.rows,
        filters=True,
    ),
    "players": Pane(
        lambda view: view.world.campaign.name, "Only what the players may see.", players.rows, alone=True
    ),
    "settings": _plain(
        "Settings",
        "House rules and packs belong to this campaign, and undo takes a change back.",
        settings.settings_rows,
    ),
    "campaigns": _plain(
        "Campaigns",
        "Rename, copy, back up or export this campaign, or go to another.",
        settings.campaigns_rows,
    ),
}
_MADE: Mapping[str, Callable[[View, About], Pane | None]] = {
    "help": _help, "threat": _threat, "log": _log, "entry": _entry, "session": _session,
    "rulings": _rulings, "story": _story, "front": _story, "prep": _prep, "find": find_page.page,
    "recap": reading.page, "review": review.page, time_passes.KEY: time_passes.page,
    "mc-moves": mc_moves.page,
}  # fmt: skip


def keys(table: ReadOnlyTable) -> list[str]:
    """What `show` can open."""
    return [*_FIXED, *(key for key in _MADE if key != "entry"), "party", *table.views.pages, *_SHOWN_MENUS]


def _gone(view: View, about: About) -> bool:
    if not isinstance(about, int):
        return False
    found = view.world.find(about, Entity)
    return found is None or (isinstance(found, Named) and found.removed)


def page(view: View, key: str, about: About = None) -> Pane | None:
    """The page with this key. None if there is no such page, or what it is about has gone."""
    views = view.table.views
    party = replace(views.party, alone=True)
    if key != "entry" and _gone(view, about):
        return None
    if key == "sheet" and not (isinstance(about, int) and view.world.find(about, Character)):
        return _story(view, about) if isinstance(about, int) and view.world.find(about, Named) else party
    if maker := views.pages.get(key) or _MADE.get(key):
        return maker(view, about)
    return party if key == "party" else _FIXED.get(key)


def after(view: View, reply: Reply) -> Action | None:
    """Where the screen goes once a line is accepted."""
    if reply.verb in _AFTER:
        return _AFTER[reply.verb]
    if reply.show == LETTER:
        return (
            Fill(f"{view.name(reply.about)} write-letter")
            if isinstance(reply.about, int)
            else custom.readers(view)
        )
    if reply.show in (*_SHOWN_MENUS, *view.table.views.menus):
        return Ask(reply.show, reply.about)
    if reply.show:
        return Go(reply.show, reply.about) if page(view, reply.show, reply.about) else None
    return view.table.views.page_after(view, reply.verb)
