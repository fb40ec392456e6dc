"""The traits, tags, groups and boons that a Fallen Empires pack may use."""

from mc_rules.core.game import COMMON_BOONS, COMMON_GROUPS, Access, BoonKind
from mc_rules.moves.rolling import COMMON_TAGS
from mc_rules.sheet.game import SheetGame

TRAITS = {
    **SheetGame.traits,
    "inflict": "inflict `amount` more harm",
    "armor": "`amount` more armor",
    "bare-armor": "`amount` armor while none is worn; the best one counts",
    "rider": "counts as riding for the riders' harm and armor",
    "read": "`+read` is worth `amount`",
    "gift": "has the use of the move `what` without plenty",
    "weapon": "a move swapped in or rolled by this one inflicts `amount` harm, ap, in place of a weapon",
    "annul": "on a special: the partner's special does not happen",
}

TAGS = {
    **COMMON_TAGS,
    "battle": "a battle move: it starts a scene, and takes extra choices",
    "armed": "made with the weapon in hand, so +1 to roll applies",
    "exchange": "it exchanges harm with its target",
    "rounds": "after the exchange, both sides choose whether to fight on",
    "free-for-all": "it is rolled inside a free-for-all",
    "waylay": "the harm that follows is a waylay",
    "plenty": "it needs plenty, or a `gift` trait, to bring it",
    "fortunes": "it decides plenty and want for followers",
    "wealth": "it decides plenty and want for a stronghold",
    "race": "add the mount's speed, less the target's",
    "strength": "add the mount's strength",
    "leap": "subtract the speed of the target's mount",
    "heals": "devotion to the wounded: what it does depends on their wounds",
    "devotion": "it comes with a measure of devotion, so no improvement offers it",
}

GROUPS: dict[str, Access] = {
    **COMMON_GROUPS,
    **dict.fromkeys(("harm", "commerce", "battle", "subterfuge", "mounted"), "everyone"),
    "trapping": "taken",
    "special": "given",
}

GUARDING = ("guard", "guard-first", "guard-harm")
"""A guard, and the boons that last as long as it does. Their `other` is whoever is guarded."""
_ON_GUARD = BoonKind("", toward="over", labelled=False, aimed=True)
BOONS = {
    **COMMON_BOONS,
    "choice": BoonKind("{} choice", needs_a_pc=True),
    "inflict": BoonKind("{} harm inflicted"),
    "strike": BoonKind("{} harm on the next hit"),
    "suffer": BoonKind("{} harm suffered"),
    "read": BoonKind("{} when following the answers", labelled=False, stacks=False, raised_by="read"),
    "guard": _ON_GUARD._replace(wording="standing guard", stacks=False, ends=GUARDING),
    "guard-first": _ON_GUARD._replace(wording="striking first on guard"),
    "guard-harm": _ON_GUARD._replace(wording="{} harm on guard"),
}

SPENT = ("devotion", "keep")
"""Stats that are whatever the character spends on the roll."""
