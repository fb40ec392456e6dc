"""The lines that are about the table itself, and are no step of play."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from mc_console.line import kinds
from mc_console.line.aliases import alias_verbs
from mc_console.line.kinds import ENTRY, TEXT, Scope, Suggestion
from mc_console.line.parsing import names
from mc_console.line.paths import PATH
from mc_console.line.verbs import Call, Verb, keyed, maybe, rest, word
from mc_console.store.folder import campaigns
from mc_console.table import actions, log_notes, looking_up, prep_lines, undoing
from mc_console.table.seats import lines as phone_lines
from mc_console.view.common.export_formats import FORMATS
from mc_console.view.common.replies import Preview, Reply
from mc_content import GAMES

if TYPE_CHECKING:
    from mc_console.table.table import Table


def _showing(key: str) -> Callable[[Table], Reply]:
    return lambda table: Reply(show=key)


def _aliases(table: Table) -> Reply:
    taught = [f"{word} = {meaning}" for word, meaning in table.world.campaign.aliases.items()]
    return Reply(message="\n".join(taught) or "This campaign has no aliases.", show="settings")


def table_verbs(table: Table) -> list[Verb]:
    def others(scope: Scope) -> list[Suggestion]:
        found = (each for each in campaigns(table.folder) if each.path != table.path.absolute())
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
    number, line = word("number", ENTRY, "The entry's number"), replace(TEXT, hint="LINE")
    log, campaign, screen = (
        partial(Verb, group=group, at_table=True) for group in ("The log", "The campaign", "The screen")
    )
    return [
        log("undo", lambda table, wanted=1: table.turn(wanted), "Undo",
            "Takes back the last entry, or the last few. It has no limit, and outlasts a restart.", "undo",
            (maybe("wanted", ENTRY, "How many entries"),),
            offered=lambda scope: bool(scope.world.state.latest)),
        log("redo", lambda table, wanted=1: table.turn(wanted, redo=True), "Redo",
            "Brings back what was undone, with the same dice.", "undo 2\nredo 2",
            (maybe("wanted", ENTRY, "How many entries"),)),
        log("fix", actions.fix, "Correct an old entry",
            "Shows what an entry changed. Given a line, plays it as the correction. Nothing is recomputed.",
            "fix 3", (number, rest("line", line, "The line that corrects it", raw=True))),
        log("amend", actions.revise, "Amend an old entry",
            "Works the table out as if an entry had been this line. Later entries keep their dice.",
            "amend 1 rename The Long Road",
            (number, rest("line", line, "What it should have been", required=True, raw=True)), added=True,
            first_look=names.passing_over("entry", "line")),
        log("strike", actions.revise, "Strike an old entry",
            "Works the table out as if an entry had never been. The log keeps it, marked.", "strike 1",
            (number,), added=True),
        *looking_up.verbs(table),
        *log_notes.verbs(table),
        log("dump", actions.dump, "Dump as JSON", "Prints the table as a line of JSON, for scripts.", "dump",
            offered=lambda scope: False),
        campaign("pack add", actions.add_pack, "Add a homebrew pack",
                 "Switches on a TOML file or folder for this campaign.", "",
                 (rest("path", PATH, "The file or folder", required=True),)),
        campaign("pack remove", actions.remove_pack, "Remove a homebrew pack",
                 "Switches a pack off. Characters keep what they have from it.", "",
                 (rest("path", replace(PATH, suggest=packs_on), "The pack", required=True),),
                 offered=any_packs),
        campaign("pack reload", actions.reload_packs, "Reload the packs",
                 "Reads the packs again, and brings in their new NPCs, places and clues. Rules reload by "
                 "themselves.", "pack reload", offered=any_homebrew),
        campaign("pack accept", actions.accept_edit, "Play the edited homebrew",
                 "Plays files that were held back for lacking something that the campaign uses. "
                 "`OLD=NEW` carries the values of a stat, field or move over to its new id.", "",
                 (rest("renames", replace(TEXT, hint="OLD=NEW…"), "What became what", raw=True),),
                 offered=lambda scope: table.held_edit is not None, added=True),
        prep_lines.IMPORT,
        campaign("export", actions.export_file, "Export",
                 "Writes a recap, your prep, a vault of notes, the sheets, the log as CSV, or all as JSON.",
                 "export recap",
                 (word("format", kinds.words("a format", *FORMATS), "The format"),
                  keyed("session", ENTRY, "Only this session", alone=True),
                  rest("file", replace(PATH, hint="FILE"), "The file (blank: the exports folder)")),
                 also=("save",)),
        campaign("backup", actions.back_up, "Back up now",
                 "Makes a backup that is kept for good. Others are made by themselves.", "backup"),
        campaign("copy", actions.copy, "Copy the campaign", "Saves a whole copy under another name.",
                 "copy Before the storm", (rest("name", named, "The copy's name", required=True),)),
        campaign("switch", actions.switch, "Switch campaign", "Opens another campaign, by name or path.",
                 "copy Spare\nswitch Spare",
                 (rest("name", other, "The campaign", required=True),), also=("open", "load", "resume")),
        campaign("campaign", actions.new_campaign, "Start a new campaign", "Makes a campaign and opens it.",
                 "campaign The Far Shore",
                 (rest("name", named, "Its name", required=True),
                  keyed("game", game, "The game, or a game file",
                        default=lambda scope: scope.world.game.id))),
        *phone_lines.verbs(table),
        *alias_verbs(lambda: table.grammar),
        campaign("aliases", _aliases, "List the aliases", "Lists the words that you have taught it.",
                 "aliases", added=True),
        Verb("name", actions.fresh_names, "A fresh name", "Offers names that nobody has. It adds nobody.",
             "name", group="Threats and prep", at_table=True, added=True),
        screen("help", _showing("help"), "Help", "Explains the screen, and every line.", "help"),
        screen("menu", _showing("main"), "Menu", "Lists every command and page.", "menu", added=True,
               offered=lambda scope: False),
        screen("edit", _showing("edit"), "Write or paste a script",
               "Opens a box for several lines, with any that were left unplayed.", "edit", added=True),
        screen("hide", _showing("hide"), "Hide or show what is private",
               "Makes the screen safe for players to see, or brings your notes back.", "hide"),
        screen("theme", _showing("theme"), "Dark or light theme", "Changes between dark and light.", "theme"),
        screen("quit", _showing("quit"), "Quit", "Leaves. Everything is already saved.", "quit"),
    ]  # fmt: skip


def _preview_undoing(table: Table, wanted: int = 1, redo: bool = False) -> Preview:
    numbers = undoing.to_turn(table.save, wanted, redo)
    said = " · ".join(undoing.listing(table.log, "Redo" if redo else "Undo", numbers))
    return Preview(message=said, question=None if redo else undoing.doubt(table.log, numbers))


def _preview_fixing(table: Table, number: int, line: str = "") -> Preview:
    if line:
        return Preview(actions.correction(table, number, line).outcome.events)
    return Preview(message=actions.fix(table, number).message.replace("\n", " · "))


def _preview_revising(table: Table, number: int, line: str = "") -> Preview:
    return table.revision_previews.of(number, line)


_PREVIEWS: dict[str, Callable[..., Preview]] = {
    "undo": _preview_undoing,
    "redo": partial(_preview_undoing, redo=True),
    "fix": _preview_fixing,
    "pack accept": lambda table, renames="": Preview(actions.accepting(table, renames).events),
    "amend": _preview_revising,
    "strike": _preview_revising,
    "name": lambda table: Preview(message=actions.fresh_names(table).message),
    "renote": log_notes.preview,
    "conceal": log_notes.preview_concealing,
    "who": looking_up.preview_asking,
    "show": looking_up.preview_showing,
}


def preview(table: Table, call: Call) -> Preview:
    """Nothing here may touch a file, since it runs on every keystroke."""
    if call.verb.word in _PREVIEWS:
        return _PREVIEWS[call.verb.word](table, **call.arguments)
    if call.verb.group == phone_lines.GROUP:
        return phone_lines.preview(table, call)
    if call.verb.rule is prep_lines.import_prep and "path" in call.arguments:
        return Preview(message="Enter shows what is there, before anything comes in.", imports=call.arguments)
    return Preview(message=call.verb.help)
