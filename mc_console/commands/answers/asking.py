"""The line `ask`, which any question becomes."""

import re
from collections.abc import Callable

from mc_console.commands.answers import business, how_to, people, record, rules, sheets
from mc_console.commands.answers.question import Question
from mc_console.display import pages
from mc_console.line.kinds import called
from mc_console.line.parsing.everyday import word_list
from mc_console.story.memory.finding import find, telling_words
from mc_console.table import Preview, Reply, Table
from mc_rules.core.entities import Named
from mc_rules.core.refusals import Refusal
from mc_rules.core.story import Place

_IN_WORDS: tuple[Callable[[Question], str], ...] = (
    people.places_visited,
    record.whereabouts,
    record.company,
    record.stakes,
    record.killings,
    business.unfinished,
    business.open_promises,
    business.letters,
    business.nearest_clocks,
    business.still_to_choose,
    business.advancement,
    business.how_they_stand,
    business.turns,
    people.meetings,
    people.sightings,
    people.roll_call,
    sheets.fighters,
    people.blows,
    people.ties,
    people.knowledge,
    people.notes_on,
    people.secrets,
    rules.choices,
    sheets.of_someone,
    rules.answer,
    how_to.of_a_rule,
    business.on_the_books,
    sheets.clock_named,
    sheets.answer,
    record.recollections,
)
"""Each returns an answer, or nothing. The first answer is given."""
_NAMING = re.compile(r"(?i)^(who|what)('s|’s|s| ?is| was| are| were)?\s+|[?\s]+$|\"")


def _story_of(question: Question) -> Reply | None:
    """`Sarl?` and `who is Sarl` open his story."""
    asked = _NAMING.sub("", question.text.strip())
    for name, whole in ((asked, True), (asked.lower().removeprefix("the "), True), (asked, False)):
        if name and len(found := called(question.table.world, name, Named, whole)) == 1:
            return Reply(show="story", about=found[0].id)
    return None


def _asks_for_a_move_to_make(question: Question) -> bool:
    is_of_threats = {"threat", "move"} <= question.stems
    return is_of_threats or (question.says("i") and question.is_of("mc_moves"))


def _page(question: Question) -> Reply | None:
    """Finds a page that answers a question about nobody in particular."""
    if question.named or question.says("who"):
        return None
    if question.is_of("unfinished"):
        return Reply(show="next-time")
    if _asks_for_a_move_to_make(question):
        return Reply(show="mc-moves")
    if question.is_of("clues"):
        return Reply(show="clues")
    numbers = [word.value for word in question.words if word.sort == "number"]
    if numbers and "session" in question.stems:
        return Reply(show="recap", about=str(numbers[0]))
    if question.has("last_time") and question.stems <= {
        "last",
        "previous",
        "time",
        "session",
        "week",
        "happen",
        "recap",
    }:
        return Reply(show="last-time")
    stems_of = question.phrases.vocabulary.stems_of
    stems = question.stems - {"find", "know", "open", "run", "all", "need", "leav", "remain"}
    named = (
        key for key in pages.keys(question.table) if stems and stems == set(stems_of(key.replace("-", " ")))
    )
    return next((Reply(show=key) for key in named), None)


def _search(question: Question) -> Reply:
    """Searches for all its telling words.

    If nothing has them all, its first name's story is the nearest thing.
    """
    words = [word for word in telling_words(question.text) if word not in word_list("questioning")]
    text = " ".join(words) or question.text.strip("? ")
    found = find(question.table, text, typing=False)
    is_of_one = question.people and all(len(word.people) < 2 for word in question.words)
    if is_of_one and not (found.matches or found.entries):
        who = question.people[0]
        return Reply(
            message=f"The record does not say. Here is the story of {who.name}.", show="story", about=who.id
        )
    return Reply(show="find", about=text)


def ask(table: Table, question: str) -> Reply:
    read = Question.read(table, question)
    if reply := _story_of(read):
        return reply
    if reply := how_to.answer(read):
        return reply
    if not (read.people or read.telling or read.says("where")):
        raise Refusal("Say what you want to know: where is Sarl? or: who was at the toll bridge?")
    if said := business.session_number(read) or rules.definition(read):
        return Reply(message=said)
    if reply := _page(read):
        return reply
    for answer in _IN_WORDS:
        if said := answer(read):
            return Reply(message=said)
    asks_of_others = read.says("who") and any(isinstance(each, Place) for each in read.people)
    if read.people and (not read.telling or read.is_of("story")) and not asks_of_others:
        return Reply(show="story", about=read.people[0].id)
    return _search(read)


def preview(table: Table, question: str) -> Preview:
    reply = ask(table, question)
    if not reply.show:
        return Preview(message=reply.message)
    if reply.show == "story" and isinstance(reply.about, int):
        return Preview(message=f"Opens the story of {table.world.name(reply.about)}.")
    return Preview(
        message=f"Searches for “{reply.about}”." if reply.show == "find" else f"Opens the {reply.show} page."
    )
