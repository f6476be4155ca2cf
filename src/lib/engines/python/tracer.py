"""Tells the recorder what a program does, as the observations of protocol.ts."""

import ast
import builtins
import json
import re
import sys
from itertools import accumulate
from types import BuiltinFunctionType, MethodDescriptorType

from towerstep_outline import codes_in, definitions_of, is_function, parameters_of, stores_by_line
from towerstep_values import DEFINITIONS, Objects
from towerstep_watching import CHANGING_METHODS, Rewriter, hooks_for

monitoring = sys.monitoring
events = monitoring.events
TOOL = monitoring.DEBUGGER_ID
CALLS = events.PY_START | events.PY_RETURN
DETAILS = events.LINE | events.PY_YIELD

# Calling the recorder is slow, so observations wait. The first few do not, in case the program then hangs.
EAGER = 200
BATCH = 4000
CHANGING_BUILTINS = CHANGING_METHODS | {"setattr", "delattr", "__setitem__", "__delitem__"}
MISSING = object()
to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Halt(BaseException):
    """A limit has been passed. It is raised again and again, in case the program catches it."""


class Function:
    __slots__ = ("number", "parameters", "stores", "sites")

    def __init__(self, number, code):
        self.number, self.parameters, self.stores, self.sites = number, parameters_of(code), stores_by_line(code), {}


class Call:
    # `stores` are the variables that its present line may set, and `handed` what that line gave to the library.
    __slots__ = ("frame", "function", "level", "stores", "handed")

    def __init__(self, frame, function, level):
        self.frame, self.function, self.level, self.stores, self.handed = frame, function, level, None, None


def is_shown_in_main(value):
    kind = type(value)
    return not (issubclass(kind, DEFINITIONS) or kind.__module__ in ("typing", "functools", "__future__"))


class Tracer:
    def __init__(self, limits, send):
        self.limits, self.send = limits, send
        self.observations, self.batch, self.sent = [], 1, 0
        self.tell = self.observations.append
        self.wanted, self.main_exit = "everything", None
        self.objects = Objects(self.tell, limits["cells"])
        # A generator stays on this stack while it is suspended, so what it yields is its own step.
        self.stack, self.calls, self.functions, self.codes = [], {}, {}, []

    def compile(self, source, file):
        """Only the program's own code reports, so the library runs at full speed."""
        self.lines = re.findall(r"[^\r\n]*(?:\r\n|\r|\n|$)", source)
        self.starts = [0, *accumulate(len(line.encode("utf-16-le", "replace")) // 2 for line in self.lines)]
        tree = ast.parse(source, file)
        program = compile(Rewriter(source).visit(ast.parse(source, file)), file, "exec")
        self.codes = codes_in(program)
        own = [program, *filter(is_function, self.codes)]
        for number, (code, definition) in enumerate(zip(own, definitions_of(tree, own))):
            self.functions[id(code)] = Function(number, code)
            self.tell(("define", definition))
        vars(builtins).update(hooks_for(self.objects, self.told))
        for event, callback in {
            events.PY_START: self.on_start,
            events.PY_RETURN: self.on_return,
            events.PY_UNWIND: self.on_unwind,
            events.PY_YIELD: self.on_yield,
            events.LINE: self.on_line,
            events.CALL: self.on_call,
        }.items():
            monitoring.register_callback(TOOL, event, callback)
        self.listen()
        return program

    def listen(self):
        own, any_code = {"everything": (CALLS | DETAILS, events.CALL), "output": (0, 0)}.get(self.wanted, (CALLS, 0))
        monitoring.set_events(TOOL, events.PY_UNWIND if own else 0)
        for code in self.codes:
            monitoring.set_local_events(TOOL, code, any_code | (own if id(code) in self.functions else 0))

    def flush(self):
        # The tick may call this between any two lines, so only what has been counted is taken.
        count = len(self.observations)
        if count == 0:
            return
        taken, self.observations[:count] = self.observations[:count], ()
        self.sent += count
        self.batch = 1 if self.sent < EAGER else BATCH
        wanted = self.send(to_json(taken))
        if wanted != self.wanted:
            self.wanted = wanted
            self.objects.stop()
            self.listen()
            for call in self.stack:
                call.stores = call.handed = None
        if wanted == "nothing":
            self.batch = 1

    def told(self):
        if len(self.observations) >= self.batch:
            self.flush()
            if self.wanted == "nothing":
                raise Halt

    def running(self, frame):
        """The program's innermost call, with what it has changed so far told."""
        while frame and frame not in self.calls:
            frame = frame.f_back
        call = self.calls.get(frame)
        if call and (call.stores or call.handed):
            self.catch_up(call)
        return call

    def catch_up(self, call):
        for target in call.handed or ():
            self.objects.changed(target)
        own, outer = call.stores or ((), {})
        for name in own:
            self.assigned(call, name)
        for name, is_global in outer.items():
            owners = self.stack[:1] if is_global else [c for c in self.stack if name in c.frame.f_code.co_cellvars]
            for owner in owners:
                self.assigned(owner, name)

    def assigned(self, call, name):
        value = call.frame.f_locals.get(name, MISSING)
        if call.level == 0:
            # Inside a comprehension, the main program's locals are only the comprehension's.
            value = call.frame.f_globals.get(name, MISSING) if value is MISSING else value
            value = value if is_shown_in_main(value) else MISSING
        level = () if call is self.stack[-1] else (call.level,)
        if value is MISSING:
            self.tell(("unset", name, *level))
        else:
            self.tell(("set", name, *self.objects.encode((value,)), *level))

    def site(self, call):
        """The line that a call is at, and where its present expression lies in the source."""
        frame, sites = call.frame, call.function.sites
        if frame.f_lasti not in sites:
            first, last, left, right = list(frame.f_code.co_positions())[frame.f_lasti // 2]
            span = () if None in (first, last, left, right) else (self.offset(first, left), self.offset(last, right))
            sites[frame.f_lasti] = frame.f_lineno or 0, span
        return sites[frame.f_lasti]

    def offset(self, line, column):
        """Python counts bytes of UTF-8, and a recording counts as JavaScript does."""
        before = "".join(self.lines[line - 1 : line]).encode()[:column].decode(errors="ignore")
        return self.starts[min(max(line - 1, 0), len(self.lines))] + len(before.encode("utf-16-le")) // 2

    def on_line(self, code, line):
        call = self.calls.get(sys._getframe(1))
        if call is None or self.wanted != "everything":
            return
        if call.stores or call.handed:
            self.catch_up(call)
            call.handed = None
        call.stores = call.function.stores.get(line)
        self.tell(("line", line) if call is self.stack[-1] else ("line", line, call.level))
        if len(self.observations) >= self.batch:
            self.told()

    def on_start(self, code, _):
        frame, function = sys._getframe(1), self.functions[id(code)]
        caller = self.running(frame.f_back)
        line, span = self.site(caller) if caller else (1, ())
        variables = frame.f_locals
        values = self.objects.encode([variables[name] for name in function.parameters])
        self.calls[frame] = call = Call(frame, function, len(self.stack))
        self.stack.append(call)
        self.tell(("call", function.number, line, values, *span))
        if call.level > self.limits["depth"]:
            self.batch = 1
        self.told()

    def leave(self, frame, kind, result):
        call = self.calls.get(frame)
        if call is None:
            return
        if call.stores or call.handed:
            self.catch_up(call)
        if call.level == 0:
            # The main program stays open until `finish`, since exit handlers are calls of its own.
            call.stores = call.handed = None
            self.main_exit = call, kind
        else:
            self.close(call, kind, result)

    def close(self, call, kind, result=()):
        while (top := self.stack.pop()) is not call:  # Generators that it never finished.
            del self.calls[top.frame]
            self.tell(("return", top.frame.f_lineno or 0))
        del self.calls[call.frame]
        self.tell((kind, call.frame.f_lineno or 0, *self.objects.encode(result)))

    def finish(self):
        if self.main_exit:
            self.close(*self.main_exit)
        self.flush()

    def on_return(self, code, _, value):
        self.leave(sys._getframe(1), "return", () if value is None else (value,))
        self.told()

    def on_unwind(self, *_):
        self.leave(sys._getframe(1), "throw", ())

    def on_yield(self, code, _, value):
        call = self.running(sys._getframe(1))
        if call and call is self.stack[-1]:
            self.tell(("yield", call.frame.f_lineno or 0, *self.objects.encode((value,))))
            self.told()

    def on_call(self, code, _, function, first):
        """The library may change what it is handed first, as `heappush` and `shuffle` do."""
        kind = type(function)
        if kind in (BuiltinFunctionType, MethodDescriptorType):
            module = getattr(function, "__module__", None)
            may_change = module not in ("builtins", "math", None) or function.__name__ in CHANGING_BUILTINS
        else:
            module = getattr(function, "__module__", "") if issubclass(kind, DEFINITIONS[:3]) else "__main__"
            may_change = module != "__main__" and not str(module).startswith("towerstep")
        if not may_change:
            return monitoring.DISABLE
        for target in (first, getattr(function, "__self__", None)):
            if id(target) in self.objects.followed and (call := self.running(sys._getframe(1))):
                call.handed = [target]

    def write(self, text):
        call = self.running(sys._getframe(1)) if self.wanted != "output" else None
        self.tell(("print", (call and call.frame.f_lineno) or 0, text))
        if len(text) > 1000:
            self.batch = 1
        self.told()

    def write_error(self, text):
        self.tell(("stderr", text))
        self.told()
