"""Whether an event can be played from inside a sentence that says more."""

from mc_console.talk.lexicon.words import Word
from mc_console.talk.matching import text
from mc_console.talk.matching.match import Match
from mc_console.talk.matching.options import STRONG
from mc_console.talk.vetoes.rolls import is_a_roll
from mc_console.talk.vetoes.shape import story
from mc_rules.core.dice import BANDS

_LINKING_A_UNIT = frozenset({"by", "to", "at", ":", "=", "for", "is"})
_A_PLACE = 2
"""The most words of story in a tail that only says where."""
_NO_PLACE = frozenset({"for", "about", "without", "before", "after"})
"""These prepositions can begin a reason or a time, which may change what the verb means."""


def is_a_doubt(match: Match, word: Word) -> bool:
    if word.distance or (word.is_someone and word.start > 0):
        return False
    return bool(word.means & match.vocabulary.doubts) or word.is_in("negations")


def _could_cast_doubt(match: Match) -> list[Word]:
    """Lists the words that are weighed. Once its dice are called, a roll's story may say anything."""
    places = sorted({*match.left, *(match.prose if not _is_free_text(match) else ())})
    if is_a_roll(match) and match.throw.values:
        last = max(match.throw.places)
        start = max((at for at in range(match.head) if match.words[at].text in (",", ".")), default=-1)
        places = [at for at in places if start < at < match.head or _is_at_the_dice(match, at, last)]
    places = [at for at in places if not (_is_inside_its_question(match, at) or _is_in_a_name(match, at))]
    return [match.words[at] for at in places]


def doubts(match: Match) -> list[Word]:
    """Finds a negation, a modal or hearsay."""
    words, head = _could_cast_doubt(match), match.words[match.head]
    # After the verb, "who" begins a remark. At the very end it is the subject of the next clause.
    words = [w for w in words if w.start < head.start or w is match.clause.words[-1] or not w.is_in("asking")]
    found = [word for word in words if is_a_doubt(match, word) or word.is_in("conditions")]
    # In `on a miss she takes 2`, the band is a condition.
    return found + [
        word for word in words if word.text in BANDS and word.start < match.words[match.head].start
    ]


def _is_inside_its_question(match: Match, at: int) -> bool:
    """Whether a word such as "should" or "last" is only part of a move's question, put another way."""
    is_asked = match.is_a_question and match.evidence >= STRONG
    has_begun = any(word.is_in("asking") for word in match.words[:at])
    return is_asked and has_begun and not match.words[at].is_in("negations")


def _is_in_a_name(match: Match, at: int) -> bool:
    """Whether a word of hearsay comes too late to be one, as in the name "hearing voices"."""
    return at in match.prose and at > match.head and match.words[at].is_in("hearsay")


def _answers_what_waits(match: Match) -> bool:
    button = match.phrase.button
    return match.evidence >= STRONG and (button is None or button.is_waiting)


def grave_doubts(match: Match) -> list[Word]:
    """Whatever casts doubt on an answer to open business, the answer is still worth offering."""
    return [] if _answers_what_waits(match) else doubts(match)


def _is_free_text(match: Match) -> bool:
    return text.makes_something(match) or match.phrase.has("rest") or bool(match.phrase.key)


def _is_at_the_dice(match: Match, at: int, last: int) -> bool:
    first = min(match.throw.places)
    is_just_before = at < first and all(
        each in match.used or each not in match.left for each in range(at + 1, first)
    )
    word = match.words[at]
    return (is_just_before and not word.is_in("hearsay")) or (
        at > last and (word.is_in("conditions") or word.is_in("retractions"))
    )


def hearsay(match: Match) -> list[Word]:
    return [match.words[at] for at in match.left if at < match.head and _is_hearsay(match, at)]


def _is_hearsay(match: Match, at: int) -> bool:
    """A roll's own subject may say anything before it, in a clause of its own."""
    has_ended = any(word.text in (",", ".") for word in match.words[at : match.head])
    return match.words[at].is_in("hearsay") and not (is_a_roll(match) and has_ended)


def _is_tied_to_its_unit(match: Match) -> bool:
    at = match.amount_at
    if at is None:
        return False
    if not match.words[at].is_spoken:
        return any(word.means & match.clause.phrases.units for word in match.clause.words)
    if match.phrase.has("n"):
        return True
    units = match.phrase.beside | set(match.vocabulary.stems_of(match.phrase.verb.word))
    before = at - 1
    while before > 0 and match.words[before].text in _LINKING_A_UNIT:
        before -= 1
    near = [match.words[each] for each in (before, at + 1) if 0 <= each < len(match.words)]
    return any(word.means & units for word in near)


def _is_only_a_tail(match: Match) -> bool:
    """Whether the story only says where or how, after all of the event: `flees into the night`."""
    first = match.left[0]
    lead = match.words[first]
    is_a_state = any(match.words[at].text == "is" for at in match.spoken)
    is_last = first > max(match.used - set(range(len(match.clause.words), len(match.words))), default=0)
    is_a_place = lead.is_in("prepositions") and lead.text not in _NO_PLACE and len(story(match)) <= _A_PLACE
    is_a_purpose = lead.text == "to" and first + 1 in match.left and match.word_before(first + 1) == "to"
    return is_last and is_a_place and not (is_a_state or is_a_purpose)


def is_anchored(match: Match) -> bool:
    """Whether a move has its dice, a number is tied to its unit, or an answer is said in its own words."""
    if is_a_roll(match):
        return True  # Its dice have their own vetoes.
    return _is_tied_to_its_unit(match) or bool(match.evidence) or text.makes_something(match)


def unanchored(match: Match) -> list[Word]:
    if not match.left or is_anchored(match) or (story(match) and _is_only_a_tail(match)):
        return []
    return [match.words[at] for at in match.left if not match.words[at].is_in("harmless")]


def is_mostly_story(match: Match) -> list[Word]:
    """An event with no anchor is not even offered where story comes before its verb, or outweighs it."""
    words = story(match)
    if not (words and unanchored(match)):
        return []
    is_led = match.subject_at is None and words[0].start < match.words[match.head].start
    return words if is_led or len(words) > len(match.used) else []


def qualifiers(match: Match) -> list[Word]:
    """Finds a word that may change an amount, or that is counted on a sheet itself."""
    if match.amount_at is None or not match.words[match.amount_at].is_spoken:
        return []
    units = match.clause.phrases.units
    words = [match.words[at] for at in (*match.left, *match.prose)]
    found = [word for word in words if word.is_in("qualifiers") or (word.means & units and not word.distance)]
    amount = match.words[match.amount_at]
    is_times = match.typed(match.amount_at, match.amount_at).lower() in ("once", "twice", "thrice")
    is_a_count = all(param.kind.takes != "change" for param in match.params)
    return [*found, amount] if is_times and is_a_count and match.subjects else found


def described(match: Match) -> list[Word]:
    """Finds the "sword" of `a 3-harm sword`, which the amount only describes."""
    at = match.amount_at
    if at is None or at + 1 not in match.spoken or at + 2 not in match.left:
        return []
    noun = match.words[at + 2]
    is_joined = not match.clause.line[match.words[at + 1].end : noun.start].strip()
    has_an_article = match.word_before(at) in ("a", "an", "the", "his", "her", "their")
    is_hyphenated = "-" in match.typed(at, at + 1)[1:]
    is_a_noun = has_an_article or is_hyphenated or noun.stem in match.vocabulary.carried
    return (
        [noun] if is_joined and is_a_noun and noun in story(match) and not noun.text.endswith("ing") else []
    )
