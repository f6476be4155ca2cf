"""What can be known of a program's functions without running them."""

import ast
import dis
from inspect import CO_OPTIMIZED, CO_VARARGS, CO_VARKEYWORDS
from types import CodeType

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def codes_in(program):
    codes = [program]
    for code in codes:
        codes += [inner for inner in code.co_consts if isinstance(inner, CodeType)]
    return codes


def is_function(code):
    return code.co_flags & CO_OPTIMIZED and code.co_name not in ("<genexpr>", "__annotate__")


def parameters_of(code):
    count = code.co_argcount + code.co_kwonlyargcount
    return code.co_varnames[: count + bool(code.co_flags & CO_VARARGS) + bool(code.co_flags & CO_VARKEYWORDS)]


def stores_by_line(code):
    """For each line, the call's own variables that it may set, and then the outer ones."""
    stores = {}
    for step in dis.get_instructions(code):
        action, _, place = step.opname.partition("_")
        if step.opname == "LOAD_FAST_AND_CLEAR" or "STORE_FAST" in step.opname or (
            action in ("STORE", "DELETE") and place in ("FAST", "NAME", "DEREF", "GLOBAL")
        ):
            for name in step.argval if isinstance(step.argval, tuple) else (step.argval,):
                is_outer = place == "GLOBAL" or name in code.co_freevars
                if not name.startswith(("__", ".")):
                    stores.setdefault(step.positions.lineno, ({}, {}))[is_outer][name] = place == "GLOBAL"
    return stores


def uses_of(node, code, defined):
    """None if it reads an attribute of a function or class, which no variable leads to."""
    called = {call.func for call in ast.walk(node) if isinstance(call, ast.Call)}
    names = {part.attr for part in called if isinstance(part, ast.Attribute)}
    for part in ast.walk(node):
        if isinstance(part, ast.Name) and part.id not in code.co_varnames + code.co_cellvars:
            names.add(part.id)
        elif isinstance(part, ast.Attribute) and part not in called and getattr(part.value, "id", None) in defined:
            return None
    return sorted(names)


def definitions_of(tree, codes):
    """One for each function's code, and the first for the main program."""
    nodes, owners = {}, {}
    for scope in ast.walk(tree):
        for node in ast.iter_child_nodes(scope):
            if isinstance(node, FUNCTIONS):
                nodes[node.name, min(part.lineno for part in (node, *node.decorator_list))] = node
                owners[node] = scope.name if isinstance(scope, ast.ClassDef) else None
            elif isinstance(node, ast.Lambda):
                nodes["<lambda>", node.lineno] = node
    defined = {"cls"} | {node.name for node in ast.walk(tree) if isinstance(node, (*FUNCTIONS, ast.ClassDef))}
    # A class's own variables are read through its objects too.
    has_class_data = {
        node.name
        for node in ast.walk(tree)
        if isinstance(node, ast.ClassDef) and any(isinstance(part, ast.Assign) for part in node.body)
    }

    for code in codes:
        node = nodes.get((code.co_name, code.co_firstlineno), tree)
        owner = owners.get(node)
        uses = None if node is tree or owner in has_class_data else uses_of(node, code, defined)
        called = [call.func for call in ast.walk(node) if isinstance(call, ast.Call)]
        yield {
            "name": "" if code is codes[0] else code.co_name,
            **({"owner": owner} if owner else {}),
            "parameters": [{"name": name} for name in parameters_of(code)],
            "line": getattr(node, "lineno", 1),
            "lastLine": getattr(node, "end_lineno", tree.body[-1].end_lineno if tree.body else 1),
            "recursive": any(code.co_name in (getattr(f, "id", ""), getattr(f, "attr", "")) for f in called),
            **({} if uses is None else {"uses": uses}),
        }
