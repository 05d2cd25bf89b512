"""Handing out a value so that whoever gets it cannot change what others see."""

import copy
from typing import Any, Generic, NoReturn, TypeVar, cast

Value = TypeVar("Value")


class Copied(Generic[Value]):
    """An attribute that gives each reader a copy, to do with as they like."""

    def __set_name__(self, _owner: type, name: str) -> None:
        self._name = name

    def __set__(self, owner: object, value: Value) -> None:
        vars(owner)[self._name] = value

    def __get__(self, owner: object, _type: type) -> Value:
        if owner is None:
            raise AttributeError(self._name)  # which tells a dataclass that there is no default
        return copy.copy(vars(owner)[self._name])  # type: ignore[no-any-return]


def _refuse(*_arguments: object, **_keywords: object) -> NoReturn:
    raise TypeError("This is read-only. To change it, work on copy.deepcopy() of it")


class ReadOnlyList(list[Value]):
    append = clear = extend = insert = pop = remove = reverse = sort = _refuse
    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)  # so a copy is an ordinary list


class ReadOnlyDict(dict[str, Any]):
    clear = pop = popitem = setdefault = update = _refuse
    __setitem__ = __delitem__ = __ior__ = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)


def read_only(value: Value) -> Value:
    """For a trait, whose value every observer and view shares. It is still JSON to them."""
    data: Any = value
    if type(data) is dict:
        data = ReadOnlyDict({key: read_only(each) for key, each in data.items()})
    elif type(data) is list:
        data = ReadOnlyList(map(read_only, data))
    return cast(Value, data)
