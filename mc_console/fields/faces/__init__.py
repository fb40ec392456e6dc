"""How each type of field is typed and shown.

Every module here is imported, so a new face needs no listing.
"""

import pkgutil
from importlib import import_module

from mc_console.fields.faces.base import Face
from mc_rules.sheet.field import SheetField

for _module in pkgutil.iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")


def require_every_face() -> None:
    """Raises `TypeError` if the rules have a type of field that nothing here shows."""
    for called, type_ in SheetField.by_type.items():
        if type_ not in Face.by_type:
            raise TypeError(f"The type of field “{called}” needs a `Face` in {__name__}.")


require_every_face()


face_of = Face.of
