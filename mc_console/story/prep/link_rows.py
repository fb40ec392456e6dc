"""A link as a row: what it says, who knows of it, and the buttons that change it."""

from mc_console.view.common.context import View
from mc_console.view.common.rows import Button, Do, Fill, Go, Part, Row, Span, bullet, spaced
from mc_rules.campaign import links
from mc_rules.campaign.links import Link
from mc_rules.core.entities import Character, Named
from mc_rules.core.words import listed


def _name(who: Named, own: Named | None) -> Part:
    return Span(who.name) if who is own else Button(who.name, Go("story", who.id), tone="name")


def _sentence(view: View, link: Link, own: Named | None) -> list[Part]:
    """Words a link so that each name leads to its page, apart from that of the page that it is on."""
    who, other = (view.world.get(id_, Named) for id_ in (link.who, link.other))
    before, after = links.around_the_other(who, link.label)
    return [_name(who, own), Span(before), _name(other, own), Span(after)]


def link_row(view: View, link: Link, own: Named | None = None) -> Row:
    world, who, other = view.world, view.name(link.who), view.name(link.other)
    values = (("other", world.name(link.other)), ("label", link.label))
    buttons = [Button("label", Fill(f"{who} link", values, ("label",)))]
    if links.is_known(world, link):
        known = " (known to all)"
    else:
        knowing = listed(pc.name for pc in world.all(Character) if links.is_known(world, link, pc.id))
        known = f" (known to {knowing})" if knowing else ""
        buttons.append(Button("reveal", Do(f"reveal {who} link {other}")))
    buttons.append(Button("unlink", Do(f"{who} unlink {other}"), tone="dim"))
    return bullet(*_sentence(view, link, own), Span(f"{known} ", "dim"), *spaced(buttons))


def rows(view: View, who: Named) -> list[Row]:
    """Returns a row for each of someone's links, and for each label that others have for them."""
    found = (link for other in links.linked_to(view.world, who) for link in links.between(who, other))
    return [link_row(view, link, who) for link in found]
