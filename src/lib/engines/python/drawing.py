"""Makes `import turtle` give our own module, which needs no window. Each program gets a fresh one."""

import os
import sys
from functools import cache
from importlib.machinery import ModuleSpec


def read_sources():
    """They are read at once, because files do not outlast the first program."""
    folder = os.path.dirname(__file__)
    for file in os.listdir(folder):
        if file.startswith("towerstep_turtle"):
            with open(f"{folder}/{file}", encoding="utf-8") as source:
                yield "turtle" if file == "towerstep_turtle.py" else file.removesuffix(".py"), source.read()


SOURCES = dict(read_sources())


@cache
def code_of(name):
    return compile(SOURCES[name], f"{name}.py", "exec")


class TurtleImporter:
    """The modules that it loads tell their events to `__loader__.record`."""

    def __init__(self, record):
        self.record = record

    def find_spec(self, name, path=None, target=None):
        return ModuleSpec(name, self) if name in SOURCES else None

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        exec(code_of(module.__name__), vars(module))


def offer_turtle(record):
    sys.meta_path.insert(0, TurtleImporter(record))
