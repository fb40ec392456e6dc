"""The lines that are about the table itself, and are no step of play."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from mc_console.amend import lines as amend_lines
from mc_console.commands import campaigns, diary_lines, homebrew, log_notes, looking_up, prep_lines, printing
from mc_console.commands.dump import dump_table
from mc_console.line import kinds
from mc_console.line.kinds import ENTRY, TEXT, Scope, Suggestion
from mc_console.line.paths import PATH
from mc_console.line.verbs import Verb, keyed, maybe, rest, word
from mc_console.phones.seats import lines as phone_lines
from mc_console.store import folder
from mc_console.table import undoing
from mc_console.table.table import Table
from mc_console.talk.teaching import alias_verbs
from mc_console.view.common.export_formats import FORMATS
from mc_console.view.common.replies import LETTER, Preview, Reply
from mc_content import GAMES
from mc_rules.campaign import threats
from mc_rules.core.entities import Character
from mc_rules.core.refusals import Refusal

_NAMES_SAID = 6
_HIDES = "Makes the screen safe for players to see, or brings your notes back."


def _dump(table: Table) -> Reply:
    return Reply(message=json.dumps(dump_table(table.world, table.lines), ensure_ascii=False))


def _fresh_names(table: Table) -> Reply:
    if not (names := threats.unused_names(table.world)):
        raise Refusal("Every name in the packs is taken.")
    return Reply(message=f"Fresh names: {', '.join(names[:_NAMES_SAID])}.", show="names")


def _showing(key: str) -> Callable[[Table], Reply]:
    return lambda table: Reply(show=key)


def _hide(table: Table, number: int | None = None) -> Reply:
    return Reply(show="hide") if number is None else log_notes.conceal(table, number)


def _preview_hiding(table: Table, number: int | None = None) -> Preview:
    return Preview(message=_HIDES) if number is None else log_notes.preview_concealing(table, number)


def _start_a_letter(table: Table, reader: Character | None = None) -> Reply:
    how = f"A love letter can go on one line: love letter for {reader.name if reader else 'PC'}: TEXT"
    return Reply(message=how, show=LETTER, about=reader.id if reader else None)


def _aliases(table: Table) -> Reply:
    taught = [f"{word} = {meaning}" for word, meaning in table.world.campaign.aliases.items()]
    return Reply(message="\n".join(taught) or "This campaign has no aliases.", show="settings")


def table_verbs(table: Table) -> list[Verb]:
    def others(scope: Scope) -> list[Suggestion]:
        found = (each for each in folder.campaigns(table.folder) if each.path != table.path.absolute())
        return [Suggestion(each.name, each.game) for each in found if not each.problem]

    def packs_on(scope: Scope) -> list[Suggestion]:
        return [Suggestion(pack) for pack in scope.world.campaign.packs]

    def any_packs(scope: Scope) -> bool:
        return bool(packs_on(scope))

    def any_homebrew(scope: Scope) -> bool:
        return any_packs(scope) or bool(scope.world.campaign.game_file)

    named = replace(PATH, hint="NAME|PATH")
    other = replace(named, suggest=others)
    game = replace(PATH, hint="GAME", suggest=kinds.offering(*dict.fromkeys((*GAMES, table.game.id))))
    log, campaign, screen = (
        partial(Verb, group=group, at_table=True) for group in ("The log", "The campaign", "The screen")
    )
    return [
        log("undo", lambda table, wanted=1: table.turn(wanted), "Undo",
            "Takes back the last entry, or the last few. It has no limit, and outlasts a restart.", "undo",
            (maybe("wanted", ENTRY, "How many entries"),),
            offered=lambda scope: bool(scope.world.state.latest), preview=_preview_undoing),
        log("redo", lambda table, wanted=1: table.turn(wanted, redo=True), "Redo",
            "Brings back what was undone, with the same dice.", "undo 2\nredo 2",
            (maybe("wanted", ENTRY, "How many entries"),), preview=partial(_preview_undoing, redo=True)),
        *amend_lines.verbs(),
        *looking_up.verbs(table),
        *log_notes.verbs(table),
        log("dump", _dump, "Dump as JSON", "Prints the table as a line of JSON, for scripts.", "dump",
            offered=lambda scope: False),
        campaign("pack add", homebrew.add_pack, "Add a homebrew pack",
                 "Switches on a TOML file or folder for this campaign.", "",
                 (rest("path", PATH, "The file or folder", required=True),)),
        campaign("pack remove", homebrew.remove_pack, "Remove a homebrew pack",
                 "Switches a pack off. Characters keep what they have from it.", "",
                 (rest("path", replace(PATH, suggest=packs_on), "The pack", required=True),),
                 offered=any_packs),
        campaign("pack reload", homebrew.reload_packs, "Reload the packs",
                 "Reads the packs again, and brings in their new NPCs, places and clues. Rules reload by "
                 "themselves.", "pack reload", offered=any_homebrew),
        campaign("pack accept", homebrew.accept_edit, "Play the edited homebrew",
                 "Plays files that were held back for lacking something that the campaign uses. "
                 "`OLD=NEW` carries the values of a stat, field or move over to its new id.", "",
                 (rest("renames", replace(TEXT, hint="OLD=NEW…"), "What became what", raw=True),),
                 offered=lambda scope: table.held_edit is not None,
                 preview=homebrew.preview_accepting),
        prep_lines.IMPORT,
        campaign("export", campaigns.export_file, "Export",
                 "Writes a recap, your prep, a vault of notes, the sheets, the log as CSV, or all as JSON.",
                 "export recap",
                 (word("format", kinds.words("a format", *FORMATS), "The format"),
                  keyed("session", ENTRY, "Only this session", alone=True),
                  rest("file", replace(PATH, hint="FILE"), "The file (blank: the exports folder)")),
                 also=("save",)),
        printing.PRINT,
        campaign("backup", campaigns.back_up, "Back up now",
                 "Makes a backup that is kept for good. Others are made by themselves.", "backup"),
        campaign("copy", campaigns.copy, "Copy the campaign", "Saves a whole copy under another name.",
                 "copy Before the storm", (rest("name", named, "The copy's name", required=True),)),
        campaign("switch", campaigns.switch, "Switch campaign", "Opens another campaign, by name or path.",
                 "copy Spare\nswitch Spare",
                 (rest("name", other, "The campaign", required=True),), also=("open", "load", "resume")),
        campaign("campaign", campaigns.new_campaign, "Start a new campaign", "Makes a campaign and opens it.",
                 "campaign The Far Shore",
                 (rest("name", named, "Its name", required=True),
                  keyed("game", game, "The game, or a game file",
                        default=lambda scope: scope.world.game.id))),
        *phone_lines.verbs(table),
        *diary_lines.verbs(table),
        *alias_verbs(lambda: table.grammar),
        campaign("aliases", _aliases, "List the aliases", "Lists the words that you have taught it.",
                 "aliases"),
        Verb("name", _fresh_names, "A fresh name", "Offers names that nobody has. It adds nobody.",
             "name", group="Threats and prep", at_table=True,
             preview=lambda table: Preview(message=_fresh_names(table).message)),
        Verb("letter", _start_a_letter, "Start a love letter",
             "Opens the form for a love letter, as `love letter for PC` does.", "letter",
             (maybe("reader", kinds.PC, "For whom"),), group="Threats and prep", at_table=True,
             offered=lambda scope: False),
        Verb("time passes", _showing("time-passes"), "Time passes",
             "Opens the checklist for between sessions, which ends on the page for next time.", "time passes",
             group="Threats and prep", at_table=True, also=("downtime",)),
        screen("help", _showing("help"), "Help", "Explains the screen, and every line.", "help"),
        screen("menu", _showing("main"), "Menu", "Lists every command and page.", "menu",
               offered=lambda scope: False),
        prep_lines.EDIT,
        screen("hide", _hide, "Hide or show what is private",
               f"{_HIDES} With an entry's number, it is `conceal`.", "hide",
               (maybe("number", ENTRY, "The entry's number"),), preview=_preview_hiding),
        screen("theme", _showing("theme"), "Dark or light theme", "Changes between dark and light.", "theme"),
        screen("quit", _showing("quit"), "Quit", "Leaves. Everything is already saved.", "quit"),
    ]  # fmt: skip


def _preview_undoing(table: Table, wanted: int = 1, redo: bool = False) -> Preview:
    numbers = undoing.to_turn(table.save, wanted, redo)
    said = " · ".join(undoing.listing(table.log, "Redo" if redo else "Undo", numbers))
    return Preview(message=said, question=None if redo else undoing.doubt(table.log, numbers))
