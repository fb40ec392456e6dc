"""Finding a phrase among a statement's words, and who is its subject and who its target."""

import re
from collections.abc import Iterator
from itertools import islice, product

from mc_console.talk.lexicon.words import Word
from mc_console.talk.statements.attempt import Attempt, DoesNotFit, Statement
from mc_console.talk.statements.phrases import Part, Phrase
from mc_rules.core.business import Offer
from mc_rules.core.entities import Character, Named
from mc_rules.core.pack_format import Move
from mc_rules.core.state import World
from mc_rules.core.story import Clue, Front, Place

_TOWARD = frozenset({"at", "on", "to", "against", "vs", "target", "->"})
_ONLY_IF_SAID = frozenset({"with", "from", "for", "over", "about"})
_PREPOSITIONS = _TOWARD | _ONLY_IF_SAID | {"by"}
_THINGS = {"clue": Clue, "place": Place, "front": Front}
_MOST_PLACINGS = 8


def placings(statement: Statement, phrase: Phrase, values_first: bool) -> Iterator[Attempt]:
    """An attempt for each way that the phrase's words and places are found."""
    words = [*statement.words, *phrase.given]
    said = range(len(statement.words))
    found: list[list[int | None]] = [[at for at in said if words[at].means & p.stems] for p in phrase.parts]
    for part, places_of_it in zip(phrase.parts, found, strict=True):
        contested = any(other is not part and other.stems & part.stems for other in phrase.parts)
        if phrase.move and not contested and not any(each.place for each in phrase.parts):
            # A move's own words may be said again, so it is no matter which of them is taken.
            places_of_it[:] = sorted(places_of_it, key=lambda at: words[at or 0].distance)[:1]
        unsure = any(words[at].distance for at in places_of_it if at is not None)
        places_of_it += [None] if not places_of_it or (part.optional and (contested or unsure)) else []
    for places in islice(product(*found), _MOST_PLACINGS):
        spoken = [at for at in places if at is not None]
        if len(set(spoken)) == len(spoken):
            pairs = zip(phrase.parts, places, strict=True)
            head = next(at for part, at in pairs if at is not None and not part.optional) if spoken else 0
            attempt = Attempt(statement, phrase, words, values_first, head, set(spoken), spoken)
            if all(_fill_place(attempt, places, n) for n, part in enumerate(phrase.parts) if part.place):
                yield attempt


def _anchor(parts: tuple[Part, ...], places: tuple[int | None, ...], n: int) -> tuple[int, int] | None:
    """A place stands right after the word before it in the phrase, or if it is first, before the next."""
    for step in (-1, 1):
        at = n + step
        while 0 <= at < len(parts) and parts[at].place != "then":
            if (place := places[at]) is not None:
                return place, step * -1
            at += step
    return None


def _fill_place(attempt: Attempt, places: tuple[int | None, ...], n: int) -> bool:
    place = attempt.phrase.parts[n].place
    if place in ("then", "text"):
        return True
    if place[0].isdecimal():
        least, _, most = place.partition("-")
        numbers = [word.value for word in attempt.words if word.sort == "number" and not word.signed]
        faces = len(numbers) == 2 and all(1 <= number <= 6 for number in numbers)
        return bool(numbers) and int(least) <= (max(sum(numbers), 7) if faces else numbers[0]) <= int(most)
    anchor = _anchor(attempt.phrase.parts, places, n)
    at = attempt.beside(*anchor) if anchor else None
    if anchor and place == "thing":
        return _pass_over_thing(attempt, anchor[0] + 1)
    if anchor and at is not None and attempt.words[at].means & (_TOWARD if anchor[1] > 0 else {"has", "now"}):
        attempt.take(at)
        at = attempt.beside(at, anchor[1])
    if at is None or anchor is None:
        return False
    word = attempt.words[at]
    if place == "n":
        return word.sort == "number"
    if not word.people or (place == "both" and len(word.people) != 2):
        return False
    attempt.take(at)
    if place in _THINGS:
        name = attempt.statement.grammar.name(word.people[0])
        attempt.values |= {p.name: [keyed(p.form, p.key, name)] for p in attempt.phrase.verb.params[:1]}
        return len(word.people) == 1 and isinstance(word.people[0], _THINGS[place])
    if place == "pc":
        return all(isinstance(who, Character) for who in word.people)
    attempt.agent = word.people if anchor[1] < 0 else attempt.agent
    if place == "both":
        attempt.subjects, attempt.others = word.people[:1], word.people[1:]
    elif place == "who":
        attempt.subjects += word.people
    else:
        attempt.others = word.people
    return True


def _pass_over_thing(attempt: Attempt, at: int) -> bool:
    """Up to three words of story after an article, such as "the old bridge", in a roll that has its dice."""
    words, phrases = attempt.words, attempt.statement.phrases
    if at >= len(words) or words[at].start < 0 or not any(word.sort == "number" for word in words):
        return False
    if not attempt.statement.line[words[at - 1].end : words[at].start].strip():
        return False
    flags = (each.key for each in attempt.phrase.verb.params if each.form == "flag")
    telling = phrases.vocabulary.doubts.union(*map(phrases.vocabulary.stems_of, flags))
    length = 0
    for word in words[at : at + 3]:
        if word.people and all(isinstance(each, Place | Clue) for each in word.people):
            length += 1  # The thing may be one that has been prepared.
            break
        exact = word.means and not word.distance
        if word.sort != "word" or (exact and (length or word.means & telling)):
            break
        length += 1
    attempt.prose.update(range(at, at + length))
    attempt.take(*range(at, at + length))
    return length > 0


def find_subject(attempt: Attempt) -> None:
    verb, move = attempt.phrase.verb, attempt.phrase.move
    if not verb.subject:
        return
    attempt.subjects = attempt.subjects or _unplaced_subject(attempt)
    if not all(isinstance(who, verb.subject) for who in attempt.subjects):
        raise DoesNotFit
    if (
        move
        and move.id in attempt.statement.world.content.moves
        and not move.common
        and not all(_has(who, move.id) for who in attempt.subjects)
    ):
        if not move.stat:
            raise DoesNotFit
        attempt.last_resort = True


def names_a_target(move: Move) -> bool:
    """Whether its own wording has the target straight after the verb, as in "reads {}"."""
    return "{}" in move.says and "] {}" not in move.says


def _has(who: Named, move: str) -> bool:
    return isinstance(who, Character) and move in who.moves


def _passive(attempt: Attempt) -> int | None:
    """The "is" or "gets" which shows that a move is done to whoever comes before it."""
    at = attempt.lead(attempt.head, {"is", "get"})
    if at is None or attempt.words[attempt.head].start < 0:
        return None
    said = attempt.typed(attempt.head, attempt.head).lower()
    return at if "is" in attempt.words[at].means or said.endswith(("ed", "shot", "read")) else None


def waiting_for(world: World, move: Move) -> set[int]:
    """The ids of those who have been offered this move."""
    return {offer.who for offer in world.all(Offer) if move.id == offer.what or move.stat == offer.kind}


def _unplaced_subject(attempt: Attempt) -> tuple[Named, ...]:
    move, people = attempt.phrase.move, list(attempt.free("people"))
    targeted = bool(attempt.unfilled("person")) and not (move and move.target == "none")
    if move and not people:  # A move that is waiting for just one person is theirs.
        world = attempt.statement.world
        waiting = waiting_for(world, move)
        if len(waiting) == 1:
            return (world.get(waiting.pop(), Named),)
    by = next((at for at in people if attempt.lead(at, {"by"}) is not None), None)
    if move and targeted and by == attempt.head + 2 and attempt.words[attempt.head].text.endswith("ed"):
        attempt.take(by, by - 1, _passive(attempt))  # As in `rue helped by ama`.
        return attempt.words[by].people
    if move and (passive := _passive(attempt)) is not None:
        if by is None or not targeted:
            raise DoesNotFit  # Whoever gets ambushed ambushes nobody.
        attempt.take(by, by - 1, passive)  # As in `rue is helped by ama`.
        return attempt.words[by].people
    bare = [at for at in people if attempt.lead(at, _PREPOSITIONS) is None]
    leads = {"for"} if targeted else {"for", "to", "on", "target", "->"}
    if not bare:
        at = next((at for at in people if attempt.lead(at, leads) is not None), None)
        if at is None:
            raise DoesNotFit
        attempt.take(at, attempt.lead(at, leads))
        return attempt.words[at].people
    at = bare[0]
    if at < attempt.head:
        attempt.agent = attempt.words[at].people
    elif targeted and len(people) == 1 and not attempt.statement.to_a_bot:
        # In `reads rue 9` or `manipulate rue 9`, Rue is more likely the target of somebody unnamed.
        takes_an_object = not move or names_a_target(move)
        if takes_an_object or attempt.words[attempt.head].text.endswith("s"):
            raise DoesNotFit
    attempt.take(at)
    subjects = attempt.words[at].people
    if not any(param.kind.takes == "person" for param in attempt.phrase.verb.params):
        while (at := at + 1) in people and _are_side_by_side(attempt, at):  # As in `xp rue ama`.
            subjects += attempt.words[at].people
            attempt.take(at)
    return tuple({who.id: who for who in subjects}.values())


def _are_side_by_side(attempt: Attempt, at: int) -> bool:
    """Whether a name follows the one before with no small word, as it does not in `Sarl of the Raiders`."""
    one, other = attempt.words[at - 1 : at + 1]
    return not one.owns and not re.search(r"\w", attempt.statement.line[one.end : other.start])


def find_others(attempt: Attempt) -> None:
    """Fills the parameters that take a person and have no keyword."""
    phrase, name = attempt.phrase, attempt.statement.grammar.name
    rolled = any(param.kind.takes == "dice" for param in phrase.verb.params) and phrase.move
    said = _TOWARD | (_ONLY_IF_SAID & phrase.beside) | (set() if rolled else {"with"})
    if phrase.move and re.search(r"(for|over)\]? \{\}", phrase.move.says):
        said -= {"against", "vs"}  # Its target is whoever it is done for.
    if any(who in attempt.subjects for who in attempt.others):
        raise DoesNotFit
    for param in phrase.verb.params:
        if param.name == phrase.other and attempt.others:
            names = [name(who) for who in attempt.others]
            names = [" ".join(names)] if param.many and param.form == "after" else names
            attempt.each[param.name] = [keyed(param.form, param.key, each) for each in names]
    for param in (
        attempt.unfilled("person", forms=("word", "rest"))
        if not (phrase.move and phrase.move.target == "none")
        else ()
    ):
        found: list[Word] = []
        for at in list(attempt.free("people")):
            if (param.many or not found) and attempt.lead(at, _PREPOSITIONS - said) is None:
                attempt.take(at, attempt.lead(at, said))
                found.append(attempt.words[at])
        people = [who for word in found for who in word.people]
        if len(people) > 1 and not param.many:
            people = [who for who in people if who not in attempt.subjects]
        if any(who in attempt.subjects for who in people):
            raise DoesNotFit
        if people and param.many:
            attempt.values[param.name] = [" ".join(map(name, people))]
        elif people:
            attempt.each[param.name] = [name(who) for who in people]
        attempt.others += tuple(people)
    if rolled and len(attempt.others) > 1:
        raise DoesNotFit
    if any(len(names) > 1 for param, names in attempt.each.items() if _is_keyed(phrase, param)):
        raise DoesNotFit  # Two who inflict 3 harm do not each inflict it.


def _is_keyed(phrase: Phrase, name: str) -> bool:
    return any(param.name == name and param.form != "word" for param in phrase.verb.params)


def keyed(form: str, key: str, value: str) -> str:
    return {"key": f"{key}={value}", "after": f"{key} {value}"}.get(form, value)
