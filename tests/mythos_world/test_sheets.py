from mc_rules.games.generic import sessions
from mc_rules.games.mythos_world.entities import Investigator
from tests.support import check, play, refused, sheet, warnings


def owed(table):
    return sessions.owed(table.world, table.world.all(Investigator)[0])


def test_a_name_is_enough_and_a_profession_is_free_text(mythos):
    play(mythos, "pc Ida\npc Ruth private eye int=2")
    assert sheet(mythos, "Ida")["stats"] == dict.fromkeys(("mgt", "spd", "wil", "int", "emp"), 0)
    assert sheet(mythos, "Ruth")["profession"] == "private eye"
    assert "already" in refused(mythos, "npc ruth")
    assert "stop at +2" in warnings(play(mythos, "ida set wil=3"))[0]


def test_connections_survive_a_rename_and_go_with_the_removed(party):
    play(party, "edith connection tom =2 old friends\nedith connection pell -1\ntom set name=Thomas")
    assert sheet(party, "Edith")["connections"] == {"Thomas": 2, "Pell": -1}
    check(
        party, "pell remove\nedith disconnect thomas\n#= Edith connections={}\n#! edith connection edith +1"
    )


def test_each_question_pays_once_a_session(party):
    check(
        party,
        """
        session start
        edith earned passion connection discovery disorder injury
        #= Edith xp=5
        #! edith earned passion
        edith unearn injury
        edith earned passion injury
        #= Edith xp=5
        session close
        session start
        edith earned passion
        #= Edith xp=6
        """,
    )


def test_this_sessions_moderate_or_worse_conditions_are_ticked_already(party):
    play(party, "edith injury serious Old\nsession start\nedith injury minor Cut\nedith ease old")
    play(party, "edith disease Pox level=serious")
    assert owed(party) == []
    play(party, "edith disorder critical Mania\nedith worsen cut\nedith cure cut\nsession end")
    assert owed(party) == ["disorder", "injury"]
    check(party, "#= Edith xp=0\nedith earned\n#= Edith xp=2\n#! edith earned")


def test_closing_warns_of_experience_not_taken(party):
    reply = play(party, "session start\nedith injury moderate\nsession end\nsession close")
    assert warnings(reply) == ["Edith's experience for this session's injury was never ticked."]


def test_an_advance_costs_10_and_stops_at_2(party):
    check(
        party,
        """
        edith xp =9
        #! edith advance spd
        #! edith xp -10
        edith xp +12
        #! edith advance int
        edith advance wil
        #= Edith xp=11 stats.wil=-1
        edith learn Cipher stat=int advance
        #= Edith xp=1 'moves=["Cipher"]'
        #! edith learn Latin advance
        """,
    )


def test_a_typed_in_move_is_its_owners_alone(party):
    check(
        party,
        """
        edith learn "Speed reading" stat=int hold=3,1
        edith speed-reading 4 4
        #= Edith hold=3
        #! tom speed-reading 4 4
        edith learn "Speed reading" stat=spd
        edith "speed reading" 4 4
        #= Edith last_roll.total=9 'moves=["Speed reading"]'
        unmove speed
        #= Edith moves=[] hold=0
        """,
    )


def test_only_the_gm_declares_a_death(party):
    check(
        party,
        """
        edith injury critical
        edith cheat 2
        #= Edith dead=false
        edith dies
        #= Edith dead=true
        #! edith dies
        edith back
        #! edith back
        """,
    )
