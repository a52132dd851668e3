"""The value of whatever is drawn or asked for."""

from collections.abc import Iterator

from gumdrop.marking.model.calls import UNKNOWN


class Ignored:
    """The value of a name that only a running game would have set. Using it does nothing."""

    consulted = 0  # how often one was taken for a number, a truth or a list

    def __getattr__(self, name: str) -> "Ignored":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def _again(self, *args: object, **kwargs: object) -> "Ignored":
        return self

    def _nothing(self, *args: object) -> None:
        return None

    def _zero(self, *args: object) -> int:
        Ignored.consulted += 1
        return 0

    def __bool__(self) -> bool:
        return not self._zero()

    def __eq__(self, other: object) -> bool:
        return not self._zero() and self is other

    __hash__ = object.__hash__

    __call__ = __getitem__ = __neg__ = __enter__ = __add__ = __radd__ = __sub__ = _again
    __rsub__ = __mul__ = __rmul__ = __truediv__ = __rtruediv__ = __floordiv__ = _again
    __rfloordiv__ = __mod__ = __or__ = __ror__ = _again
    __setitem__ = __setattr__ = __exit__ = _nothing
    __index__ = __lt__ = __le__ = __gt__ = __ge__ = _zero

    def __iter__(self) -> Iterator[object]:
        return iter(range(self._zero()))

    def __mro_entries__(self, bases: object) -> tuple[type]:
        return (Ignored,)

    def __init__(self, *args: object, **kwargs: object) -> None:
        """Take anything, for a student's class that is built on a graphics one."""

    def __repr__(self) -> str:
        return UNKNOWN


IGNORED = Ignored()
