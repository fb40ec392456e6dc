from itertools import combinations

from tests.support import check, play, refused, sheet, warnings

PURSES = [set(boxes) for size in range(4) for boxes in combinations((1, 2, 3), size)]


def holding(table, boxes):
    play(table, f"edith set money={','.join(map(str, boxes)) or 0}")


def test_income_checks_its_box_or_the_nearest_lower(party):
    for boxes in PURSES:
        for value in (1, 2, 3):
            holding(party, boxes)
            free = set(range(1, value + 1)) - boxes
            reply = play(party, f"edith receive {value}")
            assert sheet(party, "Edith")["money"] == sorted(boxes | ({max(free)} if free else set()))
            assert bool(warnings(reply)) == (not free)


def test_buying_clears_its_box_or_the_nearest_higher(party):
    for boxes in PURSES:
        for value in (1, 2, 3):
            holding(party, boxes)
            if enough := {box for box in boxes if box >= value}:
                play(party, f"edith buy {value}")
                assert sheet(party, "Edith")["money"] == sorted(boxes - {min(enough)})
            else:
                assert "cannot afford" in refused(party, f"edith buy {value}")


def test_another_box_may_be_named_only_when_its_own_will_not_do(party):
    check(
        party,
        """
        #! edith receive 4 box=1
        edith receive 4
        edith receive 4 box=2
        #= Edith money=[2,4]
        #! edith buy 2 box=4
        edith buy 1 box=4
        #= Edith money=[2]
        #! edith receive 0
        #! edith receive 6
        """,
    )


def test_payday_fills_up_to_wealth_and_keeps_the_rest(party):
    check(party, "edith receive 5\npayday\n#= Edith money=[1,2,5]\n#= Tom money=[1]")


def test_the_number_of_boxes_is_a_house_rule(party):
    check(
        party,
        """
        house boxes=7
        edith receive 7
        house boxes=3
        edith set wealth=9
        edith payday
        #= Edith money=[1,2,3,7]
        edith buy 7
        #! edith receive 4
        """,
    )
