"""Undertakings in a ceremonial space, and what the MC says that they require."""

from mc_rules.core.facts import Deed
from mc_rules.core.pack_format import Definition
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.words import count, exactly, match
from mc_rules.games.fallen_empires.model.entities import Holding, Need, Pc, Project

_MOST_NEEDS = 4


def _space(who: Pc) -> Holding:
    space = who.holding("space")
    if space is None:
        raise Refusal(f"{who.name} has no ceremonial space. Give one with: gain space.")
    return space


def _project(who: Pc, name: str) -> Project:
    return match(
        name, {project.name: project for project in _space(who).projects}, f"a project of {who.name}'s"
    )


def begin(play: Play, who: Pc, name: str) -> None:
    projects = _space(who).projects
    if exactly(name, [project.name for project in projects]):
        raise Refusal(f"{who.name} already has a project called {name}.")
    projects.append(Project(name=name))
    play.say("project", f"{who.name} begins a project: {name}", who, facts=Deed(deed="begins", detail=name))


def require(play: Play, who: Pc, name: str, requirement: Definition, detail: str = "") -> None:
    project = _project(who, name)
    project.needs.append(need := Need(text=f"{requirement.name}: {detail or requirement.text}"))
    play.say("project", f"{project.name} requires: {need.text}", who)
    if len(project.needs) > _MOST_NEEDS:
        play.warn(f"The sheet gives a project 1 to {_MOST_NEEDS} requirements.")


def meet(play: Play, who: Pc, name: str, place: int) -> None:
    """Ticks a requirement, or unticks one that was met."""
    project = _project(who, name)
    if not 1 <= place <= len(project.needs):
        raise Refusal(f"{project.name} has {count(len(project.needs), 'requirement')}, so no number {place}.")
    need = project.needs[place - 1]
    need.met = not need.met
    play.say("project", f"{project.name}, {'met' if need.met else 'not met'}: {need.text}", who)


def finish(play: Play, who: Pc, name: str) -> None:
    project = _project(who, name)
    if project.done:
        raise Refusal(f"{project.name} is already finished.")
    project.done = True
    play.say(
        "project",
        f"{who.name} finishes {project.name}",
        who,
        facts=Deed(deed="finishes", detail=project.name),
    )
    if unmet := [need for need in project.needs if not need.met]:
        play.warn(f"{count(len(unmet), 'requirement')} had not been met.")
