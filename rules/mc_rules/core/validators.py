"""Checks for the types of text and number that hundreds of fields have.

Pydantic's own `Field` and `AfterValidator` can say the same. But they are worked out afresh for each field,
down to a function's signature, and that slows the launch.
"""

from collections.abc import Callable
from typing import Any

from pydantic import GetCoreSchemaHandler
from pydantic_core import core_schema


class Checked:
    """Holds a value to some `limits`, such as `max_length` or `ge`, and then passes it through functions."""

    def __init__(self, *functions: Callable[[Any], Any], **limits: int) -> None:
        self._functions = functions
        self._limits = limits

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> Any:
        schema: Any = {**self._limits, **handler(source)}  # A field's own limits come first.
        for function in self._functions:
            schema = core_schema.no_info_after_validator_function(function, schema)
        return schema
