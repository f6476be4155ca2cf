/** Statements that may come in any order in the function of `programOf`. `show()` prints. */
// prettier-ignore
export const PYTHON_STATEMENTS = {
  variables: [
    'x += n', '(x := x * 2 % 97)', 'a, b = b, a', 'b = a', 'b = a[:]', 'x, *b = [n, x, 3]', 'total += 1',
    'b = [x for x in range(n)]', 'any((x := v) > 1 for v in range(4))', 'bump()', 'x += 1; bump()',
    'match [n, x]:\n  case [x, *b]: pass', 'with nullcontext(n) as x: pass', 'for x in range(3): show()',
    'try: x = 1 // n\nexcept ZeroDivisionError: x = 5', 'del x; x = 4', 'globals()["total"] += 2',
    'next(ticks)', 'for x in tick(2): show()', 'for x, _ in zip(tick(1), tick(3)): pass',
  ],
  lists: [
    'a.append(n)', 'a += "xy"', 'a += [n]', 'a[1:2] = [n, 7]', 'a[3:1] = [8]', 'a[-2:] = (v for v in "abc")',
    'a.reverse()', 'a.insert(0, n)', 'a.insert(-99, 1)', 'a.insert(99, 2)', 'del a[:1]', 'del a[::2]', 'b.extend([n])',
    'a and a.pop()', 'a and a.pop(-len(a))', 'a.append(5); a.remove(5)', 'a *= len(a) < 9 and 2', 'a.sort(key=str)',
    'push = a.append; push(n)', 'list.append(a, x)', 'list(map(a.append, "pq"))', 'getattr(b, "clear")()',
    'b = []; b.append(same(n))', 'a.extend(same(v) for v in range(2))', 'a += tick(2)', 'b.extend(tick(2))',
    'try: a.extend(1 // v for v in (1, 0))\nexcept ZeroDivisionError: pass',
    'board[6][x % 8] = x', 'board[n] = board[n + 1]', 'board[6][0], board[6][-1] = board[6][-1], n',
    'board[7] += [n]', 'try: (a,)[0] += [6]\nexcept TypeError: pass',
  ],
  'maps and sets': [
    'd[str(n)] = x', 'd.setdefault("k", []).append(n)', 'd.pop("k", 0)', 'd |= {"z": n}', 'd.update(y=x)',
    'd and d.popitem()', 'd["w"] = 1; del d["w"]', 'lists[str(x)]', 'lists["a"].append(n)', 'lists["b"] += [n]',
    '"{c}".format_map(lists)', 'list(map(lists.__getitem__, "de"))', 'counts["a"] += 1', 'counts.update("ab")',
    'big[x] = n', 'big[str(-x - 1)] = [x]', 'big.pop(x, 0)', 'big.setdefault(x + 40, a)', 'big[n] = big.get(n, 0) and 1',
    'del counts["b"]', 'counts -= Counter("a")', 's.add(x % 5)', 's.discard(n)', 's ^= {n}',
  ],
  'what the library is given': [
    'heapq.heappush(h, -x)', 'h and heapq.heappop(h)', 'heapq.heappushpop(h, x)', 'h += [3, 1, 1, 2, 9, 1]; heapq.heapify(h)',
    'h and heapq.heapreplace(h, 4)', 'h = sorted([1, 1, 1, 2, 2, 5, 5, 7] * 2); heapq.heappop(h); heapq.heappop(h)',
    'partial(heapq.heappush, h)(n)', 'bisect.insort(x=x, a=h)', 'random.shuffle(x=a)',
    'for g in (len, random.shuffle): g(b)', 'reduce(operator.iadd, [[n], [x]], a)', 'q.append(x)', 'q.appendleft(n)',
    'q.extend([1, 2])', 'q.rotate()', 'q and q.popleft()', 'q += [n]', 'struct.pack_into("B", data, 1, n)',
    'jobs.put(n)', 'jobs.empty() or jobs.get()', 'jobs.queue.clear()',
  ],
  objects: [
    'node = Node(n, node)', 'node.next = Node(x)', 'node = node.next or node', 'b = node.children', 'node.children.append(n)',
    'node.children += [x]', 'node.value += 1', 'node.twice = x', 'node.kids += [1]', 'setattr(node, "value", n)',
    'node.extra = 1', 'vars(node).pop("extra", 0)', 'node.__dict__["value"] = 9', 'object.__setattr__(node, "value", 3)',
    'node.extra = 2; del node.extra', 'point.x += n', 'point.tags.append(n)', 'point.__init__(x)', 'point = replace(point, x=n)',
    'pair = Pair(a, n)', 'pair = pair._replace(right=x)', 'stack.push(n)', 'stack[:1] = [x]', 'wrapped.append(n)', 'wrapped[:1] = [x]',
  ],
};

const DEFINITIONS = `import bisect, heapq, json, operator, random, struct
from collections import *
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from functools import partial, reduce
from queue import Queue
random.seed(1)
class Node:
  def __init__(self, value, next=None):
    self.value, self.next, self.children = value, next, []
  kids = property(lambda self: self.children, lambda self, kids: None)
  twice = property(None, lambda self, twice: setattr(self, "value", twice // 2))
@dataclass(slots=True)
class Point:
  x: int
  tags: list[int] = field(default_factory=list)
class Stack(list):
  def push(self, item): super().append(item)
class Wrapped(UserList): pass
Pair = namedtuple("Pair", "left right")
def plain(v):
  if isinstance(v, Point): return dict(x=v.x, tags=v.tags)
  if isinstance(v, Queue): return dict(queue=v.queue)
  return list(v) if isinstance(v, (set, deque, bytearray)) else vars(v)
def say(level, values): print(json.dumps([level, values], default=plain))
def tick(count):
  global total
  for i in range(count):
    total += 1
    yield i
def started(ticks):
  next(ticks)
  return ticks
board, total = [[0] * 8 for _ in range(8)], 0
ticks = started(tick(999))`;

const NAMES = 'a b d h x s q big lists counts data jobs node point pair stack wrapped'.split(' ');

/** A recursive program that prints its variables after each statement, and from inner calls. */
export function programOf(statements) {
  const body = statements.map((statement) => `${statement}\nshow()`).join('\n');
  return `${DEFINITIONS}
def f(n, a, level):
  global total
  b, d, h, x, s, q = [], {}, [], 1, set(), deque(maxlen=n and 3 or None)
  big = dict.fromkeys(range(40), 0)
  lists, counts, data, jobs = defaultdict(list), Counter(), bytearray(2), Queue()
  node, point, pair, stack, wrapped = Node(0), Point(0), Pair(0, 0), Stack(), Wrapped()
  def show():
    say(level, dict(${NAMES.map((name) => `${name}=${name}`).join(', ')}))
    say(0, dict(board=board, total=total))
  def same(value):
    show()
    return value
  def bump():
    nonlocal x
    x += 1
    show()
${body.replace(/^/gm, '  ')}
  if n: f(n - 1, b, level + 1)
  show()
f(1, [1, 2], 1)`;
}
