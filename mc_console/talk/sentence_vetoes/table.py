"""The table of vetoes on a whole sentence. The examples are for Rue, Ama and the NPCs Sarl and Oss."""

from mc_console.talk.plans import Plan
from mc_console.talk.sentence_vetoes import doubts, left_behind, people, rolls, telling
from mc_console.talk.vetoes.veto import Severity, Veto

_NOT_PLAYED = "That says {}, so it is not played."
_WHAT_PART = "What part has {} in that?"
_SHALL_THEY_KNOW = "That says {}. Shall the players be told?"
_AS_WELL = "Does {} happen too?"

VETOES: dict[Severity, list[Veto[Plan]]] = {
    Severity.UNLIKELY: [
        Veto("condition", "if the rope snaps, sarl dies", _NOT_PLAYED, doubts.conditions),
        Veto("hearsay before", "the rumor is true, sarl is dead", _NOT_PLAYED, doubts.hearsay),
        Veto("afterthought", "sarl dies, wait no", "That ends in {}, so it is not played.",
             doubts.afterthought),
        Veto("outsider at a pick", "ama backs off calmly", _WHAT_PART,
             people.outsider_at_a_pick),
        Veto("doubt carried over", "sarl wants to stand up and flee", _NOT_PLAYED, doubts.doubt_carried_over),
    ],
    Severity.OFFER: [
        Veto("unexplained number", "rue takes 2 harm and 3 dogs bark", "Nothing explains {}.",
             left_behind.numbers),
        Veto("qualifier beside", "rue takes 2 harm, doubled by the poison", "Does {} change the amount?",
             left_behind.qualifiers),
        Veto("list cut short", "rue highlights cool and grit", "Is {} one more of those?",
             left_behind.list_cut_short),

        Veto("unmet victim", "rue kills oss", "The players have not met {}. Shall they be told?",
             telling.unmet_victim),
        Veto("done in secret", "oss shoots rue from hiding for 2 harm", _SHALL_THEY_KNOW,
             telling.done_in_secret),
        Veto("unnoticed arrival", "oss is here, but rue doesn't see him", _SHALL_THEY_KNOW,
             telling.unnoticed_arrival),

        Veto("amount in a description", "sarl is a thug with 2 harm", "Does {} only describe them?",
             doubts.amount_in_a_description),
        Veto("failure", "sarl shoots rue and the arrow goes wide", "That says {}. Does it happen?",
             doubts.failure),
        Veto("awaited instead", "session close; session start; rue pays 2 keep to eat like a pig",
             "Is that the payment that is due?", doubts.awaited_instead),
        Veto("said twice", "rue +3 xp, +1 xp", "Do both happen?", doubts.said_twice),
        Veto("label", "last week: rue takes 2 harm", "That says {}. Does it happen now?", doubts.label),
        Veto("one more", "one more hit and rue takes 2 harm", "That says {}. Does it happen now?",
             doubts.what_it_would_take),
        Veto("correction", "sorry, rue takes 2 harm", "Is that a correction?", doubts.correction),
        Veto("undoing in story", "oops, I forgot the rain", "Undo the last entry? It also says {}.",
             doubts.undoing_in_story),
        Veto("target unknown", "rue stabs it, fly 9", "Who is {}?", rolls.target_unknown),
        Veto("rolled twice", "rue danger 4 4, cool 10", "Is that one roll or two?", rolls.rolled_twice),
        Veto("roll in story", "rue rolls danger and waits", "Is that the roll?", rolls.roll_in_story),
        Veto("unsuited move", "rue chases sarl, 9", "Is {} that move? It comes with a warning.",
             rolls.unsuited_move),
        Veto("event in story", "rue counts the oars and the exits, danger 9", _AS_WELL,
             doubts.unanchored_among_others),

        Veto("subject left behind", "rue and ama roll danger 8", _WHAT_PART, people.subject_left_behind),
        Veto("someone's story", "ama nods and steps aside", _WHAT_PART, people.option_in_someones_story),
        Veto("target left behind", "rue vs. sarl, single combat: 9", "Is the roll at {}?",
             people.target_left_behind),
        Veto("someone in story", "sarl swings wildly, and rue takes 2 harm", _WHAT_PART,
             people.someone_in_story),
        Veto("rival target", "rue shoves past sarl to read oss, 9", "Is the roll at {}?",
             people.rival_target),

        Veto("value in story", "rue mounts up, a camel snorts", "Is {} part of that?",
             left_behind.value_left_in_story),
        Veto("place in story", "the mill, new scene", "Is the scene at {}?", left_behind.place_in_story),
        Veto("option in story", "sarl retreats into the mill", "Is {} one of the options?",
             left_behind.option_left_in_story),
        Veto("thing in story", "rue buys a wossname for 2 keep", "Is {} something to carry?",
             left_behind.thing_left_in_story),
        Veto("other event", "scrap that roll, sarl steps aside", _AS_WELL, left_behind.event_left_in_story),
        Veto("name in story", "Meet him, a new NPC called Harl, a one-eyed trapper", "Is {} part of that?",
             left_behind.name_left_in_story),
        Veto("clock in story", "drought and hunger tick up 1", "Does {} move too?",
             left_behind.clock_left_in_story),
    ],
}  # fmt: skip
