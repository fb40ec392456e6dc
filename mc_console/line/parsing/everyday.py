"""English words that are far more often prose than a verb cut short, a name or a reason."""

_WORDS = """
a all also am an and any are as at ban be but by camp can cop did do else even ever for from go got had has
he her him his how i if imp in is it its just let may me more my n new no nor not now of off oh ok on one or
our out over own per pro re say see she so some than that the then to too two up us use was we were what
when who why will with yes yet you
"""
EVERYDAY = frozenset(_WORDS.split())

_HEDGES = "if unless or maybe perhaps probably wait actually"
HEDGES = frozenset(_HEDGES.split())
"""A reason that starts with one of these is a condition or a second thought."""

_RETRACTIONS = "no not maybe perhaps probably jk kidding nvm nevermind lol oops tomorrow"
RETRACTIONS = frozenset(_RETRACTIONS.split())
"""A line that ends in one of these takes itself back."""

LINKING = frozenset({"is", "are", "was", "were", "isn't", "wasn't", "has", "looks", "seems", "takes", "gets"})
"""After a word that is also a verb of ours, one of these shows that it is the subject of a sentence."""

PRONOUNS = frozenset({"them", "they", "this", "there"})

_VAGUE_AMOUNTS = "a an some few several lot lots of bit more much any no nothing"
VAGUE_AMOUNTS = frozenset(_VAGUE_AMOUNTS.split())
"""With these alone in an amount's place, the amount is missing."""

_NO_NAMES = """
up down on off over together your back list show add remove set reset clear full half stop stops start starts
end ends begins dies dead flees takes gets loses attacks arrives spreads healed cured gone lost broken
"""
NO_NAMES = frozenset(_NO_NAMES.split())
"""Alone, each says what happens to something, and is hardly its name."""

_TITLES = """
aunt baron brother captain constable count detective doctor dr duke father inspector king lady lord madame
master mayor miss mother mr mrs ms officer old prince princess professor queen reverend sergeant sheriff sir
sister uncle widow
"""
TITLES = frozenset(_TITLES.split())

_PREDICATES = """
is was are were has had where runs owns wants knows lives works keeps sells leads guards hates loves owes
rules serves seeks needs hides
"""
_AFTER_A_NAME = frozenset(_PREDICATES.split())
_ADVERBS = frozenset({"always", "never", "often", "once", "only", "really", "secretly", "still"})


def ends_a_name(first: str, last: str, following: str) -> bool:
    """Whether capitalised words are all a name, as in `Tam Reed runs it` and not in `Sarl Runs the mill`."""
    if last in EVERYDAY or last in _AFTER_A_NAME or last in _ADVERBS:
        return False
    may_be_a_verb = last.endswith(("s", "ed", "ing")) and following in EVERYDAY - _AFTER_A_NAME
    return following in _AFTER_A_NAME or (first.rstrip(".") in TITLES and not may_be_a_verb)
