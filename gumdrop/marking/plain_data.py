"""Turns dataclasses into what JSON can hold, and back, going by their fields and annotations."""

import base64
import dataclasses
import types
import typing
from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")


def as_plain(value: Any) -> Any:
    """Serve as the `default` of json.dumps, which asks about each value that it does not know."""
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, bytes):
        return base64.b64encode(value).decode("ascii")
    return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}


def from_plain(kind: type[T], stored: Any) -> T:
    """Rebuild a dataclass. Fields that were not stored get their defaults, and others are ignored.

    >>> from gumdrop.marking.model.results import Picture
    >>> from_plain(Picture, {"caption": "Before", "cells": [[None, [9, 9, 9]]]}).cells
    ((None, (9, 9, 9)),)
    """
    annotation: Any = kind
    rebuilt: T = _reader_for(annotation)(stored)
    return rebuilt


@cache
def _reader_for(kind: Any) -> Callable[[Any], Any]:
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if isinstance(kind, type) and dataclasses.is_dataclass(kind):
        readers = {name: _reader_for(each) for name, each in typing.get_type_hints(kind).items()}
        return lambda stored: kind(
            **{name: readers[name](value) for name, value in stored.items() if name in readers}
        )
    if origin in (types.UnionType, typing.Union):  # only "X | None" is used
        read = _reader_for(parts[0])
        return lambda stored: None if stored is None else read(stored)
    if origin is tuple and parts[-1] is Ellipsis:
        read = _reader_for(parts[0])
        return lambda stored: tuple(map(read, stored))
    if origin is Mapping:
        read = _reader_for(parts[1])
        return lambda stored: {name: read(value) for name, value in stored.items()}
    if origin is tuple:
        return tuple
    if isinstance(kind, type) and issubclass(kind, Enum):
        return kind
    if kind is bytes:
        return base64.b64decode
    return lambda stored: stored
