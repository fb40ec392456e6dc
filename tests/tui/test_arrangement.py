from hypothesis import given
from hypothesis import strategies as st
from textual.geometry import Region

from mc_console.tui.screens.arrangement import arrange, share

PANES = ["party", "threats", "scene", "waiting", "log"]


def test_modest_wants_are_met_and_the_greedy_share_the_rest():
    assert share(20, [4, 30, 30]) == [4, 8, 8]
    assert share(20, [4, 5, 5]) == [4, 5, 11]


def test_the_pane_in_focus_grows():
    def waiting(focus):
        return arrange(Region(0, 1, 80, 19), 24, True, focus, lambda name, width: 7)["waiting"].height

    assert (waiting("line"), waiting("waiting")) == (6, 7)


@given(
    st.integers(40, 300),
    st.integers(16, 90),
    st.booleans(),
    st.sampled_from(["line", *PANES]),
    st.fixed_dictionaries(dict.fromkeys(PANES, st.integers(2, 90))),
)
def test_the_panes_tile_the_area(width, height, in_scene, focus, wants):
    area = Region(0, 1, width, height - 5)
    regions = list(arrange(area, height, in_scene, focus, lambda name, width: wants[name]).values())
    assert sum(region.area for region in regions) == area.area
    assert Region.from_union(regions) == area
    assert not any(a.overlaps(b) for at, a in enumerate(regions) for b in regions[:at])
