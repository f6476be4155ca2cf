"""Runs a program as python3 would, in a module of its own."""

import atexit
import functools
import gc
import json
import operator
import os
import signal
import sys
import traceback
from contextlib import suppress
from contextvars import Context
from runpy import run_module
from time import monotonic
from types import ModuleType

from towerstep_concurrency import Unsupported, run_in_turn
from towerstep_drawing import offer_turtle
from towerstep_isolation import Snapshot, cache_library_code
from towerstep_outline import FILE, is_hidden
from towerstep_streams import connect_streams
from towerstep_tracer import TOOL, Halt, Tracer

MAX_MESSAGE = 500
# Library code and the tracer may put frames of their own between two of the program's.
FRAMES_PER_CALL = 8


def use_python_lru_cache():
    """Each call through the one written in C takes so much of JavaScript's stack that 500 do not fit."""
    in_c, sys.modules["_functools"] = sys.modules["_functools"], None
    functools._lru_cache_wrapper = run_module("functools")["_lru_cache_wrapper"]
    sys.modules["_functools"] = in_c


def limit_recursion(tracer, depth):
    """The program's own limit counts only its calls, since one that struck inside the tracer would upset it."""

    def set_limit(limit):
        if operator.index(limit) < 1:
            raise ValueError("recursion limit must be greater or equal than 1")
        tracer.recursion_limit = limit

    sys.setrecursionlimit(FRAMES_PER_CALL * depth)
    sys.setrecursionlimit, sys.getrecursionlimit = set_limit, lambda: tracer.recursion_limit


def message_of(error):
    if isinstance(error, SystemExit):
        return f"SystemExit: {error.code}"
    if isinstance(error, Unsupported):
        return str(error)
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg}"
    return next(traceback.TracebackException.from_exception(error).format_exception_only())


def ending_for(error, tracer):
    if isinstance(error, MemoryError):
        return {"kind": "limit", "limit": "memory"}
    # While calls are counted the recorder sees to the depth, so this is the program's or the library's own limit.
    if isinstance(error, RecursionError) and tracer.wanted == "output":
        return {"kind": "limit", "limit": "depth"}
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    line = lines[-1] if lines else getattr(error, "lineno", None)
    kind = "unsupported" if isinstance(error, (ModuleNotFoundError, Unsupported)) else "error"
    message = message_of(error).strip().split("\n")[0][:MAX_MESSAGE]
    return {"kind": kind, "message": message, **({"line": line} if line else {})}


def release_objects(variables):
    """Python calls `__del__` as it exits. The program's own objects go first, as that may read the rest."""
    for is_released in (lambda kind: kind.__module__ == "__main__", lambda kind: kind in (list, tuple, dict, set)):
        for name in [name for name in variables if is_released(type(variables[name])) and not is_hidden(name)]:
            variables.pop(name, None)
    gc.collect()


def execute(tracer, source, module, errors):
    """Runs the program and then its exit handlers, and adds what goes wrong to `errors`."""
    handlers = []

    def register(function, /, *values, **named):
        handlers.append((function, values, named))
        return function

    def unregister(function):
        handlers[:] = [handler for handler in handlers if handler[0] != function]

    def exit_at_once(status):
        handlers.clear()
        sys.exit(status)

    def attempt(function, values, named):
        try:
            function(*values, **named)
        except Halt:
            raise
        except BaseException as error:
            if not (isinstance(error, SystemExit) and error.code in (None, 0)):
                errors.append(error)

    atexit.register, atexit.unregister, os._exit = register, unregister, exit_at_once
    attempt(lambda: exec(tracer.compile(source, module), vars(module)), (), {})
    while handlers:
        attempt(*handlers.pop())
    if tracer.has_finalizers:
        release_objects(vars(module))
    for stream in (sys.stdout, sys.stderr):
        with suppress(Exception):
            stream.flush()


def run(source, given, limits_json, send, halt):
    """Returns how it ended, as JSON."""
    limits = json.loads(limits_json)
    tracer = Tracer(limits, send)
    deadline = monotonic() + limits["time"]
    errors = []
    is_over = False

    def tick(*_):
        if is_over:
            return
        tracer.flush()
        if monotonic() > deadline:
            halt("time")
            tracer.answered("nothing")
        if tracer.answer == "nothing":
            raise Halt

    sys.modules["__main__"] = module = ModuleType("__main__")
    module.__file__ = sys.argv[0] = "program.py"
    limit_recursion(tracer, limits["depth"])
    connect_streams(given, tracer.write, tracer.write_error)
    run_in_turn(errors.append)
    offer_turtle(tracer.draw)
    try:
        signal.signal(signal.SIGINT, tick)
        # A context of its own holds such settings as decimal's precision.
        Context().run(execute, tracer, source, module, errors)
    except Halt:
        pass
    finally:
        # A tick may come during any call, even the next one, and its Halt would have nothing to catch it.
        is_over = True
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        snapshot.restore_modules()
        tracer.finish()
        sys.monitoring.clear_tool_id(TOOL)
    try:
        return json.dumps(ending_for(errors[0], tracer) if errors else {"kind": "finished"})
    finally:
        errors.clear()
        vars(module).clear()
        snapshot.restore()


sys.monitoring.use_tool_id(TOOL, "towerstep")
# The engine raises this signal as a tick of the clock, which only a running program should hear.
signal.signal(signal.SIGINT, signal.SIG_IGN)
cache_library_code()
use_python_lru_cache()
snapshot = Snapshot()
