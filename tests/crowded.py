"""A crowded campaign: the Fallen Empires demo, played on to five PCs, forty threats and a nine-way fight."""

from mc_console.commands.demo import open_demo
from tests.support import play

_FRONTS = {
    "The Ash Cult": ("Mother Cinder", "Vesk", "Harrow", "Ilse", "Old Pell", "Dunmar", "Wick", "Orrin"),
    "The Toll Barons": ("Baron Quill", "Jessamy", "Krell", "Marrow", "Nettle", "Osk the Younger", "Fenn"),
    "Hunger in the Hills": ("Crake", "Yarrow", "Ludo", "Maud", "Ketch", "Ivo", "Hob"),
    "": ("Edda", "Cobb", "Dace", "Elspeth", "Finch", "Jory", "Lark", "Moss", "Nan", "Quince", "Wren", "Zed"),
}
_TRADES = ("sells lamp oil", "owes everyone", "a deserter", "keeps the keys", "reads entrails")
_KINDS = ("grotesque", "warlord", "brutes")

CALM = """
pick 1 2
ok
battle end
pc Rue sword-master stats=1
rue gear battle-axe
rue forward +1
"""
FIGHT = """
vesk gear spear
krell gear sword
battle field pyre brunt ama gull rue oss raiders vesk krell
brunt vs oss
rue vs vesk
krell harm 2
ffa 3 pyre brunt ama gull rue oss raiders vesk krell
pyre ffa 11
pyre pick 1 2:ama 3
brunt ffa 8
"""


def _prep():
    for front, names in _FRONTS.items():
        if front:
            yield f'front "{front}"'
            yield f'"{front}" clock Rising =3'
        for place, name in enumerate(names):
            yield f'npc "{name}" armor={place % 3} {_TRADES[place % 5]}'
            yield f'"{name}" set kind={_KINDS[place % 3]}'
            if front:
                yield f'"{name}" front "{front}"'
    yield 'vesk set impulse="to burn what he cannot have"'


def calm(folder):
    table = open_demo(folder, "fallen-empires")
    play(table, CALM + "\n".join(_prep()))
    play(table, "vesk enters\ngull danger 4 4")
    return table
