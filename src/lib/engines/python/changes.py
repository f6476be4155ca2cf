"""What the library's functions and methods change, told in time proportional to the change."""

from collections import deque

from towerstep_values import KINDS, fields_of

# These change their own object.
CHANGING_METHODS = frozenset(
    "append appendleft extend extendleft insert pop popleft popitem remove discard clear sort reverse rotate add "
    "update subtract setdefault move_to_end difference_update intersection_update symmetric_difference_update "
    "put put_nowait get_nowait frombytes fromlist fromunicode fromfile byteswap resize __init__ __setitem__ "
    "__delitem__ __setattr__ __delattr__ __iadd__ __isub__ __imul__ __ior__ __iand__ __ixor__".split()
)
HEAP_PUSHES = {"heappush", "heappush_max"}
HEAP_POPS = {f"heap{name}{order}" for name in ("pop", "replace", "pushpop") for order in ("", "_max")}
# These change their arguments.
CHANGING_FUNCTIONS = frozenset(
    "heapify heapify_max insort insort_left insort_right shuffle setattr delattr getitem setitem delitem iadd "
    "iconcat isub imul ior iand ixor pack_into readinto format_map".split()
).union(HEAP_PUSHES, HEAP_POPS)
# A small set is told whole, which keeps it in Python's own order.
SMALL_SET = 32


def after_method(objects, target, name, values):
    base = objects.base(target)
    if base in (list, deque) and id(target) in objects.sizes:
        after_list_method(objects, target, base, name, values)
    elif KINDS.get(base) == "record":
        objects.changed(target)
        if name not in ("__init__", "__setattr__", "__delattr__"):
            # It keeps its items in a field, as a Queue or a UserList does.
            for field in fields_of(target).values():
                objects.changed(field)
    elif id(target) not in objects.sizes or not values:
        objects.changed(target)
    elif KINDS[base] == "map" and name == "__setitem__":
        objects.put(target, *values)
    elif KINDS[base] == "map" and name in ("setdefault", "__getitem__"):
        objects.grown(target)
    elif KINDS[base] == "map" and name in ("pop", "__delitem__"):
        objects.dropped(target, values[0])
    elif base is not set or set.__len__(target) <= SMALL_SET:
        objects.changed(target)
    elif name in ("remove", "discard"):
        objects.dropped(target, values[0])
    elif name != "add":
        objects.changed(target)
    elif objects.growth(target):
        objects.spliced(target, -1, 0, values)


def after_list_method(objects, target, base, name, values):
    size = objects.sizes[id(target)]
    match name, *values:
        case ["append" | "extend" | "__iadd__", _]:
            objects.grown(target)
        case ["pop"]:
            objects.spliced(target, size - 1, 1, ())
        case ["popleft"]:
            objects.spliced(target, 0, 1, ())
        case ["appendleft", value]:
            objects.spliced(target, 0, 0, (value,))
        case ["__setitem__", index, value] if type(index) is int and not objects.growth(target):
            objects.written(target, index % size, value)
        case ["pop" | "__delitem__", index] if type(index) is int and size:
            objects.spliced(target, index % size, 1, ())
        case ["insert", index, value] if type(index) is int:
            objects.spliced(target, slice(index, None).indices(size)[0], 0, (value,))
        case ["__setitem__" | "__delitem__", part, *_] if base is list and is_stretch(part):
            start, stop, _ = part.indices(size)
            count = max(stop - start, 0)
            added = list.__getitem__(target, slice(start, start + count + objects.growth(target)))
            objects.spliced(target, start, count, added)
        case _:
            objects.changed(target)


def is_stretch(part):
    return type(part) is slice and part.step is None and {type(part.start), type(part.stop)} <= {int, type(None)}


def after_heap_push(objects, heap):
    """Only the last item's ancestors can have moved."""
    objects.grown(heap)
    index = len(heap)
    while index:
        objects.written(heap, index - 1, heap[index - 1])
        index //= 2


def after_heap_pop(objects, heap, before):
    """Items have moved up along one path from the root. Where two are the same, both ways are tried."""
    if len(heap) < len(before):
        objects.spliced(heap, len(heap), 1, ())
    path = [0] if heap else []
    for index in path:
        if heap[index] is not before[index]:
            objects.written(heap, index, heap[index])
        children = range(2 * index + 1, min(2 * index + 3, len(heap)))
        path += [child for child in children if before[child] is heap[index]]


def after_update(objects, value):
    """After `+=` or its like, which can change a list only at its end."""
    if objects.base(value) is list and id(value) in objects.sizes:
        objects.grown(value)
    else:
        after_method(objects, value, "update", ())
