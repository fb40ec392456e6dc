"""The shipped Fallen Empires pack, against names and numbers typed from the rule sheets."""

import pytest

from mc_rules import load_packs
from mc_rules.games.fallen_empires.game import GAME
from mc_rules.games.fallen_empires.model.content import DISTANCES

PACK = load_packs(GAME)


def cases(table):
    """One case a line, split at the bars."""
    rows = [[cell.strip() for cell in line.split("|")] for line in table.strip().splitlines()]
    return [pytest.param(*row, id=row[0]) for row in rows]


def numbers(text):
    return tuple(int(word) for word in text.split())


def bands(move):
    return move.strong, move.weak, move.miss


def test_there_are_nine_playbooks():
    names = "bonepicker child-of-battle hocus mesmerast mystic nightshade strongholder sword-master wolfshead"
    assert sorted(PACK.playbooks) == names.split()


@pytest.mark.parametrize(
    ("key", "lines"),
    cases("""
    bonepicker      | 1 0 1 2 -1,  1 1 0 2 -1,  -1 1 0 2 1,  2 0 -1 2 -1
    child-of-battle | 3 -1 1 1 0,  3 -1 2 0 -1,  3 -2 1 1 1,  3 0 1 1 -1
    mesmerast       | 1 1 -2 1 2,  0 0 1 0 2,  1 -2 -1 2 2,  2 -1 -1 0 2
    wolfshead       | 1 2 -1 1 0,  1 2 1 0 -1,  1 2 0 1 -1,  2 2 -1 0 -1
    sword-master    | 1 2 -1 1 0,  -1 2 -2 1 2,  1 2 -2 2 -1,  2 2 -2 0 0
    strongholder    | -1 2 1 1 0,  1 2 1 1 -2,  -2 2 0 2 0,  0 2 1 -1 1
    hocus           | 0 1 -1 1 2,  1 -1 1 0 2,  -1 1 0 1 2,  1 0 1 -1 2
    mystic          | -1 0 1 1 2,  0 -1 -1 2 2,  1 -1 0 1 2,  1 1 -1 0 2
    nightshade      | 1 -1 2 1 0,  0 0 2 0 1,  -1 0 2 2 -1,  1 1 2 1 -2
    """),
)
def test_stat_lines(key, lines):
    assert PACK.playbooks[key].stats == tuple(map(numbers, lines.split(",")))


@pytest.mark.parametrize(
    ("key", "keep", "fixed", "moves", "history", "default"),
    cases("""
    bonepicker      | 2 | heal speak-death          | 2 6 | -2 2 3 | 1
    child-of-battle | 4 |                           | 2 6 | -1 2   |
    mesmerast       | 8 |                           | 2 6 | 2 2 3  | 1
    wolfshead       | 2 | bloody-crowned saddlebags | 0 0 | 1 2 3  | -1
    sword-master    | 2 |                           | 2 7 | -2 2 3 | -1
    strongholder    | 0 | leadership wealth         | 0 0 | 2 3    | 1
    hocus           | 4 | fortunes                  | 2 5 | 2 3    | 1
    mystic          | 6 |                           | 2 6 | 1 1 2  | -1
    nightshade      | 2 |                           | 2 5 | 2 1 -1 | 1 -1
    """),
)
def test_what_a_playbook_starts_with(key, keep, fixed, moves, history, default):
    playbook = PACK.playbooks[key]
    assert playbook.keep == int(keep)
    assert playbook.fixed == tuple(fixed.split())
    assert (playbook.choose, len(playbook.moves)) == numbers(moves)
    assert tuple(question.hx for question in playbook.history) == numbers(history)
    assert playbook.history_default == numbers(default)
    assert PACK.moves[playbook.special].group == "special"


@pytest.mark.parametrize(
    ("key", "lists"),
    cases("""
    bonepicker      | 1 5, 1 7
    child-of-battle | 3 8, 0 2
    mesmerast       | 2 6, 1 5
    wolfshead       | 3 7, 1 3
    sword-master    | 1 5, 2 8, 1 5, 1 7
    strongholder    | 3 3
    hocus           | 1 4
    mystic          | 1 4
    nightshade      | 2 6, 2 10
    """),
)
def test_how_many_to_choose_from_each_gear_list(key, lists):
    found = [(each.choose, len(set(each.items))) for each in PACK.playbooks[key].gear]
    assert found == [numbers(pair) for pair in lists.split(",")]


def in_short(improvement):
    if improvement.asks != "nothing":
        return improvement.asks.removesuffix("-move")
    return "+".join(f"{e.what or e.do}{e.max or ''}" for e in improvement.effects)


@pytest.mark.parametrize(
    ("key", "first_eight"),
    cases("""
    bonepicker      | sharp3 cool2 hard2 hard2 weird2 own own acolyte
    child-of-battle | hard2 hot2 sharp2 weird2 own own ally gang+leadership
    mesmerast       | cool2 sharp2 hard2 hard2 own own trappings small-holding+wealth
    wolfshead       | hard3 cool2 sharp2 weird2 weird2 option option small-holding+wealth
    sword-master    | cool2 hot2 sharp2 weird2 own own gang+bloody-crowned small-holding+wealth
    strongholder    | hard3 weird2 cool2 hot2 sharp2 option option erase-option
    hocus           | cool2 hard2 sharp2 own own option option small-holding+wealth
    mystic          | cool2 hard2 sharp2 own own gang+leadership option option
    nightshade      | cool2 cool2 hard2 sharp2 own own followers+fortunes gang+bloody-crowned
    """),
)
def test_improvements_keep_their_places_on_the_sheet(key, first_eight):
    found = [in_short(each) for each in PACK.playbooks[key].improvements]
    assert found == [*first_eight.split(), "other", "other"]


def test_the_last_six_improvements():
    asks = "any-stat retire second-character playbook advance advance-rest"
    assert [each.asks for each in PACK.late_improvements] == asks.split()
    assert [each.count for each in PACK.late_improvements[-2:]] == [3, 4]


@pytest.mark.parametrize(
    ("keys", "stat", "picks", "options"),
    cases("""
    fly waylay           | hard     | 1 1 0 | 6
    whispering-malice    | weird    | 1 1 0 | 6
    sitch                | sharp    | 3 1 1 | 6
    suffer               | harm     | 1 1 1 | 4
    market               | sharp    | 0 1 1 | 4
    augury               | weird    | 1 1 0 | 5
    augury-shape         |          | 2 1 0 | 4
    duel                 | hard     | 0 1 1 | 2
    ffa                  | cool     | 3 2 1 | 5
    assault seize defend | hard     | 3 2 1 | 4
    holdoff              | hard     | 3 2 1 | 4
    guard                | cool     | 1 0 0 | 2
    bait                 | cool     | 2 1 1 | 3
    outdistance overtake | cool     | 0 1 1 | 3
    terrain              | cool     | 0 1 1 | 3
    heal                 | devotion | 2 1 0 | 6
    the-second-devotion  | devotion | 2 1 0 | 5
    things-speak         | weird    | 3 1 0 | 5
    bloody-crowned       | hard     | 0 1 0 | 3
    """),
)
def test_picks_on_a_strong_hit_a_weak_hit_and_a_miss(keys, stat, picks, options):
    for move in map(PACK.moves.get, keys.split()):
        assert (move.stat, len(move.options)) == (stat, int(options))
        assert tuple(result.picks for result in bands(move)) == numbers(picks)


@pytest.mark.parametrize(
    ("key", "stat", "hold", "uses"),
    cases("""
    person                   | sharp | 3 1 1 | 5
    lookout                  | sharp | 3 2 1 | 4
    like-the-viper           | hot   | 2 1 0 | 1
    psychic-delve            | weird | 3 2 0 | 4
    sorcerous-puppet-strings | weird | 3 1 0 | 3
    frenzy                   | weird | 3 1 0 | 5
    bonefeel                 | weird | 1 1 0 | 1
    artful-and-gracious      | hot   | 3 1 0 | 5
    hypnotic                 | hot   | 3 2 0 | 6
    """),
)
def test_the_rollers_own_hold_in_each_band(key, stat, hold, uses):
    move = PACK.moves[key]
    held = [sum(e.amount for e in r.effects if (e.do, e.to) == ("hold", "self")) for r in bands(move)]
    assert (move.stat, tuple(held), len(move.spend)) == (stat, numbers(hold), int(uses))


def test_a_waylaid_victim_can_never_submit():
    waylay = PACK.moves["waylay"]
    for result in (waylay.strong, waylay.weak, waylay.advanced):
        options = enumerate(result.options or waylay.options, 1)
        assert "submit" not in [option.word for n, option in options if not result.only or n in result.only]


def test_seven_basic_moves_can_be_advanced():
    found = {move.advances_with for move in PACK.moves.values()} - {""}
    assert found == {"danger", "fly", "battle", "seduce", "person", "sitch", "grasp"}


def test_subterfuge_and_mounted_moves_are_battle_moves():
    for move in PACK.moves.values():
        in_battle = move.group in ("battle", "subterfuge", "mounted")
        assert ("battle" in move.tags) == (move.advances_with == "battle") == in_battle, move.id


def test_the_crown_of_peace_wards_off_every_mesmerast_move_and_trapping():
    mesmerast = PACK.playbooks["mesmerast"]
    for key in (*mesmerast.moves, *mesmerast.gear[0].items):
        assert PACK.switches["crown"].wards in PACK.moves[key].tags


def test_no_two_options_in_a_list_share_a_word():
    lists = [[o for each in plan.lists for o in each.options] for plan in PACK.holdings.values()]
    for move in PACK.moves.values():
        lists += [move.options, move.spend, *(result.options or () for result in move.each())]
    for options in lists:
        assert len({option.word for option in options}) == len(options), options


WEAPONS = """
    bastard-sword battle-axe war-mace greatsword spiked-flail | reach  | field                   |
    sword                                                     | reach  | field hand-to-hand      |
    poleaxe staff-sword                                       | reach  | field vs-mounted        |
    fighting-baton short-sword cudgel shod-cudgel             | reach  | hand-to-hand            |
    weighted-chain jeweled-skull-pick jewel-hilted-sword      | reach  | hand-to-hand            |
    cat-gutter                                                | reach  | hand-to-hand infighting |
    dagger antique-dagger ornate-dagger gold-hilted-dagger    | reach  | infighting              |
    fighting-knife head-breaker glass-edge-knife              | reach  | brawling                |
    hidden-knives hidden-blades                               | reach  | brawling                |
    misericorde                                               | reach  | intimate                |
    lance                                                     | reach  | mounted                 |
    battle-pick                                               | reach  |                         | ap
    staff                                                     | reach  |                         | sure
    throwing-daggers throwing-knife                           | thrown | waylay                  |
    blades-of-darkness                                        | thrown |                         | area ap
    skewers-of-glass                                          | thrown |                         | ap
    shortbow recurved-bow hunting-bow                         | ranged | aimed                   |
    crossbow                                                  | ranged |                         | slow ap
"""


@pytest.mark.parametrize(("keys", "reach", "deadly", "tags"), cases(WEAPONS))
def test_weapons(keys, reach, deadly, tags):
    for weapon in map(PACK.gear.get, keys.split()):
        assert (weapon.kind, weapon.range) == ("weapon", reach)
        assert (set(weapon.deadly), set(weapon.tags)) == (set(deadly.split()), set(tags.split()))


@pytest.mark.parametrize(
    ("key", "most", "choices"),
    cases("""
    distinctive-dagger      | 1 | brawling infighting
    distinctive-sword       | 1 | hand-to-hand mounted field
    distinctive-hand-weapon | 2 | sure hand-to-hand ap mounted field vs-mounted
    """),
)
def test_where_a_distinctive_weapon_can_be_deadly(key, most, choices):
    deadly = PACK.gear[key].details[0]
    assert (max(deadly.choose, deadly.up_to), list(deadly.items)) == (int(most), choices.split())


def test_armor():
    light = "light-armor leather-coat blade-turning-spell"
    heavy = "heavy-armor breastplate brigandine hide-cape laced-plates leather-apron mail-coat"
    rated = {key: gear.armor for key, gear in PACK.gear.items() if gear.armor and gear.basis == "sheet"}
    assert rated == dict.fromkeys(light.split(), 1) | dict.fromkeys(heavy.split(), 2)
    assert [key for key, gear in PACK.gear.items() if not gear.worn] == ["blade-turning-spell"]


def test_mounts():
    found = {key: (m.fast, m.strong, m.hungry, m.harm) for key, m in PACK.mounts.items()}
    assert found == {"camel": (0, 2, 0, 2), "elephant": (-1, 3, 2, 3), "horse": (1, 1, 1, 2)}


def test_where_holdings_start():
    followers, hold, band = (PACK.holdings[key].start for key in ("followers", "stronghold", "war-band"))
    assert (followers.fortune, followers.keep, followers.wants) == (1, 1, ("desertion",))
    assert (hold.keep, hold.wants, hold.defences, hold.stables) == (1, ("hunger",), 1, 8)
    assert (hold.size, hold.harm, hold.armor, hold.mounted) == ("medium", 3, 1, False)
    assert (band.size, band.harm, band.armor, band.mounted) == ("small", 2, 1, True)
    assert not PACK.holdings["gang"].start.mounted


@pytest.mark.parametrize(
    ("key", "lists"),
    cases("""
    followers     | 1 6, 1 2, 2 7, 1 8
    stronghold    | 1 3, 4 10, 2 9
    small-holding | 1 3, 4 10, 2 9
    war-band      | 2 6, 1 5
    gang          | 2 6, 1 5
    space         | 4 16
    """),
)
def test_how_many_to_choose_from_each_holding_list(key, lists):
    found = [(each.choose, len(each.options)) for each in PACK.lists_of(key)]
    assert found == [numbers(pair) for pair in lists.split(",")]


def test_every_distance_tag_want_and_gift_is_explained():
    words = {*DISTANCES, *(word for gear in PACK.gear.values() for word in (*gear.tags, *gear.deadly))}
    for plan in PACK.holdings.values():
        for part in (plan.start, *(option for each in plan.lists for option in each.options)):
            words |= {*part.wants, *part.gifts}
    assert words <= set(PACK.terms)


def test_what_was_rebuilt_is_marked():
    rebuilt = "wealth leadership bloody-crowned saddlebags wolfshead-special strongholder-special"
    assert {PACK.moves[key].basis for key in rebuilt.split()} == {"2e"}
    assert {key for key, book in PACK.playbooks.items() if book.basis == "2e"} == {
        "wolfshead",
        "strongholder",
    }


def test_every_kind_of_threat_has_impulses_and_moves():
    kinds = "warlord grotesque affliction brutes landscape terrain beasts"
    assert [key for key, kind in PACK.threats.items() if kind.impulses and kind.moves] == kinds.split()


def test_npc_names_leave_the_playbooks_names_free():
    names = [name for each in PACK.names.values() for name in each]
    assert len(set(names)) == len(names)
    assert not set(names) & {name for playbook in PACK.playbooks.values() for name in playbook.names}
