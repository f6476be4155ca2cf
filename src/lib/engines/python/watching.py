"""Sees each change to an object as it is made, since looking through every object would be slow.

The program is rewritten so that `a[i] = x` is `items(a)[i] = x`, and `a.append(x)` is
`members(a).append(x)`. For an object that is being followed, those give a stand-in that does the same
and tells what changed. For any other they give the object itself.
"""

import ast
from collections import deque

ITEMS, MEMBERS, CHANGED = "__towerstep_items__", "__towerstep_members__", "__towerstep_changed__"
CHANGING_METHODS = frozenset(
    "append appendleft extend extendleft insert pop popleft popitem remove discard clear sort reverse rotate add "
    "update subtract setdefault move_to_end difference_update intersection_update symmetric_difference_update "
    "put put_nowait get_nowait get".split()
)
# A small set or map is told whole, which keeps it in Python's own order.
SMALL = 32


class Rewriter(ast.NodeTransformer):
    def __init__(self, source):
        # Reading a missing key changes a defaultdict, and `get` changes only a queue.
        self.reads_change = "defaultdict" in source or "__missing__" in source
        self.methods = CHANGING_METHODS if "Queue" in source else CHANGING_METHODS - {"get"}

    def through(self, hook, node):
        return ast.copy_location(ast.Call(ast.copy_location(ast.Name(hook, ast.Load()), node), [node], []), node)

    def visit_Subscript(self, node):
        self.generic_visit(node)
        if self.reads_change or not isinstance(node.ctx, ast.Load):
            node.value = self.through(ITEMS, node.value)
        return node

    def visit_Attribute(self, node):
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = self.through(MEMBERS, node.value)
        return node

    def visit_Call(self, node):
        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute) and node.func.attr in self.methods:
            node.func.value = self.through(MEMBERS, node.func.value)
        return node

    def visit_AugAssign(self, node):
        self.generic_visit(node)
        # Only multiplying by a number can change a container in place.
        is_number = isinstance(node.value, ast.Constant) and isinstance(node.value.value, (int, float))
        if not isinstance(node.target, ast.Name) or (is_number and not isinstance(node.op, ast.Mult)):
            return node
        name = ast.copy_location(ast.Name(node.target.id, ast.Load()), node)
        return [node, ast.copy_location(ast.Expr(self.through(CHANGED, name)), node)]


def hooks_for(objects, told):
    """The functions that the rewritten program calls. `told` is called after each change."""
    numbers, followed, encode, tell = objects.numbers, objects.followed, objects.encode, objects.tell

    def changed(target):
        if id(target) in followed:
            objects.changed(target)
            told()

    def report(target, kind, *rest, values=()):
        if id(target) in followed:
            tell((kind, numbers[id(target)], *rest, *encode(values)))
            told()

    def added(target, index, *values):
        if id(target) in followed:
            tell(("splice", numbers[id(target)], index, 0, encode(values)))
            told()

    def is_large(target, base, key):
        """Whether it is worth telling one key, and that key can be told by its value."""
        if not isinstance(target, base) or type(target).__module__ == "__main__" or len(target) <= SMALL:
            return False
        parts = key if type(key) is tuple else (key,)
        return len(parts) <= 8 and all(type(part) in (int, str) for part in parts)

    class Items:
        __slots__ = ("target", "read")

        def __init__(self, target):
            self.target = self.read = target

        def __getitem__(self, key):
            target = self.target
            size = dict.__len__(target) if issubclass(type(target), dict) else None
            self.read = target[key]
            if size is not None and dict.__len__(target) != size:
                self.stored(key, self.read)
            return self.read

        def __setitem__(self, key, value):
            self.target[key] = value
            self.stored(key, value)
            if value is self.read:  # As by `rows[i] += [x]`.
                changed(value)

        def __delitem__(self, key):
            del self.target[key]
            if is_large(self.target, dict, key):
                report(self.target, "drop", values=(key,))
            else:
                changed(self.target)

        def stored(self, key, value):
            target = self.target
            if type(target) is list and type(key) is int:
                report(target, "write", key % len(target), values=(value,))
            elif is_large(target, dict, key):
                report(target, "put", values=(key, value))
            else:
                changed(target)

    def after_method(target, name, values):
        if type(target) in (list, deque) and name in ("append", "appendleft"):
            if getattr(target, "maxlen", None) is None:
                return added(target, -1 if name == "append" else 0, *values)
        elif type(target) in (list, deque) and name in ("pop", "popleft") and not values:
            return report(target, "splice", -2 if name == "pop" else 0, 1, ())
        elif values and name in ("remove", "discard", "pop") and is_large(target, (set, dict), values[0]):
            return report(target, "drop", values=values[:1])
        elif name == "setdefault" and is_large(target, dict, values[0]):
            return report(target, "put", values=(values[0], target[values[0]]))
        changed(target)

    def method_of(target, name):
        method = getattr(target, name)
        # The program's own methods tell their own changes, and have no frame of ours between them.
        if getattr(method, "__module__", None) == "__main__" or objects.reader(target)[0] == "record":
            return method

        def call(*values, **named):
            size = len(target) if name == "add" and type(target) is set else None
            result = method(*values, **named)
            if size is None or size <= SMALL:
                after_method(target, name, values)
            elif len(target) > size:
                added(target, -1, *values)
            return result

        return call

    get = object.__getattribute__

    class Members:
        """Every attribute is the target's, so its own state is kept in a list: the target, and what was last read."""

        __slots__ = ("state",)

        def __init__(self, target):
            object.__setattr__(self, "state", [target, target])

        def __getattribute__(self, name):
            state = get(self, "state")
            state[1] = method_of(state[0], name) if name in CHANGING_METHODS else getattr(state[0], name)
            return state[1]

        def __setattr__(self, name, value):
            target, read = get(self, "state")
            setattr(target, name, value)
            changed(target)
            if value is read:
                changed(value)

        def __delattr__(self, name):
            target = get(self, "state")[0]
            delattr(target, name)
            changed(target)

    return {
        ITEMS: lambda target: Items(target) if id(target) in followed else target,
        MEMBERS: lambda target: Members(target) if id(target) in followed else target,
        CHANGED: changed,
    }
