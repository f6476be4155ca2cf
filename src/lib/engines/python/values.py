"""Values as text. Nothing here may run the program's own code, such as its __repr__."""

from collections import deque
from itertools import islice
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType

PLAIN = frozenset({int, float, bool, str, type(None), complex, range})
DEFINITIONS = (FunctionType, BuiltinFunctionType, MethodType, ModuleType, type)
BRACKETS = {list: "[]", deque: "[]", tuple: "()", set: "{}", frozenset: "{}"}
MAX_ITEMS = 30
MAX_LENGTH = 80


def text_of(value):
    text = _text(value, 3)
    return text if len(text) <= MAX_LENGTH else text[: MAX_LENGTH - 1] + "…"


def _text(value, levels):
    kind = type(value)
    if kind is str:
        return repr(value[:MAX_LENGTH])
    if kind is int and value.bit_length() > 1000:
        return f"(a number of {value.bit_length()} bits)"
    if kind in PLAIN:
        return repr(value)
    if levels == 0:
        return "…"
    if isinstance(value, dict):
        pairs = islice(dict.items(value), MAX_ITEMS)
        return "{" + ", ".join(f"{_text(k, 1)}: {_text(v, levels - 1)}" for k, v in pairs) + "}"
    for base, (left, right) in BRACKETS.items():
        if isinstance(value, base):
            items = islice(base.__iter__(value), MAX_ITEMS)
            return left + ", ".join([_text(item, levels - 1) for item in items]) + right
    if isinstance(value, DEFINITIONS):
        return value.__name__
    fields = fields_of(value)
    if "_name_" in fields:  # A member of an enum.
        return str(fields["_name_"])
    shown = (f"{name}={_text(v, levels - 1)}" for name, v in islice(fields.items(), 6))
    return f"{kind.__name__}({', '.join(shown)})"


def fields_of(value):
    try:
        return object.__getattribute__(value, "__dict__")
    except AttributeError:
        return {}


def identity_of(value):
    """What a value that can change in place is known by. An object around one list counts as that list."""
    if isinstance(value, (list, deque, dict, set)):
        return value
    fields = {} if isinstance(value, DEFINITIONS) else fields_of(value)
    if not fields or "_name_" in fields:
        return None
    lists = [field for field in fields.values() if isinstance(field, (list, deque))]
    return lists[0] if len(lists) == 1 else value


def name_of(wanted, scopes):
    """What the program calls a list: its variable, or its key in the list, dict or object that holds it."""

    def parts(value):
        if isinstance(value, dict):
            return islice(dict.items(value), MAX_ITEMS)
        if type(value) in (list, tuple):
            return enumerate(value[:MAX_ITEMS])
        return () if isinstance(value, DEFINITIONS) else fields_of(value).items()

    level = [pair for scope in scopes for pair in scope.items() if not pair[0].startswith("__")]
    for _ in range(3):
        for name, value in level:
            if identity_of(value) is wanted:
                own = fields_of(value).get("name", name)
                return str(own) if type(own) in PLAIN else ""
        level = [pair for _, value in level for pair in parts(value)]
    return ""
