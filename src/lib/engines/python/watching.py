"""The hooks that a rewritten program calls.

Where the library is about to change an object, a hook gives a stand-in that does the same and then tells
what changed. Where the program's own code will run, it stands aside: that code tells its own changes, and
a frame between two of its calls would use up the stack.
"""

import re
from collections import defaultdict, deque
from queue import Queue
from types import (
    BuiltinFunctionType,
    FunctionType,
    MethodDescriptorType,
    MethodType,
    MethodWrapperType,
    WrapperDescriptorType,
)

from towerstep_changes import CHANGING_FUNCTIONS, CHANGING_METHODS, HEAP_POPS, HEAP_PUSHES
from towerstep_changes import after_heap_pop, after_heap_push, after_method, after_update
from towerstep_outline import FILE
from towerstep_rewriter import CALLEE, EVALUATED, ITEMS, MEMBERS, UPDATED

IDLE_HOOKS = dict.fromkeys((ITEMS, MEMBERS, CALLEE, UPDATED, EVALUATED), lambda value, _=None, __=None: value)
BOUND = (BuiltinFunctionType, MethodWrapperType, MethodType)
UNBOUND = (MethodDescriptorType, WrapperDescriptorType, FunctionType)
# Methods of one type, whose names are harmless on others.
CHANGING_ONLY = {"get": Queue, "__getitem__": defaultdict}
# These may run the program's code, which then sees what they have done so far.
GRADUAL_METHODS = {"extend", "extendleft", "update", "__init__"}
PUSHES_AND_POPS = {"append", "appendleft", "insert", "pop", "popleft"}
CALL_OR_ASSIGNMENT = re.compile(r"[\w\])]\s*\(|:=")
NOTHING = object()


def is_own(function):
    return type(function) is FunctionType and function.__code__.co_filename == FILE


def class_attribute(kind, name):
    for base in kind.__mro__:
        if name in vars(base):
            return vars(base)[name]
    return None


def has_own_setter(kind, name):
    attribute = class_attribute(kind, name)
    setter = attribute.fset if type(attribute) is property else class_attribute(type(attribute), "__set__")
    return is_own(setter) or is_own(class_attribute(kind, "__setattr__"))


def hooks_for(objects, changing, before, after):
    """`before` and `after` are called around each change. `changing` holds what is being changed gradually."""

    def may_follow(target):
        # One that is not followed yet may be by the time that it changes.
        return objects.base(target) or id(target) in objects.namespaces

    def watched_method(method, name, receiver):
        def call(*values, **named):
            target, *rest = values if receiver is NOTHING and values else (receiver, *values)
            before()
            if name in PUSHES_AND_POPS and objects.base(target) in (list, deque):
                # These are steps of the run, even on a list that no variable leads to.
                objects.encode((target,))
            changing.append(target if name in GRADUAL_METHODS else None)
            try:
                result = method(*values, **named)
            except BaseException:
                objects.changed(target)
                raise
            finally:
                changing.pop()
            after_method(objects, target, name, rest)
            after()
            return result

        return call

    def watched_function(function, name):
        def call(*values, **named):
            before()
            heap = values[0] if values and type(values[0]) is list and id(values[0]) in objects.sizes else None
            items = heap[:] if heap and name in HEAP_POPS else None
            try:
                result = function(*values, **named)
            except Exception:
                heap = None
                raise
            finally:
                if id(heap) in objects.sizes and name in HEAP_PUSHES:
                    after_heap_push(objects, heap)
                elif id(heap) in objects.sizes and items:
                    after_heap_pop(objects, heap, items)
                else:
                    for value in values[:1] if name == "setattr" else (*values, *named.values()):
                        after_method(objects, value, "__setattr__" if name == "setattr" else name, ())
            after()
            return result

        return call

    def callee(function):
        kind = type(function)
        inner = function.__func__ if kind is MethodType else function
        if type(inner) is FunctionType:
            name = None if is_own(inner) else inner.__code__.co_name
        else:
            name = function.__name__ if kind is not MethodType and (kind in BOUND or kind in UNBOUND) else None
        if name in CHANGING_FUNCTIONS:
            return watched_function(function, name)
        if name in CHANGING_METHODS and kind in UNBOUND:
            return watched_method(function, name, NOTHING)
        if kind in BOUND and (name in CHANGING_METHODS or name in CHANGING_ONLY):
            receiver = function.__self__
            if issubclass(type(receiver), CHANGING_ONLY.get(name, object)) and may_follow(receiver):
                return watched_method(function, name, receiver)
        return function

    class Items:
        __slots__ = ("target", "read")

        def __init__(self, target):
            self.target, self.read = target, NOTHING

        def __getitem__(self, key):
            self.read = self.target[key]
            if issubclass(type(self.target), defaultdict):
                self.report("__getitem__", key)
            return self.read

        def __setitem__(self, key, value):
            if value is self.read:  # As by `rows[i] += [x]`.
                after_update(objects, value)
            before()
            target = self.target
            target[key] = value
            # The commonest change of all takes a short cut.
            if type(target) is list and type(key) is int and objects.sizes.get(id(target)) == len(target):
                objects.written(target, key % len(target), value)
                after()
            else:
                self.report("__setitem__", key, value)

        def __delitem__(self, key):
            before()
            del self.target[key]
            self.report("__delitem__", key)

        def report(self, method, *values):
            if type(self.target) is list or not is_own(class_attribute(type(self.target), method)):
                after_method(objects, self.target, method, values)
                after()

    def items(target, method):
        kind = type(target)
        if method == "__getitem__" and not issubclass(kind, defaultdict):
            return target
        if kind is list or method is None or (may_follow(target) and not is_own(class_attribute(kind, method))):
            return Items(target)
        return target

    get = object.__getattribute__

    class Members:
        """Every attribute is the target's, so its own state is kept in a list: the target, and what was read."""

        __slots__ = ("state",)

        def __init__(self, target):
            object.__setattr__(self, "state", [target, NOTHING])

        def __getattribute__(self, name):
            state = get(self, "state")
            state[1] = getattr(state[0], name)
            return state[1]

        def __setattr__(self, name, value):
            target, read = get(self, "state")
            if value is read:
                after_update(objects, value)
            before()
            setattr(target, name, value)
            members_changed(target)

        def __delattr__(self, name):
            target = get(self, "state")[0]
            before()
            delattr(target, name)
            members_changed(target)

    def members_changed(target):
        # Only the items of a container are recorded.
        if objects.base(target) in (object, Queue, None):
            objects.changed(target)
        after()

    def members(target, name, deletes):
        if name is None or deletes or not has_own_setter(type(target), name):
            return Members(target)
        return target

    def updated(value):
        if id(value) in objects.sizes or id(value) in objects.namespaces:
            after_update(objects, value)
            after()

    def evaluated(code):
        # It is not rewritten, so what it changed would not be seen.
        if type(code) is not str or CALL_OR_ASSIGNMENT.search(code):
            objects.cut()
        return code

    return {ITEMS: items, MEMBERS: members, CALLEE: callee, UPDATED: updated, EVALUATED: evaluated}
