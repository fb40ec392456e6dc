"""A move of any pack is found by part of its name."""

from tests.support import check

NAMES = ["Boldly Confront a Menace", "Escape a Menace", "Read the Room", "Read the Stars"]
GAME = '[game]\nname = "Test"\n[stats]\ngrit = "Grit"\n' + "".join(
    f'[moves.move-{n}]\nname = "{name}"\nstat = "grit"\nmodifier = {n}\n' for n, name in enumerate(NAMES)
)


def test_a_word_that_only_one_move_has_finds_it(start):
    check(
        start(GAME),
        """
        pc Bob grit=1
        npc Villain
        bob confront 4 4
        #= Bob last_roll.total=9
        bob boldly confronts villain 3 3
        #= Bob last_roll.total=7
        bob stars 4 4
        #= Bob last_roll.total=12
        #! bob menace 4 4
        #! bob reads 4 4
        #! bob might confront villain
        """,
    )
