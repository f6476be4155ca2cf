"""One interpreter runs many programs, so whatever a program changes is put back after it."""

import os
import shutil
import sys
import warnings
import zipimport
from functools import cache
from operator import is_

# These keep state deep inside, so each program imports its own.
STATEFUL = {"logging", "random", "decimal", "tempfile"}
FOLDERS = ("/tmp", "/home/pyodide")
IMMUTABLE_TYPE = 1 << 8


def cache_library_code():
    """The library comes as source, and compiling it is most of the cost of importing it again."""
    zipimport._compile_source = cache(zipimport._compile_source)


def is_unchanged(now, saved):
    return len(now) == len(saved) and all(map(is_, now.values(), saved.values()))


def remove(path):
    if os.path.isdir(path) and not os.path.islink(path):
        shutil.rmtree(path, ignore_errors=True)
    else:
        os.remove(path)


class Snapshot:
    """The interpreter as it is before any program."""

    def __init__(self):
        for name in list(sys.modules):
            if name.partition(".")[0] in STATEFUL:
                del sys.modules[name]
        library = [module for name, module in sys.modules.items() if not name.startswith("towerstep")]
        spaces = [vars(module) for module in library if type(module) is type(sys)]
        classes = {value for space in spaces for value in space.values() if issubclass(type(value), type)}
        self.dicts = [(space, dict(space)) for space in (*spaces, sys.modules)]
        self.classes = [(kind, dict(vars(kind))) for kind in classes if not kind.__flags__ & IMMUTABLE_TYPE]
        lists = (sys.path, sys.argv, sys.meta_path, sys.path_hooks, warnings.filters)
        self.lists = [(items, list(items)) for items in lists]
        self.environment, self.folder, self.root = dict(os.environ), os.getcwd(), set(os.listdir("/"))
        self.digits, self.recursion = sys.get_int_max_str_digits(), sys.getrecursionlimit()

    def restore_modules(self):
        """Builtins may have been replaced, so this calls none."""
        for space, saved in self.dicts:
            space.update(saved)
            for name in space.keys() - saved.keys():
                del space[name]

    def restore(self):
        self.restore_modules()
        for kind, saved in self.classes:
            if not is_unchanged(vars(kind), saved):
                for name in vars(kind).keys() - saved.keys():
                    type.__delattr__(kind, name)
                for name, value in saved.items():
                    if name not in vars(kind) or vars(kind)[name] is not value:
                        type.__setattr__(kind, name, value)
        for items, saved in self.lists:
            items[:] = saved
        sys.settrace(None)
        sys.setprofile(None)
        sys.set_int_max_str_digits(self.digits)
        # Pyodide takes this to be as it began, when it gives a run a stack of its own.
        sys.setrecursionlimit(self.recursion)
        os.environ.clear()
        os.environ.update(self.environment)
        self.restore_files()

    def restore_files(self):
        os.chdir("/")
        for name in set(os.listdir("/")) - self.root:
            remove(name)
        for folder in FOLDERS:
            os.makedirs(folder, exist_ok=True)
            for name in os.listdir(folder):
                remove(f"{folder}/{name}")
        os.chdir(self.folder)
