"""What can be known of a program's functions without running them."""

import ast
import dis
from inspect import CO_OPTIMIZED, CO_VARARGS, CO_VARKEYWORDS
from types import CodeType

FILE = "<program>"
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def names_in(tree):
    """Every name that the program uses, defines or imports."""
    return {getattr(node, field, None) for node in ast.walk(tree) for field in ("id", "attr", "module")} | {
        node.name for node in ast.walk(tree) if isinstance(node, (*FUNCTIONS, ast.alias))
    }


def definitions_in(tree):
    return {node.name for node in ast.walk(tree) if isinstance(node, (*FUNCTIONS, ast.ClassDef))}


def is_hidden(name):
    return type(name) is not str or name.startswith(".") or (name.startswith("__") and name.endswith("__"))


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


def stores_in(code):
    """The line, the name and the kind of place of each variable that this code sets or deletes."""
    for step in dis.get_instructions(code):
        action, _, place = step.opname.partition("_")
        if step.opname == "LOAD_FAST_AND_CLEAR" or "STORE_FAST" in step.opname or (
            action in ("STORE", "DELETE") and place in ("FAST", "NAME", "DEREF", "GLOBAL")
        ):
            for name in step.argval if isinstance(step.argval, tuple) else (step.argval,):
                yield step.positions.lineno, name, place
        elif step.argrepr == "INTRINSIC_IMPORT_STAR":
            yield from ((step.positions.lineno, name, "NAME") for name in stored_names(code))
    # A generator expression or a class's body is no call, and may run during any line.
    for inner in code.co_consts:
        if isinstance(inner, CodeType) and not is_function(inner):
            for _, name, place in stores_in(inner):
                if place == "GLOBAL" or (place == "DEREF" and name in inner.co_freevars):
                    yield None, name, place


def stored_names(code):
    return [step.argval for step in dis.get_instructions(code) if step.opname == "STORE_NAME"]


def stores_by_line(code):
    """For each line, the call's own variables that it may set, and then the outer ones. None if it sets none."""
    stores = dict.fromkeys([None, *(line for _, _, line in code.co_lines())])
    for line, name, place in stores_in(code):
        is_outer = place == "GLOBAL" or name in code.co_freevars
        for each in () if is_hidden(name) else stores if line is None else (line,):
            stores[each] = stores[each] or ({}, {})
            stores[each][is_outer][name] = place == "GLOBAL"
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
    defined = {"cls"} | definitions_in(tree)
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
            **({"byName": True} if len(parameters_of(code)) > code.co_argcount else {}),
            "line": getattr(node, "lineno", 1),
            "lastLine": getattr(node, "end_lineno", tree.body[-1].end_lineno if tree.body else 1),
            "recursive": any(code.co_name in (getattr(f, "id", ""), getattr(f, "attr", "")) for f in called),
            **({} if uses is None else {"uses": uses}),
        }
