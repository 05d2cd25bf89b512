"""Lists and dicts that refuse to change, for results that are cached or shared.

They are subclasses, so they print, compare and go to JSON or pandas as the plain ones do.
"""

from typing import Any, NoReturn, TypeVar, cast

Key = TypeVar("Key")
Value = TypeVar("Value")


def _refuse(*_arguments: object, **_keywords: object) -> NoReturn:
    """Raise TypeError. It replaces every method that would change a list or a dict."""
    raise TypeError("This is read-only. To change it, work on copy.deepcopy() of it")


class ReadOnlyList(list[Value]):
    """A list that raises TypeError on any change. A copy of it is an ordinary list."""

    append = clear = extend = insert = pop = remove = reverse = sort = _refuse
    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)  # tells `copy` and `pickle` to build a plain list


class ReadOnlyDict(dict[Key, Value]):
    """A dict that raises TypeError on any change. A copy of it is an ordinary dict."""

    clear = pop = popitem = setdefault = update = _refuse
    __setitem__ = __delitem__ = __ior__ = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)


def read_only(value: Value) -> Value:
    """A copy of JSON-like data, with each plain list and dict in it made read-only.

    Anything else, such as a tuple and all that it holds, is left as it is.
    """
    data: Any = value
    if type(data) is dict:
        data = ReadOnlyDict({key: read_only(each) for key, each in data.items()})
    elif type(data) is list:
        data = ReadOnlyList(map(read_only, data))
    return cast(Value, data)
