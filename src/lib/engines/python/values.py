"""Python's values as a recording's. Nothing here may run the program's own code, such as its __repr__."""

import sys
from array import array
from collections import OrderedDict, deque
from enum import Enum
from itertools import chain, islice
from queue import Queue
from types import BuiltinFunctionType, FunctionType, MemberDescriptorType, MethodType, ModuleType, SimpleNamespace

DEFINITIONS = (FunctionType, BuiltinFunctionType, MethodType, ModuleType, type)
ROWS = {list: "list", tuple: "list", deque: "list", bytearray: "list", array: "list", set: "set", frozenset: "set"}
# Library values that never change, and whose repr is their own.
NAMED_BY_REPR = set("range bytes complex ellipsis Decimal Fraction date datetime timedelta".split())
SAFE_INTEGER = 2**53
MAX_BITS = 14_000
MAX_TEXT = 100_000
MAX_INLINE_TUPLE = 8
INLINE = {int, str, float, bool, type(None)}


def fields_of(value):
    fields = {}
    for kind in reversed(type(value).__mro__):
        for name, slot in vars(kind).items():
            if type(slot) is MemberDescriptorType and kind.__module__ != "builtins" and name != "__dict__":
                try:
                    fields[name] = slot.__get__(value)
                except AttributeError:
                    pass
    try:
        return fields | object.__getattribute__(value, "__dict__")
    except AttributeError:
        return fields


def reader_for(kind):
    """An object's kind in a recording, and how to get its cells. None for a type that is only named."""
    if issubclass(kind, dict):
        items = OrderedDict.items if issubclass(kind, OrderedDict) else dict.items
        return "map", lambda value: chain.from_iterable(items(value))
    for base, name in ROWS.items():
        if issubclass(kind, base):
            return name, base.__iter__
    if issubclass(kind, Queue):
        return "list", lambda value: fields_of(value).get("queue", ())
    is_own = kind.__module__ == "__main__" or kind is SimpleNamespace
    if is_own and not issubclass(kind, (*DEFINITIONS, Enum, BaseException, int, float, str)):
        return "record", lambda value: chain.from_iterable(fields_of(value).items())
    return None


def scalar_of(value):
    kind = type(value)
    if issubclass(kind, Enum):
        return {"word": str(fields_of(value).get("_name_"))}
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
        return {"word": value.__name__}
    is_short = kind is not bytes or len(value) <= 200
    if kind.__name__ in NAMED_BY_REPR and kind.__module__ != "__main__" and is_short:
        return {"word": repr(value)}
    return {"word": f"<{kind.__name__}>"}


class Objects:
    """Numbers each object, and tells it the first time that it is met."""

    def __init__(self, tell, max_cells):
        self.tell, self.max_cells = tell, max_cells
        # By id. Holding each object keeps its id from being used again.
        self.numbers, self.held, self.followed = {}, [], set()
        self.readers, self.untold = {}, deque()

    def reader(self, value):
        kind = type(value)
        if kind not in self.readers:
            self.readers[kind] = reader_for(kind)
        return self.readers[kind]

    def mention(self, value):
        """As a recording's value. An object that is new waits to be told."""
        kind = type(value)
        if (kind is int and -SAFE_INTEGER < value < SAFE_INTEGER) or (kind is str and len(value) <= MAX_TEXT):
            return value
        if value is None or kind is bool:
            return value
        number = self.numbers.get(id(value))
        if number is not None:
            return [number]
        if kind is tuple and len(value) <= MAX_INLINE_TUPLE and INLINE.issuperset(map(type, value)):
            return {"tuple": [self.mention(item) for item in value]}
        if not self.reader(value):
            return scalar_of(value)
        if not self.max_cells:
            return {"word": "…"}
        number = self.numbers[id(value)] = len(self.held)
        self.held.append(value)
        self.untold.append(value)
        return [number]

    def encode(self, values):
        encoded = [self.mention(value) for value in values]
        room = self.max_cells
        while self.untold:
            value = self.untold.popleft()
            kind, read = self.reader(value)
            name = "tuple" if issubclass(type(value), tuple) else type(value).__name__
            cells = list(islice(read(value), room + 1))
            if len(cells) > room:
                kind, cells, room = "opaque", (), room // 2
            else:
                room -= len(cells)
                self.followed.add(id(value))
            self.tell(("new", self.numbers[id(value)], kind, name, [self.mention(cell) for cell in cells]))
        return encoded

    def changed(self, value):
        """Tells all of an object's cells, where it is not known which have changed."""
        if id(value) in self.followed:
            self.tell(("cells", self.numbers[id(value)], self.encode(self.reader(value)[1](value))))

    def stop(self):
        """From now on no object is followed, or kept alive."""
        self.max_cells = 0
        for known in (self.numbers, self.held, self.followed):
            known.clear()
