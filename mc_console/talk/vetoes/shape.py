"""What is wrong with a match as a sentence: who does it, to whom, and whether it is all there."""

from collections.abc import Callable
from itertools import pairwise

from mc_console.talk.lexicon.words import FAR, NEAR, Word
from mc_console.talk.matching import options, people, text
from mc_console.talk.matching.match import Match
from mc_console.talk.matching.matcher import is_story
from mc_rules.core.dice import BANDS
from mc_rules.core.entities import Character, Threat


def guessed(*guesses: str) -> Callable[[Match], bool]:
    return lambda match: not match.guesses.isdisjoint(guesses)


def story(match: Match) -> list[Word]:
    return [match.words[at] for at in match.left if is_story(match.words[at])]


def has_no_subject(match: Match) -> bool:
    subject = match.phrase.verb.subject
    if subject is None or match.phrase.button:
        return False
    return not match.subjects or not all(isinstance(who, subject) for who in match.subjects)


def is_incomplete(match: Match) -> bool:
    phrase = match.phrase
    if phrase.button:
        return not (match.evidence or match.values)
    if any(param.required and param.name not in match.filled for param in match.params):
        return True
    if any(at >= len(match.clause.words) for at in match.free()):
        return True  # The line gave its own value in place of the phrase's.
    if match.unfilled("change") or (phrase.key and phrase.key not in match.filled):
        return True
    # Alone, a verb such as `highlight` erases, so it has to be typed strictly.
    takes_something = any(p.form in ("word", "key") and p.name != "number" for p in match.params)
    is_bare = phrase.own_name and not phrase.move and takes_something
    return not match.filled and (is_bare or not phrase.parts)


def is_done_to_themselves(match: Match) -> bool:
    named = [at for at, word in enumerate(match.words) if word.is_spoken and word.people == match.subjects]
    is_handed_back = bool(match.subjects) and len(named) > 1 and match.word_before(named[-1]) == "to"
    return is_handed_back or any(who in match.subjects for who in match.others)


def split_compound(match: Match) -> list[Word]:
    """Finds a hyphenated word of which one half was taken as the verb, and the other as a value."""
    for at, (one, other) in enumerate(pairwise(match.clause.words)):
        is_joined = one.sort == other.sort == "word" and match.clause.line[one.end : other.start] == "-"
        halves = {at, at + 1}
        if is_joined and halves & match.listed and halves.intersection(match.spoken):
            return [one, other]
    return []


def has_half_a_word(match: Match) -> bool:
    """Whether its one word is the start of a hyphenated word, as "battle" is of "battle-axe"."""
    following = match.head + 1
    if len(match.spoken) != 1 or following not in match.left or match.words[following].sort != "word":
        return False
    return match.clause.line[match.words[match.head].end : match.words[following].start] == "-"


def is_anothers_move(match: Match) -> bool:
    move = match.phrase.move
    if move is None or move.common or move.id not in match.clause.world.content.moves:
        return False
    return not all(isinstance(who, Character) and move.id in who.moves for who in match.subjects)


def is_anothers_move_in_story(match: Match) -> bool:
    return is_anothers_move(match) and bool(story(match) or not match.throw.places)


def has_loose_initials(match: Match) -> bool:
    return match.phrase.initials and bool(match.words[match.head].distance or story(match))


def lacks_its_object(match: Match) -> bool:
    """`rue hit for 3` happens to her, but `rue hits for 3` happens to somebody who is not named."""
    if "after its verb" in match.guesses and not match.clause.to_a_bot:
        move = match.phrase.move
        return not move or people.names_a_target(move) or match.words[match.head].text.endswith("s")
    if not match.spoken or any(param.cues for param in match.params):
        return False
    if match.phrase.has("who") and not any("for" in part.stems for part in match.phrase.parts):
        return False  # The phrase itself says that its subject does this.
    head, acts = match.words[match.head], match.clause.phrases.acts
    spoken = [at for at in match.spoken if "for" not in match.words[at].means]
    is_active = head.text.endswith("s") and len(spoken) == 1 and match.agent == match.subjects
    return is_active and not match.others and any((match.phrase.verb.word, s) in acts for s in head.means)


def is_about_what_they_own(match: Match) -> list[Word]:
    """Finds the "brother" of `sarl's brother dies`, or the "horse" of `rue and her horse take 2 harm`."""
    at = match.subject_at
    if at is None or at > match.head or at + 1 >= len(match.words) or text.makes_something(match):
        return []
    if match.words[at].owns and (at + 1 in match.left or at + 1 in match.prose):
        return [match.words[at + 1]]
    if match.words[at].owns and match.prose and match.phrase.own_name and not match.phrase.move:
        return [match.words[min(match.prose)]]  # It is something that they have already.
    is_joined = match.words[at + 1].text == "and" and at + 2 in match.left and at + 2 < match.head
    return [match.words[at + 2]] if is_joined else []


def several_as_one(match: Match) -> bool:
    """Several people cannot share a throw or be its target, and two who deal 3 do not each deal it."""
    if match.phrase.move and match.phrase.move.stat and not match.phrase.button:
        is_asked_for = not match.throw.places and any("roll" in word.means for word in match.words)
        return len(match.others) > 1 or (len(match.subjects) > 1 and not is_asked_for)
    keyed = [param.name for param in match.params if param.form != "word" and param.kind.takes == "person"]
    return any(len(names) > 1 for name, names in match.each.items() if name in keyed)


def lacks_its_amount(match: Match) -> bool:
    """Where a reason may stand in for an amount, a unit with no number is neither."""
    has_a_reason = any(param.form == "rest" for param in match.params)
    names_a_unit = any(word.means & match.phrase.beside for word in match.words)
    return bool(has_a_reason and names_a_unit and match.unfilled("count") and match.others)


def _is_only_a_name(match: Match) -> bool:
    return all(match.words[at].people for at in match.listed)


def is_offered(match: Match) -> bool:
    """Whether its phrase is never played unasked. It is, if the move's own name is said as well."""
    move, said = match.phrase.move, {stem for word in match.words for stem in word.means}
    is_named = move is not None and said.issuperset(match.vocabulary.stems_of(move.name))
    return match.phrase.offered and bool(match.spoken) and not is_named


def is_barely_said(match: Match) -> bool:
    """Whether an option or a button, with no verb of its own, has less said for it than against it."""
    if match.phrase.parts or not match.evidence:
        return False
    left, button = len(story(match)), match.phrase.button
    if button and (not button.is_waiting or _is_only_a_name(match)):
        return left > 0 or match.evidence < options.STRONG
    return left > 0 and (match.evidence < options.STRONG or left > match.evidence + 1)


def is_partly_said(match: Match) -> bool:
    if match.phrase.parts or not match.evidence:
        return False
    if match.phrase.button:
        return (
            match.evidence < options.STRONG
            or len(story(match)) * 2 >= match.evidence
            or _is_only_a_name(match)
        )
    if match.evidence < options.STRONG and any(word.sort == "number" for word in match.words):
        return True
    # One word of an option's is soon said by chance, as in `sarl gives a toast`.
    return len(story(match)) * 2 > match.evidence or bool(story(match) and len(match.listed) < 2)


def they_as_one(match: Match) -> list[Word]:
    """Finds a "they" that was taken for one NPC, where it is as likely the party."""
    words = (word for word in match.clause.words if word.text == "they" and len(word.people) == 1)
    return [word for word in words if isinstance(who := word.people[0], Threat) and not who.is_plural]


def is_out_of_season(match: Match) -> bool:
    """Whether an everyday phrase stands for a line about the whole table that the menus do not offer now."""
    verb, phrase = match.phrase.verb, match.phrase
    if verb.subject or verb.params or phrase.own_name or phrase.button or verb.offered is None:
        return False
    return not verb.offered(match.scope)


def story_in_a_command(match: Match) -> list[Word]:
    """Finds a word that nothing explains in a chat bot's command, where every word is meant to count."""
    is_a_remark = "#" in match.clause.line
    return story(match) if match.clause.to_a_bot and not is_a_remark else []


def is_only_a_number(match: Match) -> bool:
    """A name and a number may be a pick, or a roll that has been offered, or neither."""
    phrase = match.phrase
    if phrase.parts or match.evidence or (phrase.awaited and not phrase.offered):
        return False
    says_roll = any("roll" in word.means for word in match.words)
    return bool(match.subjects) and not (says_roll and phrase.move)


def is_a_command_in_story(match: Match) -> bool:
    """Whether a line about the table itself would be picked out of a clause that is about someone."""
    words = story(match)
    says_more = len(words) > 2 or any(word.sort == "number" for word in words)
    return match.phrase.verb.at_table and says_more and any(word.is_someone for word in words)


def is_a_number_in_story(match: Match) -> bool:
    """With no verb and no words of its own, nothing else may stand beside a number."""
    return not match.phrase.parts and not match.evidence and bool(story(match))


def slips(match: Match) -> list[Word]:
    return [match.words[at] for at in match.used - match.prose - match.listed if match.words[at].distance]


def is_a_slip_before_text(match: Match) -> bool:
    """Whether a verb that would take all the rest as its text was only nearly typed, inside a sentence."""
    return match.phrase.has("rest") and any(word.distance == FAR for word in slips(match))


def far_slips(match: Match) -> list[Word]:
    return [word for word in slips(match) if word.distance == FAR]


def slips_in_story(match: Match) -> list[Word]:
    """Among other words that mean nothing to the game, a near miss is likelier one more of them."""
    return [word for word in slips(match) if _is_a_poor_likeness(match, word)] if story(match) else []


def _is_a_poor_likeness(match: Match, word: Word) -> bool:
    """Whether a slip is far off, gives a roll its result, or is a longer word than the name it resembles."""
    if not word.people:
        return word.distance > NEAR or not word.means.isdisjoint(BANDS)
    is_longer = all(len(word.text) > len(who.name) + 1 for who in word.people)
    return is_longer and match.clause.line[word.start : word.end].islower()


def people_left_out(match: Match) -> list[Word]:
    """Finds anyone who is named and has no part. In a roll, that matters only if it lacks a target."""
    move = match.phrase.move
    if move and move.stat and not people.takes_a_target(match):
        return []
    named = [match.words[at] for at in match.left if match.words[at].is_someone]
    if move:
        return [word for word in named if is_story(word)]
    if match.amount_at is not None:
        named += [match.words[at] for at in match.left if match.words[at].text == "you"]
    led = [at for at in match.left if at and match.words[at - 1].is_in("prepositions")]
    return named + [match.words[at] for at in led if match.words[at].namesakes and is_story(match.words[at])]


def strangers(match: Match) -> list[Word]:
    """Finds a capitalised word in mid-sentence, which may be someone who has not been added."""
    move = match.phrase.move
    has_all_its_people = move and move.stat and not people.takes_a_target(match)
    if has_all_its_people or match.clause.line.istitle():
        return []
    return [word for word in story(match) if word.capital and word is not match.words[0] and not word.means]


def lacks_its_target(match: Match) -> list[Word]:
    """Finds other words where a move's target should be, as in `reads about the siege`."""
    move, after = match.phrase.move, match.head + 1
    if (
        not (move and people.names_a_target(move) and story(match))
        or match.others
        or after >= len(match.words)
    ):
        return []
    is_its_object = after in match.left and not match.words[after].text.endswith("ly")
    return story(match) if is_its_object or match.words[after].is_in("prepositions") else []


def may_be_someone_elses(match: Match) -> list[Word]:
    """Finds story between a subject and its verb, as in `rue sees the guard take 2 harm`."""
    at = match.subject_at
    if at is None or match.phrase.move or match.phrase.has("who") or text.makes_something(match):
        return []
    if match.amount_at == at + 2 and match.words[at + 2].sign == "+" and match.words[at + 1].is_in("keeping"):
        return []
    return [
        match.words[each] for each in match.left if at < each < match.head and is_story(match.words[each])
    ]


def is_shared(match: Match) -> bool:
    """One amount that passes between several people may be a sum for them all."""
    params, line = match.params, match.clause.line.lower()
    passes = any(p.kind.takes == "person" and p.required for p in params)
    is_counted = any(p.kind.takes == "count" and p.name in match.values for p in params)
    is_pooled = "party" in line and any(p.form == "rest" for p in params)  # Money has a reason; xp has none.
    are_several = not match.phrase.button and (len(match.subjects) > 1 or len(match.others) > 1)
    return ((passes and is_counted) or is_pooled) and are_several and "each" not in line


def may_be_one_of_them(match: Match) -> bool:
    at = match.subject_at
    is_named = at is not None and match.words[at].people
    return bool(is_named) and match.word_before(at or 0) in ("a", "an", "another", "one")
