"""Tells the recorder what a program does, as the observations of protocol.ts."""

import ast
import builtins
import json
import sys
from inspect import CO_ASYNC_GENERATOR, CO_COROUTINE, CO_GENERATOR

from towerstep_objects import Objects
from towerstep_outline import FILE, codes_in, definitions_in, definitions_of, is_function, names_in
from towerstep_outline import parameters_of, stores_by_line
from towerstep_rewriter import rewritten
from towerstep_source import locator_for
from towerstep_variables import Variables
from towerstep_watching import IDLE_HOOKS, hooks_for

monitoring = sys.monitoring
events = monitoring.events
TOOL = monitoring.DEBUGGER_ID
CALLS = events.PY_START | events.PY_RETURN
DETAILS = events.LINE | events.PY_YIELD | events.PY_RESUME

# Calling the recorder is slow, so observations wait. The first few do not, in case the program then hangs.
EAGER = 200
BATCH = 4000
# As python3 begins.
RECURSION_LIMIT = 1000
# With one of these a program can change its objects unseen.
UNFOLLOWABLE = {"exec", "memoryview", "ChainMap", "methodcaller"}
# With one of these it would notice that its objects were being kept alive.
FINALIZING = {"__del__", "weakref", "getrefcount"}
WAITING = {"word": "<waiting>"}
to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Halt(BaseException):
    """A limit has been passed. It is raised again and again, in case the program catches it."""


class Function:
    __slots__ = ("number", "parameters", "stores", "sites", "is_coroutine", "plain_code")

    def __init__(self, number, code):
        self.number, self.parameters, self.stores, self.sites = number, parameters_of(code), stores_by_line(code), {}
        self.is_coroutine = code.co_flags & CO_COROUTINE
        # A call that cannot be suspended is running if it is on top, which saves looking for its frame.
        self.plain_code = None if code.co_flags & (CO_GENERATOR | CO_COROUTINE | CO_ASYNC_GENERATOR) else code


class Call:
    # `stores` are the variables that its present line may set. A generator that has left the stack has no level.
    __slots__ = ("frame", "function", "level", "stores")

    def __init__(self, frame, function, level):
        self.frame, self.function, self.level, self.stores = frame, function, level, None


class Tracer:
    def __init__(self, limits, send):
        self.limits, self.send = limits, send
        self.observations, self.batch, self.sent = [], 1, 0
        self.tell = self.observations.append
        # The recorder's answer may come at any time, and is acted on only between observations.
        self.wanted = self.answer = "everything"
        self.main_exit, self.deepest, self.recursion_limit = None, 0, RECURSION_LIMIT
        self.has_finalizers = self.has_coroutines = self.has_generators = False
        # A generator stays on this stack while it is suspended, so what it yields is its own step.
        self.stack, self.calls, self.functions, self.codes, self.changing = [], {}, {}, [], []
        self.objects = Objects(self.tell, limits["cells"])
        self.variables = Variables(self.stack, self.objects, self.tell)

    def compile(self, source, module):
        """Only the program's own code reports, so the library runs at full speed."""
        tree = ast.parse(source, FILE)
        names = names_in(tree)
        program = compile(rewritten(source, FILE, names), FILE, "exec")
        self.span = locator_for(source)
        self.codes = [program, *filter(is_function, codes_in(program))]
        for number, (code, definition) in enumerate(zip(self.codes, definitions_of(tree, self.codes))):
            self.functions[id(code)] = Function(number, code)
            self.tell(("define", definition))
        self.has_coroutines = any(function.is_coroutine for function in self.functions.values())
        self.has_generators = not all(function.plain_code for function in self.functions.values())
        self.has_finalizers = bool(names & FINALIZING)
        self.variables.watch_globals(module)
        if self.has_finalizers:
            self.objects.follow_none()
        if names & UNFOLLOWABLE - definitions_in(tree):
            self.objects.cut()
        vars(builtins).update(hooks_for(self.objects, self.changing, self.before_change, self.told))
        for event, callback in {
            events.PY_START: self.on_start,
            events.PY_RESUME: self.on_resume,
            events.PY_THROW: self.on_resume,
            events.PY_RETURN: self.on_return,
            events.PY_UNWIND: self.on_unwind,
            events.PY_YIELD: self.on_yield,
            events.LINE: self.on_line,
        }.items():
            monitoring.register_callback(TOOL, event, callback)
        self.listen()
        return program

    def listen(self):
        wanted = {"everything": CALLS | DETAILS, "output": 0}.get(self.wanted, CALLS)
        monitoring.set_events(TOOL, wanted and events.PY_UNWIND | events.PY_THROW)
        for code in self.codes:
            resumes = events.PY_RESUME if code.co_flags & CO_COROUTINE else 0
            monitoring.set_local_events(TOOL, code, wanted and wanted | resumes)

    def flush(self):
        # The tick may call this between any two lines, so only what has been counted is taken.
        count = len(self.observations)
        if count == 0:
            return
        taken, self.observations[:count] = self.observations[:count], ()
        self.sent += count
        self.objects.weight = 0
        self.answered(self.send(to_json(taken)))

    def answered(self, answer):
        self.answer = answer
        is_urgent = answer != self.wanted or answer == "nothing"
        self.batch = 0 if is_urgent or self.sent < EAGER else BATCH

    def told(self):
        if len(self.observations) + self.objects.weight < self.batch:
            return
        self.flush()
        if self.wanted != self.answer:
            self.wanted = self.answer
            self.objects.stop()
            vars(builtins).update(IDLE_HOOKS)
            self.listen()
            for call in self.calls.values():
                call.stores = None
        if self.wanted == "nothing":
            raise Halt

    def running(self, frame):
        """The program's innermost call, with what has been changed so far told."""
        if self.changing and id(target := self.changing[-1]) in self.objects.sizes:
            self.objects.changing(target)
        while frame:
            if frame in self.calls:
                call = self.calls[frame]
                if call.stores:
                    self.variables.catch_up(call)
                if call.level is not None:
                    return call
            frame = frame.f_back
        return None

    def before_change(self):
        top = self.stack[-1]
        if top.stores or self.changing or self.has_generators:
            self.running(sys._getframe(2))

    def site(self, call):
        """The line that a call is at, and where its present expression lies in the source."""
        frame, sites, instruction = call.frame, call.function.sites, call.frame.f_lasti
        if instruction not in sites:
            sites[instruction] = frame.f_lineno or 0, self.span(frame.f_code, instruction)
        return sites[instruction]

    def on_line(self, code, line):
        call = top = self.stack[-1]
        if top.function.plain_code is not code and (call := self.calls.get(sys._getframe(1))) is None:
            return
        if call.stores:
            self.variables.catch_up(call)
        call.stores = call.function.stores[line]
        if call is top:
            self.observations.append(("line", line))
        elif call.level is not None:
            self.tell(("line", line, call.level))
        if len(self.observations) + self.objects.weight >= self.batch:
            self.told()

    def on_start(self, code, _):
        self.enter(sys._getframe(1), self.functions[id(code)])
        self.told()

    def caller_of(self, frame):
        caller, stack = self.running(frame.f_back), self.stack
        if caller and caller is not stack[-1]:
            # Another task's calls are not this one's callers, and generators that wait add no depth.
            has_tasks = self.has_coroutines and any(call.function.is_coroutine for call in stack[caller.level + 1 :])
            if has_tasks or len(stack) > self.limits["depth"]:
                self.close_above(caller)
        return caller

    def enter(self, frame, function):
        stack = self.stack
        caller = stack[-1] if stack else None
        if caller is None or caller.frame is not frame.f_back or caller.stores or self.changing:
            caller = self.caller_of(frame)
        if len(stack) >= self.recursion_limit:
            raise RecursionError("maximum recursion depth exceeded")
        line, span = self.site(caller) if caller else (1, ())
        variables = frame.f_locals
        values = self.objects.encode([variables[name] if name in variables else None for name in function.parameters])
        self.calls[frame] = call = Call(frame, function, len(stack))
        stack.append(call)
        self.observations.append(("call", function.number, line, values) + span)
        if call.level > self.deepest:
            # If the browser's stack overflows, what has not been sent is lost.
            self.deepest, self.batch = call.level, 0
        return call

    def on_resume(self, code, *_):
        frame, function = sys._getframe(1), self.functions.get(id(code))
        if function is None:
            return
        if frame in self.calls:
            self.running(frame.f_back)
            return
        if function.is_coroutine:
            call = self.enter(frame, function)
            if self.wanted == "everything":
                self.variables.tell_all(call)
        else:
            self.running(frame.f_back)
            call = self.calls[frame] = Call(frame, function, None)
        if self.wanted == "everything":
            call.stores = function.stores[frame.f_lineno]

    def leave(self, call, kind, result):
        if call is None:
            return
        if call.stores:
            self.variables.catch_up(call)
        if call.level:
            self.close(call, kind, result)
        elif call.level is None:
            del self.calls[call.frame]
        else:
            # The main program stays open until `finish`, since exit handlers are calls of its own.
            call.stores = None
            self.main_exit = call, kind

    def close_above(self, call):
        """Ends the generators and coroutines that wait there. A coroutine is a new call when it goes on."""
        while (top := self.stack[-1]) is not call:
            del self.calls[self.stack.pop().frame]
            self.tell(("return", top.frame.f_lineno or 0, *([WAITING] if top.function.is_coroutine else [])))

    def close(self, call, kind, result=()):
        if call is not self.stack[-1]:
            self.close_above(call)
        del self.stack[-1], self.calls[call.frame]
        self.observations.append([kind, call.frame.f_lineno or 0] + self.objects.encode(result))

    def finish(self):
        if self.main_exit:
            self.close(*self.main_exit)
        self.flush()

    def on_return(self, code, _, value):
        top = self.stack[-1]
        call = top if top.function.plain_code is code else self.calls.get(sys._getframe(1))
        self.leave(call, "return", () if value is None else (value,))
        self.told()

    def on_unwind(self, *_):
        self.leave(self.calls.get(sys._getframe(1)), "throw", ())

    def on_yield(self, code, _, value):
        frame = sys._getframe(1)
        call = self.running(frame)
        if call and call.frame is not frame:
            self.calls.pop(frame, None)
        elif call and call is self.stack[-1] and code.co_flags & CO_GENERATOR:
            self.tell(("yield", frame.f_lineno or 0, *self.objects.encode((value,))))
            self.told()

    def draw(self, event):
        if self.wanted == "everything":
            self.tell(event)
            self.told()

    def write(self, text):
        call = self.running(sys._getframe(1)) if self.wanted != "output" else None
        self.tell(("print", (call and call.frame.f_lineno) or 0, text))
        if len(text) > 1000:
            self.batch = 0
        self.told()

    def write_error(self, text):
        self.tell(("stderr", text))
        if len(text) > 1000:
            self.batch = 0
        self.told()
