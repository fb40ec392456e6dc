"""Reading pages and menus, and pressing what is on them, with no screen."""

from mc_console.display import menus, pages
from mc_console.view.common.context import View
from mc_console.view.common.rows import Ask, Button, Choose, Do


def page(table, key, about=None, query="", width=78):
    view = View(table, width, query)
    return list(pages.page(view, key, about).rows(view))


def text(rows):
    return "\n".join(each.text for each in rows)


def buttons(rows):
    return [part for each in rows for part in each.parts if isinstance(part, Button)]


def button(rows, label):
    return next(each.action for each in buttons(rows) if each.label.startswith(label))


def key(rows, character):
    return next(action for each in rows for pressed, action in each.keys if pressed == character)


def items(table, action):
    return (
        action.items
        if isinstance(action, Choose)
        else menus.menu(View(table), action.menu, action.about).items
    )


def press(table, action, *labels):
    """Follows an action through its menus by the start of each label, and plays the line that it ends in."""
    for label in labels:
        assert isinstance(action, Ask | Choose)
        action = next(item.action for item in items(table, action) if item.label.startswith(label))
    assert isinstance(action, Do)
    return table.enter(action.line)


def id_of(table, name):
    return table.world.state.names[name]
