from hypothesis import given
from hypothesis import strategies as st
from textual.geometry import Region

from mc_console.tui.screens.arrangement import PaneHeight, arrange, share

PANES = ["party", "threats", "scene", "waiting", "log"]
SMALL, WIDE = Region(0, 1, 80, 19), Region(0, 1, 140, 34)


def needing(**heights):
    """A pair is a least and a most."""
    needs = {
        name: PaneHeight(*each) if isinstance(each, tuple) else PaneHeight(2, each)
        for name, each in heights.items()
    }
    return lambda name, width: needs.get(name, PaneHeight(2, 99))


def heights(placed):
    return {name: region.height for name, region in placed.items()}


def test_modest_wants_are_met_and_the_greedy_share_the_rest():
    assert share(20, [4, 30, 30]) == [4, 8, 8]
    assert share(20, [4, 5, 5]) == [4, 5, 5]


def test_the_pane_in_focus_is_served_before_waiting():
    def scene(focus):
        return arrange(SMALL, 24, "scene", focus, needing(party=3, scene=9, waiting=12))["scene"].height

    assert (scene("line"), scene("scene")) == (6, 19 - 3 - 8)


def test_a_big_fight_takes_the_partys_room_and_keeps_it_whatever_waits():
    placed = arrange(SMALL, 24, "fight", "waiting", needing(party=8, scene=(11, 15), waiting=30))
    assert heights(placed) == {"scene": 11, "waiting": 8}


def test_the_log_fills_the_column_that_has_room():
    def log(**wants):
        return arrange(WIDE, 40, "scene", "line", needing(waiting=4, **wants))["log"]

    assert log(party=8, scene=8, threats=60) == Region(0, 17, 77, 18)
    assert log(party=14, scene=20, threats=6) == Region(77, 11, 63, 24)
    assert log(party=8, scene=8, threats=8) == Region(0, 17, 140, 18)


def test_in_a_fight_the_log_leaves_room_for_an_exchange_before_one_is_open():
    for waiting in (4, 13):
        placed = arrange(WIDE, 40, "fight", "line", needing(party=8, scene=15, threats=18, waiting=waiting))
        assert (placed["log"], placed["threats"].height) == (Region(0, 24, 77, 11), 18)


def test_the_log_does_not_move_to_save_a_line_or_two():
    needs = needing(party=10, scene=15, threats=7, waiting=4)
    across = Region(0, 20, 140, 15)
    assert arrange(WIDE, 40, "scene", "line", needs)["log"].width == 63
    assert arrange(WIDE, 40, "scene", "line", needs, across)["log"].width == 140


@given(
    st.integers(40, 300),
    st.integers(16, 90),
    st.sampled_from(["empty", "scene", "fight"]),
    st.sampled_from(["line", *PANES]),
    st.fixed_dictionaries(dict.fromkeys(PANES, st.tuples(st.integers(2, 20), st.integers(0, 70)))),
)
def test_the_panes_tile_the_area(width, height, stage, focus, wants):
    area = Region(0, 1, width, height - 5)
    needs = needing(**{name: (least, least + more) for name, (least, more) in wants.items()})
    regions = list(arrange(area, height, stage, focus, needs).values())
    assert sum(region.area for region in regions) == area.area
    assert Region.from_union(regions) == area
    assert not any(a.overlaps(b) for at, a in enumerate(regions) for b in regions[:at])
