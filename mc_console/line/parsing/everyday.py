"""Short English words that start prose far more often than they abbreviate a verb or a name."""

_WORDS = """
a all also am an and any are as at ban be but by camp can cop did do else even ever for from go got had has
he her him his how i if imp in is it its just let may me more my n new no nor not now of off oh ok on one or
our out over own per pro re say see she so some than that the then to too two up us use was we were what
when who why will with yes yet you
"""
EVERYDAY = frozenset(_WORDS.split())
