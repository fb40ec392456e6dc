"""The lines that make people and change their sheets."""

from collections.abc import Callable
from dataclasses import replace

from mc_console.games.fallen_empires.verbs import kinds as fe
from mc_console.games.fallen_empires.verbs.kinds import of_pc
from mc_console.line.builtin.common import KILLER, field, is_true, stat_fields, switch_fields
from mc_console.line.kinds import (
    ADJUSTMENT,
    ANYONE,
    COUNT,
    DICE,
    ENTRY,
    NAME,
    NUMBER,
    PC,
    TEXT,
    YES_NO,
    Scope,
    Suggestion,
    offering,
    words,
)
from mc_console.line.verbs import Param, Verb, after, flag, keyed, maybe, rest, word
from mc_console.story.verbs.prep import NEW_NAME, prep_fields
from mc_rules.core.entities import Someone
from mc_rules.core.pack_format import Content
from mc_rules.games.fallen_empires import moves
from mc_rules.games.fallen_empires.characters import (
    devotion,
    dying,
    gear,
    history,
    improvement,
    improvement_words,
    mounts,
    sheets,
    wounds,
)
from mc_rules.games.fallen_empires.economy import keep
from mc_rules.games.fallen_empires.game import GAME
from mc_rules.games.fallen_empires.model.content import STATS
from mc_rules.games.fallen_empires.model.entities import Fighter, Foe, Pc
from mc_rules.moves import traits

_CHANGE = word("change", ADJUSTMENT, "The change")
_LINE = keyed("line", replace(COUNT, suggest=offering(1, 2, 3, 4)), "Stat line, by number", "stats")
_HARM = "Harm"


def _relevant(switch: Param) -> Param:
    """Keeps a switch off a form, unless it could matter to the person in hand."""

    def offered(scope: Scope) -> bool:
        own = traits.switches_of(scope.world, scope.who) if isinstance(scope.who, Pc) else []
        return switch.name in [each.id for each in own] or bool(
            isinstance(scope.who, Someone) and switch.name in scope.who.switches
        )

    return replace(switch, offered=offered)


def _setting(content: Content) -> list[Verb]:
    switches = [_relevant(switch) for switch in switch_fields(content)]
    shared = [
        field("armor", COUNT, "Armor"),
        field("wounds", COUNT, "Wounds"),
        field("riding", YES_NO, "Riding"),
    ]
    counters = [
        field(name, COUNT, name.replace("_", " ").capitalize())
        for name in ("xp", "devotion", "full_devotion", "improvements_due")
    ]
    rare = [
        *(field(name, NUMBER, name.capitalize()) for name in ("forward", "ongoing")),
        *(field(name, YES_NO, name.capitalize()) for name in ("acolyte", "dying", "dead", "retired")),
        keyed("playbook", fe.PLAYBOOK, "Playbook"),
        keyed("fortune", NUMBER, "Fortune", offered=of_pc(lambda who: who.holding("followers"))),
    ]
    foe = [
        field("size", fe.SIZE, "Size"),
        field("harm", COUNT, "Harm rating"),
        field("range", fe.RANGE, "Range"),
        keyed("rides", fe.MOUNT, "Mount", "mount"),
        keyed("leader", fe.LEADER, "Leader", offered=is_true("is_band")),
        field("qualities", TEXT, "Tags", key="tags", many=True),
    ]
    return [
        Verb("set", sheets.set_pc, "Edit the sheet",
             "Sets any field, or a switch that a move depends on.", "ama set sharp=3 tending=yes",
             (field("name", NAME, "Name"), _LINE, *stat_fields(GAME), *switches, *shared, *counters, *rare),
             Pc, also=("rename", "edit")),
        Verb("set", sheets.set_foe, "Edit", "Sets any of a threat's numbers or prep.",
             "raiders set size=medium", (*prep_fields(), *foe, *shared, *switches), Foe,
             also=("rename", "edit", "size", "gang")),
    ]  # fmt: skip


def _mount_field(name: str, label: str) -> Param:
    def current(scope: Scope) -> str:
        mount = scope.who.mount if isinstance(scope.who, Fighter) else None
        return str(getattr(mount, name)) if mount else ""

    kind = {"look": TEXT, "fast": NUMBER, "strong": NUMBER}.get(name, COUNT)
    return keyed(name, kind, label, current=current)


def _improvements(scope: Scope) -> list[Suggestion]:
    places = improvement.sheet(scope.world, scope.who) if isinstance(scope.who, Pc) else []
    return [Suggestion(str(place.number), place.improvement.text) for place in places if not place.taken]


def _other_pcs(scope: Scope) -> str:
    return ", ".join(pc.name for pc in scope.world.all(Pc) if pc != scope.who)


def _near_death(wanted: bool) -> Callable[[Scope], bool]:
    return of_pc(lambda who: (who.dying or who.dead) == wanted)


def verbs(content: Content) -> list[Verb]:
    several, rides = keyed("count", COUNT, "How many alike"), keyed("rides", fe.RIDDEN, "Mount", "mount")
    return [
        Verb("pc", sheets.create, "Add a PC",
             "A PC with the playbook's fixed moves, keep and holdings. Give a stat line, or the five stats.",
             "pc Rue sword-master stats=1",
             (word("name", NAME, "Name"), word("playbook", fe.PLAYBOOK, "Playbook"), _LINE,
              *(keyed(stat, NUMBER, stat.capitalize()) for stat in STATS)),
             also=("new", "character", "paper", "player")),
        Verb("npc", sheets.npc, "Add an NPC",
             "An NPC needs only a name, and is unarmed until given more.",
             "npc Dremmer armor=1 toll collector",
             (word("name", NEW_NAME, "Name"), keyed("armor", COUNT, "Armor"),
              keyed("harm", COUNT, "Harm rating"), keyed("range", fe.RANGE, "Range"), rides, several,
              rest("description", TEXT, "Description")), also=("new", "threat", "enemy")),
        Verb("band", sheets.band, "Add a gang or war-band",
             "A band on foot: small, 2 harm and 1 armor unless you say otherwise.",
             "band Wolves size=medium harm=3 armor=1 leader=pyre",
             (word("name", NAME, "Name"), keyed("size", fe.BAND_SIZE, "Size", alone=True),
              keyed("harm", COUNT, "Harm"), keyed("armor", COUNT, "Armor"),
              keyed("leader", fe.LEADER, "Leader"), keyed("range", fe.RANGE, "Range"), rides, several,
              rest("description", TEXT, "Description")),
             also=("new", "gang", "war-band")),
        *_setting(content),
        Verb("highlight", history.highlight, "Highlight stats", "Rolling a highlight marks experience.",
             "ama highlight sharp hx", (maybe("stats", fe.STAT, "Stats", many=True),), Pc),
        Verb("xp", history.adjust_experience, "Change experience", "A full track makes an improvement due.",
             "ama xp +1", (_CHANGE,), Pc, also=("mark", "experience")),
        Verb("hx", moves.hx_line, "Change Hx",
             "Their Hx with another PC. At +4 or −3 it resets, and they mark experience.", "ama hx pyre +1",
             (word("other", PC, "With"),
              maybe("change", replace(ADJUSTMENT, fits=lambda t: t.bare[:1] in ("+", "-", "=")),
                    "The change"),
              maybe("thrown", DICE, "Dice", many=True, offered=lambda scope: False)),
             Pc),
        Verb("hx-row", history.write_row, "Write all Hx",
             "Their Hx with every other PC, in the party's order.", "ama hx-row 1 -2 3",
             (word("values", NUMBER, "The values", many=True, current=_other_pcs),), Pc),
        Verb("hx-rest", history.write_rest, "Write Hx for everyone else",
             "Fills in whatever Hx is still blank.", "pc Rue sword-master stats=1\nrue hx-rest -1",
             (word("value", NUMBER, "The value"),), Pc, offered=lambda scope: False),
        Verb("improve", improvement_words.improve, "Take an improvement",
             "Takes one by its number on the playbook's list, by its words, or by the move that it gives.",
             "ama improve +1 cool",
             (maybe("number", replace(ENTRY, suggest=_improvements), "Its number"),
              maybe("what", replace(TEXT, hint="WHAT"), "Its words, or what it asks for", many=True)),
             Pc),
        Verb("gear", gear.gain, "Add gear",
             "A name that the pack knows brings its tags. Anything else is a plain thing, unless a tag or a "
             "word such as spear makes it a weapon. "
             "Commas part several things.",
             "pyre gear Gutter deadly=infighting,brawling ap",
             (word("name", fe.GEAR, "Name"), keyed("deadly", fe.DEADLY, "Deadly", many=True),
              keyed("range", fe.RANGE, "Range"), flag("ap", "Pierces armor"), flag("area", "Area"),
              flag("slow", "Slow"), flag("sure", "+1 to roll"), keyed("armor", COUNT, "It is armor, worth"),
              flag("thing", "It is no weapon"), keyed("weapon", YES_NO, "It is a weapon"),
              keyed("look", TEXT, "Look")), Fighter,
             also=("weapon", "equip")),
        Verb("ungear", gear.take_away, "Take gear away", "Removes a weapon or other gear.",
             "brunt ungear dagger", (word("name", fe.CARRIED, "What"),), Fighter, offered=is_true("gear")),
        Verb("give", gear.hand_over, "Hand gear over", "Hands something to someone else, with its tags.",
             "brunt give dagger to ama",
             (word("names", fe.CARRIED, "The thing"), after("to", "other", ANYONE, "To", required=True)),
             Fighter, offered=is_true("gear")),
        Verb("wield", gear.wield, "Change weapon", "Changes the weapon in hand, or `wield unarmed`.",
             "brunt wield dagger", (word("name", fe.WEAPON, "Weapon"),), Fighter, offered=is_true("weapons"),
             also=("draw",)),
        Verb("armor", gear.adjust_armor, "Change armor", "Changes the armor that they wear.", "ama armor =1",
             (_CHANGE,), Fighter),
        Verb("mount", mounts.stable, "Give or edit a mount",
             "Owns a mount, or changes it. `mount none` loses it.", "pyre mount camel",
             (maybe("kind", fe.MOUNT, "Kind"),
              *(_mount_field(name, name.capitalize())
                for name in ("fast", "strong", "hungry", "harm", "armor", "wounds", "look"))),
             Fighter),
        Verb("ride", mounts.ride, "Mount up", "They ride until they dismount. A kind gives them such a "
             "mount.",
             "oss ride camel", (maybe("kind", fe.RIDDEN, "What they ride", offered=is_true("mount", False)),),
             Fighter, fixed={"riding": True}, offered=is_true("riding", False)),
        Verb("dismount", mounts.ride, "Dismount", "They go on foot.", "brunt dismount", (), Fighter,
             fixed={"riding": False}, offered=is_true("riding")),
        Verb("harm", wounds.harm, "Mark harm on their sheet",
             "Harm that the MC has established. Only their own armor comes off.", "pyre harm 3 by brunt",
             (word("amount", replace(COUNT, suggest=offering(1, 2, 3, 4)), "Harm"),
              flag("ap", "Ignores armor"), after("by", "by", ANYONE, "Inflicted by")),
             Fighter, _HARM, also=("damage", "hurt")),
        Verb("wounds", wounds.adjust, "Change wounds",
             "A correction or healing: no armor or harm move. A PC who heals another gains Hx with them.",
             "pyre wounds -1", (_CHANGE, after("by", "healer", ANYONE, "Healed by")),
             Fighter, _HARM),
        Verb("mount-harm", wounds.harm_mount, "Harm the mount", "The mount's armor comes off.",
             "brunt mount-harm 1 ap", (word("amount", COUNT, "Harm"), flag("ap", "Ignores armor")), Fighter,
             _HARM, offered=is_true("mount")),
        Verb("skip", wounds.skip_harm_moves, "Skip the harm move",
             "Lets every harm move that waits for them go unrolled.", "pyre harm 2 ap\npyre skip", (), Pc,
             _HARM,
             offered=lambda scope: isinstance(scope.who, Pc) and bool(wounds.harm_moves(scope.world,
             scope.who))),
        Verb("dying", dying.dying, "Declare dying", "The MC's call. It offers the ways back.", "pyre dying",
             (), Pc, _HARM, offered=_near_death(False)),
        Verb("comeback", dying.come_back, "Come back",
             "A dying PC lives on, with −1 hard, +1 weird or a new playbook. Each way works once.",
             "pyre dying\npyre comeback weird",
             (word("how", words("a way back", *dying.COMEBACKS), "How"),
              maybe("playbook", fe.PLAYBOOK, "New playbook")),
             Pc, _HARM, offered=_near_death(True)),
        Verb("dies", dying.dies, "Declare dead", "Only the MC declares a death.", "pyre dies", (KILLER,), Pc,
             _HARM,
             offered=is_true("dead", False), also=("dead", "kill")),
        Verb("become", improvement.become, "Change playbook",
             "Stats and Hx carry over, and an improvement that is due is used. Its moves and gear come next.",
             "pyre become mystic", (word("playbook", fe.PLAYBOOK, "New playbook"),), Pc),
        Verb("revive", devotion.revive, "Revive someone", "Spends 2 devotion. Then pick how they come back.",
             "pyre dying\nama revive pyre", (word("target", ANYONE, "Who"),), Pc, _HARM,
             offered=is_true("full_devotion")),
        Verb("devotion", devotion.adjust, "Change devotion", "Spends or recovers devotion.",
             "ama devotion -1", (_CHANGE,), Pc, _HARM, offered=is_true("full_devotion")),
        Verb("restock", devotion.restock, "Renew devotion",
             "With time to rest and renew themselves, each keep spent recovers 2 devotion.",
             "ama restock 1", (maybe("amount", COUNT, "Keep to spend"),), Pc, _HARM,
             offered=is_true("full_devotion")),
        Verb("keep", keep.adjust, "Change keep", "The reason goes in the ledger.", "ama keep +1 sold a salve",
             (replace(_CHANGE, name="by"), rest("why", TEXT, "What for")), Pc, "Keep and holdings",
             also=("barter", "money")),
    ]  # fmt: skip
