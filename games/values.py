"""Frozen dataclasses that are quick to define: the usual ones, by the dozen, slow the start."""

from dataclasses import dataclass, field, fields
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def value(cls: type[T]) -> type[T]:
    """As `dataclass(frozen=True)`, which compiles these methods anew for each class."""
    for name, method in (("__eq__", _equals), ("__hash__", _hash), ("__repr__", _show)):
        setattr(cls, name, method)
    cls.__doc__ = cls.__doc__ or cls.__name__  # or its signature would be worked out for one
    return dataclass(frozen=True, eq=False, repr=False)(cls)


def _compared(self: Any) -> tuple[object, ...]:
    return tuple(getattr(self, each.name) for each in fields(self) if each.compare)


def _equals(self: object, other: object) -> Any:
    return _compared(self) == _compared(other) if type(other) is type(self) else NotImplemented


def _hash(self: object) -> int:
    return hash(_compared(self))


def _show(self: Any) -> str:
    shown = ", ".join(f"{each.name}={getattr(self, each.name)!r}" for each in fields(self))
    return f"{type(self).__qualname__}({shown})"
