"""What shape a few of the MC's words have, so that a true sentence can be made around them."""

from mc_rules.core.nouns import word_list


def _from_the_verb(text: str) -> list[str]:
    return [word for word in text.replace("’", "'").split() if word not in word_list("before_a_verb")]


def opens_with_a_verb(text: str) -> bool:
    """Whether a text surely lacks only its subject, as "promised to open the gate" does."""
    return next(iter(_from_the_verb(text)), "") in word_list("verbs")


def is_a_role(text: str) -> bool:
    """Whether a text is surely what one person can be to another, as "sister" and "old friend" are."""
    *before, last = text.replace("-in-law", "").replace("-", " ").split() or [""]
    return last in word_list("roles") and all(word in word_list("kinds_of_role") for word in before)


def awaits_an_object(text: str) -> bool:
    """Whether a text makes a sentence between two names, as "hates" and "works for" do."""
    words = _from_the_verb(text)
    if len(words) == 1:
        return words[0] in word_list("done_to_someone")
    return opens_with_a_verb(text) and words[-1] in word_list("before_an_object")
