"""Runs a program as python3 would, in a module of its own."""

import builtins
import io
import json
import signal
import sys
import threading
import time
import traceback
from types import ModuleType

from towerstep_tracer import TOOL, Halt, Tracer

FILE = "<program>"
BUILTINS = dict(vars(builtins))
clock = time.monotonic

sys.monitoring.use_tool_id(TOOL, "towerstep")
# The engine raises this signal as a tick of the clock, which only a running program should hear.
signal.signal(signal.SIGINT, signal.SIG_IGN)
# The player sets its own pace, and judges' programs start a thread only to get a deeper stack.
time.sleep = lambda seconds: None
threading.stack_size = lambda size=0: 0
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None


class Output(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, write):
        self.record = write

    def write(self, text):
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self.record(text)
        return len(text)

    def reconfigure(self, **settings):
        pass


def print_whole(*values, file=None, flush=False, **settings):
    """One write for one print, so that it is one step."""
    text = io.StringIO()
    BUILTINS["print"](*values, file=text, **settings)
    (file or sys.stdout).write(text.getvalue())


def open_with_input(file, *rest, **settings):
    return sys.stdin if file in (0, "/dev/stdin") else BUILTINS["open"](file, *rest, **settings)


def ending_for(error):
    if isinstance(error, MemoryError):
        return {"kind": "limit", "limit": "memory"}
    if isinstance(error, RecursionError):
        return {"kind": "limit", "limit": "depth"}
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    line = lines[-1] if lines else getattr(error, "lineno", None)
    told = traceback.format_exception(error)[-1] if lines else f"{type(error).__name__}: {getattr(error, 'msg', error)}"
    kind = "unsupported" if isinstance(error, ModuleNotFoundError) else "error"
    return {"kind": kind, "message": told.strip().split("\n")[0][:500], **({"line": line} if line else {})}


def run(source, given, limits_json, send, halt):
    """Returns how it ended, as JSON."""
    limits = json.loads(limits_json)
    tracer = Tracer(limits, send)
    deadline = clock() + limits["time"]

    def tick(*_):
        tracer.flush()
        if clock() > deadline:
            halt("time")
            tracer.wanted = "nothing"
        if tracer.wanted == "nothing":
            raise Halt

    sys.modules["__main__"] = module = ModuleType("__main__")
    module.__file__ = sys.argv[0] = "program.py"
    sys.stdin = io.TextIOWrapper(io.BytesIO(given.encode()), encoding="utf-8")
    sys.stdout, sys.stderr = Output(tracer.write), Output(tracer.write_error)
    sys.setrecursionlimit(2 * limits["depth"])
    vars(builtins).update(print=print_whole, open=open_with_input)
    ending = {"kind": "finished"}
    try:
        signal.signal(signal.SIGINT, tick)
        exec(tracer.compile(source, FILE), vars(module))
    except (SystemExit, Halt):
        pass
    except BaseException as error:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        vars(builtins).update(BUILTINS)
        ending = ending_for(error)
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        vars(builtins).update(BUILTINS)
        tracer.flush()
        sys.monitoring.clear_tool_id(TOOL)
        vars(module).clear()
    return json.dumps(ending)
