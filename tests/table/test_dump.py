from tests.support import dump, play, sheet

PARTY = "pc Rue sword-master stats=1\npc Ama bonepicker stats=1\nnpc Sarl"


def test_gear_debts_presence_and_clocks(table):
    play(table, PARTY)
    play(table, "sarl gear sword\nrue owes sarl 2 toll\nrue owes sarl 1 ale\nsarl owes ama a favour")
    play(table, "sarl clock Flood +1\nsarl clock Siege =10\nsarl away\nama absent")
    keys = ("gear", "debts", "present", "clocks")
    assert [sheet(table, "Sarl")[key] for key in keys] == [
        ["Sword"],
        {"Ama": 0},
        False,
        {"Flood": 3, "Siege": 10},
    ]
    assert [sheet(table, "Rue")[key] for key in keys] == [[], {"Sarl": 3}, True, {}]
    assert sheet(table, "Ama")["present"] is False


def test_the_last_roll_names_its_move_its_target_and_its_picks_in_the_order_of_the_sheet(table):
    play(table, f"{PARTY}\nrue seize sarl 8\npick 2 1")
    assert sheet(table, "Rue")["last_roll"] == {
        "stat": "hard",
        "total": 8,
        "result": "7-9",
        "move": "Seize by force",
        "target": "Sarl",
        "picks": ["terrible", "little"],
    }


def test_a_custom_move_dumps_the_same_whichever_entry_wrote_it(mythos):
    play(mythos, "pc Tom boxer")
    dumps = []
    for _ in range(2):
        play(mythos, "move Pray stat=wil\ntom pray 8")
        dumps.append(dump(mythos))
        play(mythos, "undo\nundo")
    assert dumps[0] == dumps[1]
    assert dumps[0]["characters"][0]["last_roll"]["move"] == "Pray"


def test_the_phase(mythos):
    assert dump(mythos)["phase"] == "between"
    for word in ("start", "play", "end"):
        play(mythos, f"session {word}")
        assert dump(mythos)["phase"] == word
