"""Python's values as a recording's. Nothing here may run the program's own code, such as its __repr__."""

import sys
from array import array
from collections import OrderedDict, deque
from contextlib import suppress
from enum import Enum
from itertools import chain, islice
from queue import Queue
from types import BuiltinFunctionType, FunctionType, MemberDescriptorType, MethodType, ModuleType, SimpleNamespace

DEFINITIONS = (FunctionType, BuiltinFunctionType, MethodType, ModuleType, type)
# The types that an object is read through, since a subclass may have methods of the program's.
KINDS = {
    **dict.fromkeys((OrderedDict, dict), "map"),
    **dict.fromkeys((list, tuple, deque, bytearray, array), "list"),
    **dict.fromkeys((set, frozenset), "set"),
    **dict.fromkeys((Queue, object), "record"),
}
# Library values that never change, and whose repr is their own.
NAMED_BY_REPR = set("range bytes complex ellipsis Decimal Fraction date datetime timedelta".split())
# Modules whose classes have slots that are none of the program's fields.
PRIVATE_SLOTS = ("builtins", "turtle")
SAFE_INTEGER = 2**53
MAX_BITS = 14_000
MAX_TEXT = 100_000
MAX_INLINE_TUPLE = 8


def namespace_of(value):
    try:
        return object.__getattribute__(value, "__dict__")
    except AttributeError:
        return None


def fields_of(value):
    fields = {}
    for kind in reversed(type(value).__mro__):
        for name, slot in vars(kind).items():
            if type(slot) is MemberDescriptorType and kind.__module__ not in PRIVATE_SLOTS and name != "__dict__":
                try:
                    fields[name] = slot.__get__(value)
                except AttributeError:
                    pass
    return fields | (namespace_of(value) or {})


def base_of(kind):
    """One of KINDS, or None for a type that is only named."""
    base = next(base for base in KINDS if issubclass(kind, base))
    if base is not object or kind is SimpleNamespace:
        return base
    is_scalar = issubclass(kind, (*DEFINITIONS, Enum, BaseException, int, float, str))
    return object if kind.__module__ == "__main__" and not is_scalar else None


def cells_of(value, base):
    if base is Queue:
        return ("queue", fields_of(value).get("queue"))
    if base is object:
        return chain.from_iterable(fields_of(value).items())
    return chain.from_iterable(base.items(value)) if KINDS[base] == "map" else base.__iter__(value)


def last_cells_of(value, base, count):
    """Those of the last items of a list, deque or map."""
    if KINDS[base] == "map":
        return list(chain.from_iterable(list(islice(reversed(base.items(value)), count))[::-1]))
    return list(islice(base.__reversed__(value), count))[::-1]


def size_of(value, base):
    return 0 if KINDS[base] == "record" else base.__len__(value)


def is_plain_key(key):
    """Whether it equals only what is recorded as it is. 1 is taken to, but 1.0 and True are not."""
    kind = type(key)
    if kind is tuple:
        return len(key) <= MAX_INLINE_TUPLE and {int, str}.issuperset(map(type, key))
    return kind is int or kind is str or (kind.__eq__ is object.__eq__ and base_of(kind) is object)


def scalar_of(value):
    kind = type(value)
    if issubclass(kind, Enum):
        return {"word": fields_of(value).get("_name_") or f"<{kind.__name__}>"}
    if issubclass(kind, str):
        text = str.__str__(value)
        return text if len(text) <= MAX_TEXT else {"word": repr(text[:200])[:-1] + "…"}
    if issubclass(kind, int):
        number = int.__int__(value)
        if number.bit_length() > min(MAX_BITS, 3 * sys.get_int_max_str_digits() or MAX_BITS):
            return {"word": f"<a number of {number.bit_length()} bits>"}
        return number if -SAFE_INTEGER < number < SAFE_INTEGER else {"number": repr(number)}
    if issubclass(kind, float):
        text = float.__repr__(value)
        return {"number": text} if text.endswith(".0") or not text[-1].isdigit() or "e" in text else float(text)
    if issubclass(kind, DEFINITIONS):
        return {"word": str(getattr(value, "__name__", f"<{kind.__name__}>"))}
    is_short = kind is not bytes or len(value) <= 200
    if kind.__name__ in NAMED_BY_REPR and kind.__module__ != "__main__" and is_short:
        with suppress(ValueError):  # It may have more digits than Python will write.
            return {"word": repr(value)}
    return {"word": f"<{kind.__name__}>"}
