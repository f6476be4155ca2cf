"""Runs a program as python3 would, in a module of its own."""

import ast
import builtins
import io
import json
import signal
import sys
import threading
import time
import traceback
from types import ModuleType

from towerstep_recorder import TOOL, Halt, Recorder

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


def outline(tree):
    for scope in ast.walk(tree):
        for node in ast.iter_child_nodes(scope):
            if not isinstance(node, ast.FunctionDef):
                continue
            called = [call.func for call in ast.walk(node) if isinstance(call, ast.Call)]
            yield {
                "name": node.name,
                **({"owner": scope.name} if isinstance(scope, ast.ClassDef) else {}),
                "parameters": [{"name": arg.arg} for arg in node.args.args if arg.arg not in ("self", "cls")],
                "line": node.lineno,
                "lastLine": node.end_lineno,
                "recursive": any(node.name in (getattr(f, "id", ""), getattr(f, "attr", "")) for f in called),
            }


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
    recorder = Recorder(limits, send, halt)
    deadline = clock() + limits["time"]

    def tick(*_):
        recorder.flush()
        if recorder.halted or clock() > deadline:
            recorder.stop("time")

    sys.modules["__main__"] = module = ModuleType("__main__")
    module.__file__ = sys.argv[0] = "program.py"
    sys.stdin = io.TextIOWrapper(io.BytesIO(given.encode()), encoding="utf-8")
    sys.stdout, sys.stderr = Output(recorder.write), Output(lambda text: None)
    sys.setrecursionlimit(2 * limits["depth"])
    vars(builtins).update(print=print_whole, open=open_with_input)
    ending = {"kind": "finished"}
    try:
        signal.signal(signal.SIGINT, tick)
        tree = ast.parse(source, FILE)
        program = compile(tree, FILE, "exec")
        recorder.tell("outline", list(outline(tree)))
        recorder.follow(program)
        exec(program, vars(module))
    except (SystemExit, Halt):
        pass
    except BaseException as error:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        vars(builtins).update(BUILTINS)
        ending = ending_for(error)
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        vars(builtins).update(BUILTINS)
        sys.monitoring.clear_tool_id(TOOL)
        recorder.flush()
        vars(module).clear()
    return json.dumps(ending)
