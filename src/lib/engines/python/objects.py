"""The objects that a recording knows, and how their changes are told."""

from collections import deque
from itertools import islice

from towerstep_values import KINDS, MAX_INLINE_TUPLE, MAX_TEXT, SAFE_INTEGER
from towerstep_values import base_of, cells_of, is_plain_key, last_cells_of, namespace_of, scalar_of, size_of

INLINE = {int, str, float, bool, type(None)}
# About how many of each weigh as much as one observation.
CELLS, CHARACTERS = 8, 80
# Python compares numbers fastest below this.
SMALL = 2**30 - 1


class Objects:
    """Numbers each object, and tells it the first time that it is met."""

    def __init__(self, tell, max_cells):
        self.tell, self.max_cells = tell, max_cells
        self.bases, self.untold = {}, deque()
        # All by id. Holding each object keeps its id from being used again.
        self.numbers, self.held = {}, []
        # How many items each followed object had when it was last told.
        self.sizes = {}
        # The maps and sets that have had a key that is not plain.
        self.odd_keyed = set()
        # What holds the variables of something else, such as `globals()`, with the way to tell those.
        self.namespaces = {}
        # The weight of what has been told, in observations, since it was last sent.
        self.weight = 0

    def base(self, value):
        kind = type(value)
        if kind not in self.bases:
            self.bases[kind] = base_of(kind)
        return self.bases[kind]

    def mention(self, value):
        """As a recording's value. An object that is new waits to be told."""
        kind = type(value)
        if (kind is int and -SAFE_INTEGER < value < SAFE_INTEGER) or value is None or kind is bool:
            return value
        if kind is str and len(value) <= MAX_TEXT:
            self.weight += len(value) // CHARACTERS
            return value
        number = self.numbers.get(id(value))
        if number is not None:
            return [number]
        if kind is tuple and len(value) <= MAX_INLINE_TUPLE and INLINE.issuperset(map(type, value)):
            return {"tuple": [self.mention(item) for item in value]}
        if not self.base(value) or id(value) in self.namespaces:
            return scalar_of(value)
        if not self.max_cells:
            return {"word": "…"}
        number = self.numbers[id(value)] = len(self.held)
        self.held.append(value)
        self.untold.append(value)
        return [number]

    def encode(self, values):
        # Most values are small whole numbers, and calling `mention` for each would be slow.
        encoded = [value if type(value) is int and -SMALL < value < SMALL else self.mention(value) for value in values]
        if self.untold:
            self.tell_new()
        return encoded

    def tell_new(self):
        room = self.max_cells
        while self.untold:
            value = self.untold.popleft()
            kind, cells = KINDS[self.base(value)], self.read(value, room)
            name = "tuple" if issubclass(type(value), tuple) else type(value).__name__
            if cells is None:
                kind, cells, room = "opaque", (), room // 2
            room -= len(cells)
            self.tell(("new", self.numbers[id(value)], kind, name, [self.mention(cell) for cell in cells]))

    def read(self, value, room):
        """All of an object's cells, from when on it is followed. None if they are too many."""
        base = self.base(value)
        cells = list(islice(cells_of(value, base), room + 1))
        if len(cells) > room:
            return None
        self.note(value, cells)
        if base is object and (space := namespace_of(value)) is not None:
            owner, _, _ = self.namespaces.setdefault(id(space), (value, space, self.changed))
            if owner is not value or id(space) in self.numbers:
                self.cut()
        return cells

    def note(self, target, cells):
        """These cells of it are about to be told."""
        base = self.base(target)
        self.sizes[id(target)] = size_of(target, base)
        self.weight += len(cells) // CELLS
        if KINDS[base] in ("map", "set") and not all(map(is_plain_key, cells[:: 2 if KINDS[base] == "map" else 1])):
            self.odd_keyed.add(id(target))

    def watch(self, space, owner, tell_owner):
        self.namespaces[id(space)] = owner, space, tell_owner

    def growth(self, target):
        """How many items a followed object has gained since it was told."""
        return size_of(target, self.base(target)) - self.sizes[id(target)]

    def changed(self, target):
        """Tells all of an object's cells, where it is not known which have changed."""
        if id(target) in self.namespaces:
            owner, _, tell_owner = self.namespaces[id(target)]
            tell_owner(owner)
        elif id(target) in self.sizes:
            cells = self.read(target, self.max_cells)
            if cells is None:
                return self.cut()
            self.tell(("cells", self.numbers[id(target)], self.encode(cells)))

    def spliced(self, target, index, count, added):
        """Of a list or a set."""
        if self.growth(target) != len(added) - count or len(added) > self.max_cells:
            return self.changed(target)
        self.added(target, index, count, added)

    def grown(self, target):
        """Of a list or a map that has changed only by gaining items at its end."""
        base, growth = self.base(target), self.growth(target)
        if not 0 <= growth <= self.max_cells or (base is deque and deque.maxlen.__get__(target) is not None):
            return self.changed(target)
        if growth:
            self.added(target, -1, 0, last_cells_of(target, base, growth))

    def changing(self, target):
        """Of one that the library is still extending or filling."""
        base = self.base(target)
        if base is list:
            self.grown(target)
        elif KINDS[base] == "record" or self.growth(target):
            self.changed(target)

    def added(self, target, index, count, cells):
        self.note(target, cells)
        self.tell(("splice", self.numbers[id(target)], index, count, self.encode(cells)))

    def written(self, target, index, value):
        self.tell(("write", self.numbers[id(target)], index, self.encode((value,))[0]))

    def put(self, target, key, value):
        if self.growth(target):
            self.grown(target)
        elif self.can_find(target, key):
            self.tell(("put", self.numbers[id(target)], *self.encode((key, value))))
        else:
            self.changed(target)

    def dropped(self, target, key):
        growth = self.growth(target)
        if growth == -1 and self.can_find(target, key):
            self.sizes[id(target)] -= 1
            self.tell(("drop", self.numbers[id(target)], *self.encode((key,))))
        elif growth:
            self.changed(target)

    def can_find(self, target, key):
        """The recorder finds a key by how it is recorded, and so would not find True by 1."""
        return id(target) not in self.odd_keyed and is_plain_key(key)

    def cut(self):
        """No value is shown from here on, since some could be wrong."""
        self.tell(("cut", "calls"))
        self.weight = float("inf")

    def follow_none(self):
        """From now on no new object is followed, or kept alive."""
        self.max_cells = 0

    def stop(self):
        self.follow_none()
        for known in (self.numbers, self.held, self.sizes, self.odd_keyed, self.namespaces):
            known.clear()
