"""Tells the variables that a line has set."""

from enum import Enum
from types import FunctionType

from towerstep_outline import is_hidden
from towerstep_values import DEFINITIONS

MISSING = object()
# Of values that are part of how the program is written, and no data of its own.
DEFINING_MODULES = ("typing", "functools", "__future__")


def is_data(value):
    kind = type(value)
    return not (issubclass(kind, DEFINITIONS) or kind.__module__ in DEFINING_MODULES)


def has_statics(value):
    kind = type(value)
    return (kind is FunctionType or issubclass(kind, type)) and value.__module__ == "__main__"


def statics_of(definition):
    """The public attributes of a class or function, but for those that only describe its objects' fields."""
    if issubclass(type(definition), type) and issubclass(definition, (Enum, tuple)):
        return {}
    space = vars(definition)
    fields = space.get("__match_args__", ()) if "__dataclass_fields__" in space else ()
    return {
        name: value
        for name, value in space.items()
        if not str(name).startswith("_") and name not in fields and is_data(value) and not is_descriptor(value)
    }


def is_descriptor(value):
    return any("__get__" in vars(kind) for kind in type(value).__mro__)


class Variables:
    def __init__(self, stack, objects, tell):
        self.stack, self.objects, self.tell = stack, objects, tell
        # Each name of the main program's, with the attributes told of it, such as `Node.count`.
        self.globals = {}

    def catch_up(self, call):
        own, outer = call.stores
        if call.level is not None:
            for name in own:
                self.assigned(call, name)
        for name in outer:
            owners = self.stack[:1] if outer[name] else [c for c in self.stack if name in c.frame.f_code.co_cellvars]
            for owner in owners:
                self.assigned(owner, name)

    def tell_all(self, call):
        code = call.frame.f_code
        for name in code.co_varnames + code.co_cellvars:
            self.assigned(call, name)

    def assigned(self, call, name):
        variables = call.frame.f_locals
        value = variables[name] if name in variables else MISSING
        if call.level == 0:
            # Inside a comprehension, the main program's locals are only the comprehension's.
            value = call.frame.f_globals.get(name, MISSING) if value is MISSING else value
            is_definition = type(value) is not int and not is_data(value)
            if is_definition or name not in self.globals or self.globals[name]:
                self.tell_statics(name, value)
            value = MISSING if is_definition else value
        # `a += items` may not be over, if the items come from the program's own code.
        if type(value) is list and len(value) > self.objects.sizes.get(id(value), len(value)):
            self.objects.grown(value)
        self.tell_value(call, name, value)

    def tell_value(self, call, name, value):
        level = () if call is self.stack[-1] else (call.level,)
        if value is MISSING:
            self.tell(("unset", name, *level))
        else:
            self.tell(("set", name, self.objects.encode((value,))[0]) + level)

    def tell_statics(self, name, value):
        statics = statics_of(value) if has_statics(value) else {}
        for attribute in self.globals.get(name, {}) | statics:
            self.tell_value(self.stack[0], f"{name}.{attribute}", statics.get(attribute, MISSING))
        self.globals[name] = dict.fromkeys(statics)
        if has_statics(value):
            self.objects.watch(value, value, self.tell_holders)
        if type(value) is FunctionType:
            self.objects.watch(vars(value), value, self.tell_holders)

    def tell_holders(self, definition):
        main = self.stack[0]
        for name in self.globals:
            if main.frame.f_globals.get(name) is definition:
                self.assigned(main, name)

    def watch_globals(self, module):
        """A program can set them without naming them, as by `globals()[name] = value`."""

        def tell_globals(_):
            for name in self.globals | vars(module):
                if not is_hidden(name):
                    self.assigned(self.stack[0], name)

        for space in (module, vars(module)):
            self.objects.watch(space, module, tell_globals)
