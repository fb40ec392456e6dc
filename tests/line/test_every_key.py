"""Every key of every verb, for every playbook, is played or refused, and never meets an error."""

import pytest

from mc_console.line.kinds import Scope
from mc_console.line.tokens import quote
from mc_console.table.faults import Fault
from mc_rules.core.entities import Character, Threat
from mc_rules.sheet.values import declared
from tests.support import play

PLAYBOOKS = "bonepicker child-of-battle hocus mesmerast mystic nightshade strongholder sword-master wolfshead"


def values_for(param, scope):
    return [*(each.word for each in param.kind.suggest(scope)[:1]), "1" if param.kind.literal else "Blue"]


def keyed_lines(table, who, verb, start=""):
    scope = Scope(table.world, who)
    needed = {param.name: values_for(param, scope)[0] for param in verb.params if param.required}
    line = start or table.grammar.compose(verb, who, needed)
    for param in verb.params:
        if param.form == "key":
            yield from (f"{line} {param.key}={quote(value)}" for value in values_for(param, scope))


def faults(table, lines):
    lines = list(lines)
    assert lines
    return [line for line in lines if isinstance(table.preview(line).refusal, Fault)]


def every_line_about(table, who):
    verbs = [*table.grammar.plain_verbs(who), *(table.grammar.move_verbs(table.world, who) if who else ())]
    return (line for verb in verbs for line in keyed_lines(table, who, verb))


@pytest.mark.slow
@pytest.mark.parametrize("playbook", PLAYBOOKS.split())
def test_every_key_for_a_playbook(table, playbook):
    assert set(PLAYBOOKS.split()) == set(declared(table.world).known_playbooks)
    (making,) = table.grammar.openers["pc"]
    assert faults(table, keyed_lines(table, None, making, f"pc Lin {playbook}")) == []
    play(table, [f"pc Lin {playbook} stats=1", "pc Ama bonepicker stats=1", "npc Sarl", "session start"])
    assert faults(table, every_line_about(table, table.world.all(Character)[0])) == []


@pytest.mark.slow
@pytest.mark.parametrize("campaign", ["demo", "mythos_demo"])
def test_every_key_for_a_threat_a_pc_and_the_table(request, campaign):
    table = request.getfixturevalue(campaign)
    for who in (None, table.world.all(Character)[0], table.world.all(Threat)[-1]):
        assert faults(table, every_line_about(table, who)) == []
