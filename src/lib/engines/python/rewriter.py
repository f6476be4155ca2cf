"""Rewrites a program so that each change to an object passes through a hook of watching.py.

`a[i] = x` becomes `items(a)[i] = x`, `a.b = x` becomes `members(a).b = x`, and `a.append(x)` becomes
`callee(a.append)(x)`. Looking through every object after every line would be too slow.
"""

import ast

from towerstep_changes import CHANGING_FUNCTIONS
from towerstep_outline import definitions_in

ITEMS, MEMBERS, CALLEE, UPDATED, EVALUATED = (
    f"__towerstep_{name}__" for name in ("items", "members", "callee", "updated", "evaluated")
)
# What the library calls in its turn: the first argument of these, and these named arguments.
CALLING_FIRST = {"map", "filter", "reduce", "starmap", "partial", "iter", "register", "defaultdict"}
CALLED_ARGUMENTS = {"key", "func", "target"}


def name_of(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def through(hook, node, *details):
    call = ast.Call(ast.Name(hook, ast.Load()), [node, *map(ast.Constant, details)], [])
    return ast.copy_location(call, node)


def variables_in(tree):
    """The names that may hold any function. Those of `def` and `class`, and the builtins, are known."""
    for node in ast.walk(tree):
        match node:
            case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name) | ast.MatchAs(name=name):
                yield name
            case ast.alias(name=name, asname=alias):
                yield alias or name


class Rewriter(ast.NodeTransformer):
    def __init__(self, tree, names):
        self.unknown = CHANGING_FUNCTIONS.union(variables_in(tree))
        self.has_own_eval = "eval" in self.unknown or "eval" in definitions_in(tree)
        # Reading a missing key changes a defaultdict.
        self.reads_change = "defaultdict" in names

    def generic_visit(self, node):
        # A program can read its annotations as text, so they stay as they were written.
        kept = {field: getattr(node, field) for field in ("annotation", "returns") if field in node._fields}
        vars(node).update(dict.fromkeys(kept))
        super().generic_visit(node)
        vars(node).update(kept)
        return node

    def callee(self, node):
        is_known = isinstance(node, (ast.Starred, ast.Lambda)) or (
            isinstance(node, ast.Name) and node.id not in self.unknown
        )
        return node if is_known else through(CALLEE, node)

    def visit_Subscript(self, node):
        self.generic_visit(node)
        method = {ast.Load: "__getitem__", ast.Store: "__setitem__", ast.Del: "__delitem__"}[type(node.ctx)]
        if self.reads_change or method != "__getitem__":
            node.value = through(ITEMS, node.value, method)
        return node

    def visit_Attribute(self, node):
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = through(MEMBERS, node.value, node.attr, isinstance(node.ctx, ast.Del))
        return node

    def visit_Call(self, node):
        function = self.generic_visit(node).func
        if node.args and name_of(function) in CALLING_FIRST:
            node.args[0] = self.callee(node.args[0])
        is_eval = getattr(function, "id", None) == "eval" and not self.has_own_eval
        if is_eval and node.args and not isinstance(node.args[0], ast.Starred):
            node.args[0] = through(EVALUATED, node.args[0])
        for keyword in node.keywords:
            if keyword.arg in CALLED_ARGUMENTS:
                keyword.value = self.callee(keyword.value)
        if isinstance(function, ast.Attribute) and function.end_lineno != node.lineno:
            # Python puts a method's call on the line of its name.
            node.lineno, node.col_offset = function.end_lineno, max(function.end_col_offset - len(function.attr), 0)
        node.func = self.callee(function)
        return node

    def visit_AugAssign(self, node):
        self.generic_visit(node)
        is_number = isinstance(node.value, ast.Constant) and isinstance(node.value.value, (int, float))
        if isinstance(node.target, ast.Name):
            # Of what can be done with a number, only multiplying changes a container in place.
            if is_number and not isinstance(node.op, ast.Mult):
                return node
            name = ast.copy_location(ast.Name(node.target.id, ast.Load()), node)
            return [node, ast.copy_location(ast.Expr(through(UPDATED, name)), node)]
        # What is read may be changed in place whatever holds it, so the hook must not stand aside.
        node.target.value.args[1] = ast.Constant(None)
        return node


def rewritten(source, file, names):
    tree = ast.parse(source, file)
    return ast.fix_missing_locations(Rewriter(tree, names).visit(tree))
