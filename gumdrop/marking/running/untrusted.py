"""Rebuilds a report from JSON, and refuses any part that is not what its annotation says."""

import dataclasses
import types
import typing
from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")
Reader = Callable[[Any], Any]

_UNEXPECTED = "not the data that was expected"
_LONGEST_TEXT = 20_000
_LARGEST_NUMBER = 2**256  # as for the values of one draw. Infinity is larger.


def from_untrusted(kind: type[T], stored: Any) -> T:
    """Raise TypeError or ValueError unless it fits.

    >>> from gumdrop.marking.model.source import Line
    >>> from_untrusted(Line, ["game.py", 12, "main"])
    Line(file='game.py', number=12, function='main')
    >>> from_untrusted(Line, ["game.py", "twelve", "main"])
    Traceback (most recent call last):
    TypeError: not the data that was expected
    """
    annotation: Any = kind
    rebuilt: T = _reader_for(annotation)(stored)
    return rebuilt


@cache
def _reader_for(kind: Any) -> Reader:
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if origin in (types.UnionType, typing.Union):  # only "X | None" is used
        read = _reader_for(parts[0])
        return lambda stored: None if stored is None else read(stored)
    if parts == (int, Ellipsis):  # a window's shapes, which are most of what is sent
        return _whole_numbers
    if origin is tuple and parts[-1] is Ellipsis:
        read = _reader_for(parts[0])
        return lambda stored: tuple(map(read, _of_type(list, stored)))
    if origin is tuple:
        return _in_order([_reader_for(each) for each in parts], lambda *values: values)
    if origin is Mapping:
        read = _reader_for(parts[1])
        return lambda stored: {_text(k): read(v) for k, v in _of_type(dict, stored).items()}
    if kind in _PLAIN:
        return _PLAIN[kind]
    if issubclass(kind, Enum):
        return lambda stored: kind(stored)
    readers = {name: _reader_for(each) for name, each in typing.get_type_hints(kind).items()}
    if dataclasses.is_dataclass(kind):
        return _by_name(readers, kind)
    return _in_order(list(readers.values()), kind)  # a NamedTuple


def _in_order(readers: list[Reader], make: Callable[..., Any]) -> Reader:
    def read(stored: Any) -> Any:
        pairs = zip(readers, _of_type(list, stored), strict=True)
        return make(*[each(value) for each, value in pairs])

    return read


def _by_name(readers: dict[str, Reader], make: Any) -> Reader:
    def read(stored: Any) -> Any:
        _expect(_of_type(dict, stored).keys() <= readers.keys())
        return make(**{name: readers[name](value) for name, value in stored.items()})

    return read


def _of_type(kind: type, stored: Any) -> Any:
    if type(stored) is kind:
        return stored
    raise TypeError(_UNEXPECTED)


def _text(stored: Any) -> Any:
    if type(stored) is str and len(stored) <= _LONGEST_TEXT:
        return stored
    raise TypeError(_UNEXPECTED)


def _whole_number(stored: Any) -> Any:
    if type(stored) is int and abs(stored) <= _LARGEST_NUMBER:
        return stored
    raise TypeError(_UNEXPECTED)


def _whole_numbers(stored: Any) -> Any:
    _expect(set(map(type, _of_type(list, stored))) <= {int})
    _whole_number(max(map(abs, stored), default=0))
    return tuple(stored)


def _number(stored: Any) -> Any:
    _expect(type(stored) in (int, float) and abs(stored) <= _LARGEST_NUMBER)
    return stored


def _expect(holds: bool) -> None:
    if not holds:
        raise TypeError(_UNEXPECTED)


_PLAIN: dict[Any, Reader] = {
    str: _text,
    int: _whole_number,
    float: _number,
    bool: lambda stored: _of_type(bool, stored),
    Any: lambda stored: stored,
}
