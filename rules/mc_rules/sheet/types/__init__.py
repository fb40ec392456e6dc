"""The rules of each type of field. Every module here is imported, so a new type needs no listing."""

import pkgutil
from importlib import import_module

for _module in pkgutil.iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
