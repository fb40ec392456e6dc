"""The lines of the story: places, fronts, scenes, clues, notes and other names."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from mc_console.line import kinds
from mc_console.line.builtin.common import field, is_true
from mc_console.line.kinds import ANYTHING, COUNT, ENTRY, NAME, TEXT, Scope, Suggestion
from mc_console.line.parsing import names
from mc_console.line.verbs import Verb, after, keyed, rest, word
from mc_console.story.verbs import story_kinds
from mc_console.story.verbs.scenes import scene_verbs
from mc_console.story.verbs.story_kinds import FRONT, PLACE, Secrets
from mc_rules.campaign import people
from mc_rules.core.entities import Character, Named, Prepared, Threat
from mc_rules.core.play import Play
from mc_rules.core.story import Clue, Front, Place, Thing
from mc_rules.story import clues, cutting, notes, things

_verb = partial(Verb, group="The story")
_making = partial(_verb, first_look=names.up_to_a_mark)


def _has_notes(scope: Scope) -> bool:
    return bool(scope.who and notes.notes_on(scope.world, scope.who))


def _other_names(scope: Scope) -> list[Suggestion]:
    return [Suggestion(name) for name in scope.who.other_names] if scope.who else []


def _is_a(kind: type[Named], wanted: bool = True) -> Callable[[Scope], bool]:
    return lambda scope: isinstance(scope.who, kind) == wanted


def _set(play: Play, who: Thing, **fields: object) -> None:
    people.require_fields(fields)
    if "about" in fields:
        about = fields.pop("about")
        clues.concern(play, who, about if isinstance(about, Named) else None)
    people.set_fields(play, who, fields)


def reveal_verb(secrets: Secrets) -> Verb:
    """Secrets are in the log, which only a table has."""
    return _verb(
        "reveal", clues.reveal, "Reveal to the players",
        "Gives a clue, a person, a place or a front to the table, or to some PCs alone. For a note, give its "
        "entry's number or some of its words, and for a link, `WHO link WHO`. An entry's number also lets "
        "through a text that it held back.",
        "clue Ashes: still warm\nreveal ashes",
        (rest("what", story_kinds.hidden(secrets), "What", required=True),
         after("to", "to", story_kinds.AUDIENCE, "To", many=True)),
    )  # fmt: skip


def story_verbs(pc: str, threat: str) -> list[Verb]:
    """For the examples, `pc` is in the game's demo and has hold, and `threat` is there too."""
    about = rest("text", TEXT, "What it is")
    text, which = rest("text", TEXT, "The note", required=True, raw=True), word("number", COUNT, "Its number")
    return [
        _making("place", things.add_place, "Add a place",
                "Adds a place. Players learn of it with a scene there.",
                "place Old mill: burnt out last spring", (word("name", NAME, "Its name"), about)),
        _making("front", things.add_front, "Add a front",
                "Adds a front, which groups threats and has its own clocks and stakes.",
                "front Famine: Who will eat this winter?", (word("name", NAME, "Its name"), about)),
        _verb("clue", clues.add, "Add a clue", "Prepares a secret for the players to find.",
                f"clue Warm ashes: about={threat} someone left in a hurry",
                (word("name", NAME, "Its name"), keyed("at", PLACE, "Where it is"),
                 keyed("about", ANYTHING, "Whom or what it is about"),
                 rest("text", TEXT, "What the players learn")), first_look=names.with_its_place),
        _verb("at", cutting.put_at, "Say where they are",
              "Puts someone or something at a place, unseen. A PC leaves their scene to go there. A new name "
              "makes the place. `at none` clears it.",
              f"{threat} at Mill", (rest("place", PLACE, "The place", required=True),), Named,
              offered=_is_a(Front, False)),
        _verb("front", things.join_front, "Put in a front",
              "Makes it part of a front. A new name makes the front. `front none` takes it out.",
              f"{threat} front Famine", (rest("front", FRONT, "The front", required=True),), Prepared,
              offered=_is_a(Front, False)),
        *scene_verbs(pc),
        _verb("note", notes.write, "Write a note on them",
              "A private note, linked to whatever it names. `WHO: TEXT` is the same.",
              f"{threat} note hates the cold", (text,), Named),
        _verb("renote", notes.edit, "Edit a note on them", "Replaces the text of one of their notes.",
              f"{threat} note hates cold\n{threat} renote 1 hates the heat", (which, text), Named,
              offered=_has_notes),
        _verb("unnote", notes.erase, "Erase a note on them", "Erases one of their notes.",
              f"{threat} note hates cold\n{threat} unnote 1", (which,), Named, offered=_has_notes),
        _verb("whisper", notes.whisper, "Whisper to one player",
              "Sends a private word to one player's phone. Nobody else sees it.",
              f"whisper {pc} You know that ring.",
              (word("to", kinds.PC, "To whom"), rest("text", TEXT, "The words", required=True, raw=True)),
              aliases=("tell",), also=("message", "dm"), first_look=names.passing_over("to"), is_told=True),
        _verb("aka", things.add_name, "Give another name", "Adds a name that lines and notes can use too.",
              f"{threat} aka Old Iron", (rest("name", NAME, "The other name", required=True),), Named),
        _verb("unaka", things.drop_name, "Drop another name", "Takes one of their other names away.",
              f"{threat} aka Iron\n{threat} unaka Iron",
              (rest("name", replace(NAME, suggest=_other_names), "The other name", required=True),), Named,
              offered=is_true("other_names")),
        _verb("becomes", things.turn_into, "Turn into a place or front",
              "Replaces a threat that stood in for a place or a front. Its prep and notes carry over.",
              "npc Mill\nmill becomes place",
              (word("kind", kinds.one_of("place|front", "place or front", {"place": Place, "front": Front}),
                    "What it is"),), Threat),
        _verb("conceal", clues.conceal, "Hide from the players",
              "Makes it unmet again, so that players see nothing of it.",
              "npc Spy\nscene spy\nspy conceal", (), Prepared,
              offered=lambda scope: is_true("met")(scope) or is_true("told")(scope)),
        _verb("set", _set, "Edit", "Changes a place's, front's or clue's name or description.",
              'place Mill\nmill set description="burnt out"',
              (field("name", NAME, "Name"), field("description", TEXT, "Description"),
               keyed("about", ANYTHING, "Whom or what it is about", offered=_is_a(Clue))), Thing),
        _verb("jot", clues.jot, "Jot what they were told",
              "Records the answer to a searching or reading move, for players to see. "
              "With no text, it ends the offer.", f"{pc} jot The tracks lead north.",
              (rest("text", TEXT, "The answer", raw=True),), Character, is_told=True),
        _verb("jot-for", clues.jot, "Jot the answer to an earlier roll",
              "Like `jot`, for the roll with that number.", "",
              (word("number", ENTRY, "The roll's number"), rest("text", TEXT, "The answer", raw=True)),
              Character, offered=lambda scope: False, is_told=True),
    ]  # fmt: skip
