"""Tells what a program does, as the events of protocol.ts. It is tape.ts for Python."""

import json
import sys
from collections import deque
from inspect import CO_OPTIMIZED, CO_VARARGS, CO_VARKEYWORDS
from types import CodeType

from towerstep_values import DEFINITIONS, MAX_LENGTH, identity_of, name_of, text_of

monitoring = sys.monitoring
TOOL = monitoring.DEBUGGER_ID
POPS = {list.pop, deque.pop, deque.popleft}
PUSHES = {list.append: -1, deque.append: -1, list.insert: 0, deque.appendleft: 0}
YIELDED = 0
MAX_DISKS = 64
MAX_REFRESHED = 16
MAX_NAMED_LISTS = 2000
MAX_RETURNED_ITEMS = 400_000
EAGER_EVENTS = 200
BATCH = 2000


class Halt(BaseException):
    """A limit has been passed. It is raised again and again, in case the program catches it."""


class Call:
    __slots__ = ("frame", "told", "held")

    def __init__(self, frame):
        self.frame, self.told, self.held = frame, None, set()


class Recorder:
    def __init__(self, limits, send, halt):
        self.limits, self.send, self.halt = limits, send, halt
        self.events, self.batch, self.sent = [], 1, 0
        # A generator stays on this stack while it is suspended, so what it yields is its own step.
        self.stack = []
        self.watched, self.lists, self.next_id = {}, {}, 1
        self.calls, self.printed, self.steps, self.returned_items = -1, 0, 0, 0
        self.before_pop, self.halted = [], False

    def follow(self, program):
        """Only the program's own functions report, so the library runs at full speed."""
        events = monitoring.events
        for event, callback in {
            events.PY_START: self.on_start,
            events.PY_RETURN: self.on_return,
            events.PY_UNWIND: self.on_unwind,
            events.PY_YIELD: self.on_yield,
            events.CALL: self.on_call,
            events.C_RETURN: self.on_builtin_return,
        }.items():
            monitoring.register_callback(TOOL, event, callback)
        monitoring.set_events(TOOL, events.PY_UNWIND)
        own = events.PY_START | events.PY_RETURN | events.PY_YIELD
        codes = [program]
        for code in codes:
            codes += [inner for inner in code.co_consts if isinstance(inner, CodeType)]
            is_function = code.co_flags & CO_OPTIMIZED and code.co_name not in ("<genexpr>", "__annotate__")
            monitoring.set_local_events(TOOL, code, events.CALL | (own if is_function or code is program else 0))

    def flush(self):
        # The tick may call this between any two lines, so the list is swapped in one.
        events, self.events = self.events, []
        if events:
            self.send(json.dumps(events))
            self.sent += len(events)
            self.batch = 1 if self.sent < EAGER_EVENTS else BATCH

    def stop(self, limit):
        if not self.halted:
            self.flush()
            self.halt(limit)
        self.halted = True
        raise Halt

    def tell(self, *event):
        if self.halted:
            raise Halt
        self.events.append(event)
        if len(self.events) >= self.batch:
            self.flush()

    def variables(self, call):
        shown = {}
        is_main = call is self.stack[0]
        for name, value in call.frame.f_locals.items():
            kind = type(value)
            if is_main and (name.startswith("__") or isinstance(value, DEFINITIONS) or hasattr(kind, "cache_info")):
                continue
            if (kind is str and len(value) < MAX_LENGTH) or (kind is int and -1e30 < value < 1e30):
                shown[name] = repr(value)
            elif (key := identity_of(value)) is None:
                shown[name] = text_of(value)
            else:
                shown[name] = self.watch(key, value, call)
        if self.watched:
            self.refresh(call)
        if shown == call.told:
            return None
        call.told = shown
        return shown

    def number_for(self, key):
        known = self.watched.get(id(key)) or self.lists.get(id(key))
        self.next_id += known is None
        return known[0] if known else self.next_id

    def watch(self, key, value, call):
        entry = self.watched.get(id(key))
        if entry is None:
            entry = self.watched[id(key)] = [self.number_for(key), value, "", 0, key]
        entry[3] += id(key) not in call.held
        call.held.add(id(key))
        return entry[0]

    def refresh(self, call):
        oldest = len(self.watched) - MAX_REFRESHED
        for place, (key, entry) in enumerate(self.watched.items()):
            if (place >= oldest or key in call.held) and (text := text_of(entry[1])) != entry[2]:
                entry[2] = text
                self.tell("object", entry[0], text)

    def at(self):
        if self.stack:
            call = self.stack[-1]
            self.tell("at", call.frame.f_lineno or 0, self.variables(call))

    def on_start(self, code, _):
        self.at()
        self.calls += 1
        if len(self.stack) > self.limits["depth"]:
            self.stop("depth")
        if self.calls > self.limits["calls"]:
            self.stop("calls")
        call = Call(sys._getframe(1))
        self.stack.append(call)
        shown = self.variables(call)
        count = code.co_argcount + code.co_kwonlyargcount
        count += bool(code.co_flags & CO_VARARGS) + bool(code.co_flags & CO_VARKEYWORDS)
        if len(shown) != count:  # The others belong to an enclosing function.
            call.told = shown = {name: shown[name] for name in code.co_varnames[:count]}
        self.tell("call", code.co_name if len(self.stack) > 1 else "", code.co_firstlineno, shown)

    def leave(self, frame, *event):
        if self.stack and self.stack[-1].frame is not frame:
            if not any(call.frame is frame for call in self.stack):
                return
            while self.stack[-1].frame is not frame:  # Generators that it never finished.
                self.pop("return", None, None)
        if self.stack:
            self.at()
            self.pop(*event)

    def pop(self, *event):
        for key in self.stack.pop().held:
            entry = self.watched[key]
            entry[3] -= 1
            if entry[3] == 0:
                del self.watched[key]
        self.tell(*event)

    def on_return(self, code, _, value):
        items = None
        if type(value) is list and self.returned_items + len(value) <= MAX_RETURNED_ITEMS:
            self.returned_items += len(value)
            items = [text_of(item) for item in value]
        self.leave(sys._getframe(1), "return", None if value is None else text_of(value), items)

    def on_unwind(self, code, *_):
        if not self.halted and self.stack and code.co_filename == self.stack[0].frame.f_code.co_filename:
            self.leave(sys._getframe(1), "throw")

    def on_yield(self, code, _, value):
        if self.stack and self.stack[-1].frame is sys._getframe(1) and type(value) in (str, tuple, list):
            self.count_step()
            self.at()
            self.tell("push", YIELDED, text_of(value))

    def on_call(self, code, _, function, first):
        if type(function) is not type(list.pop) or (function not in POPS and function not in PUSHES):
            return monitoring.DISABLE
        if function in POPS:
            self.before_pop = list(first) if len(first) <= MAX_DISKS else []

    def on_builtin_return(self, code, _, function, first):
        if type(function) is not type(list.pop):
            return
        if function in POPS and self.before_pop:
            kept = {id(item) for item in first}
            gone = next((item for item in self.before_pop if id(item) not in kept), self.before_pop[-1])
            self.change("pop", first, gone)
        elif function in PUSHES:
            item = first[PUSHES[function]]
            # A long list of numbers is neither a peg nor a list of moves.
            if len(first) <= MAX_DISKS or type(item) not in (int, float, bool):
                self.change("push", first, item)

    def count_step(self):
        self.steps += 1
        if self.steps > self.limits["steps"]:
            self.stop("steps")

    def change(self, kind, items, item):
        if id(items) not in self.lists:
            if len(self.lists) == MAX_NAMED_LISTS:
                return
            self.lists[id(items)] = (self.number_for(items), items)
            name = name_of(items, [call.frame.f_locals for call in self.stack[:4]])
            self.tell("list", self.lists[id(items)][0], name)
        self.count_step()
        self.at()
        self.tell(kind, self.lists[id(items)][0], text_of(item))

    def write(self, text):
        room = self.limits["output"] - self.printed
        self.printed += len(text)
        if text:
            self.at()
            self.tell("print", text[:room])
        if len(text) > room:
            self.stop("output")
