"""Which of Foundry's documents go into a game, by kind."""

from collections import Counter
from collections.abc import Sequence

from mc_console.transfer.foundry import loose, prose
from mc_console.transfer.foundry.documents import Document
from mc_rules.core.words import count, listed

_KINDS = ("move", "npcMove", "playbook", "equipment", "tag")


def _of_pcs(items: Sequence[Document], left_out: list[str]) -> list[Document]:
    """Leaves out the moves and playbooks that are for some other sheet, such as a ship's."""
    kept, others = [], dict[str, list[str]]()
    for item in items:
        if item.kind in ("move", "playbook") and item.actor_type != "character":
            others.setdefault(item.actor_type, []).append(f"“{item.name}”")
        else:
            kept.append(item)
    for kind, names in others.items():
        left_out.append(f"What is for the actor type “{kind[:60]}”, and not for PCs: {listed(names)}.")
    return kept


def _only_on_sheets(actors: Sequence[Document], items: Sequence[Document]) -> list[Document]:
    named = {loose.bare(item.name) for item in items}
    owned = [item for actor in actors if actor.kind == "character" for item in actor.items]
    return [
        item for item in owned if item.kind in ("move", "playbook") and loose.bare(item.name) not in named
    ]


def by_kind(documents: Sequence[Document], left_out: list[str]) -> dict[str, list[Document]]:
    """Returns the items, those of the newer shape first. A character gives the moves that it has."""
    actors = [each for each in documents if each.is_actor]
    if actors:
        said = count(len(actors), "actor")
        left_out.append(f"{said}, but for PCs' moves. Bring each in with the line: import FILE")
    items = [each for each in documents if not each.is_actor]
    items.sort(key=lambda each: "system" not in each.whole)
    others = Counter(item.kind for item in items if item.kind not in _KINDS)
    left_out += [f"{count(n, 'item')} of the type “{kind[:60]}”." for kind, n in others.items()]
    if with_effects := [item for item in items if item.whole.get("effects")]:
        left_out.append(f"The active effects of {count(len(with_effects), 'item')}.")
    names = {id_: each.name for each in documents for id_ in each.ids}
    found: dict[str, list[Document]] = {kind: [] for kind in _KINDS}
    for item in _of_pcs([*items, *_only_on_sheets(actors, items)], left_out):
        if item.kind in found:
            found[item.kind].append(item._replace(system=prose.with_links_named(item.system, names)))
    return found
