"""Adds calls to the recorder, which the program knows as `_clew`. Every line keeps its number."""

from __future__ import annotations

import ast
from dataclasses import dataclass, field
from typing import Any, Union

Function = Union[ast.FunctionDef, ast.AsyncFunctionDef]


@dataclass
class Site:
    """A statement, with the parts of its condition as they were written."""

    file: int
    line: int
    function: str
    parts: list[str] = field(default_factory=list)


def hook(name: str, place: ast.AST, *arguments: Any) -> ast.expr:
    nodes = [one if isinstance(one, ast.expr) else ast.Constant(one) for one in arguments]
    method = ast.Attribute(ast.Name("_clew", ast.Load()), name, ast.Load())
    return ast.copy_location(ast.Call(method, nodes, []), place)


def statement(call: ast.expr) -> ast.stmt:
    return ast.copy_location(ast.Expr(call), call)


def must_stay_first(node: ast.stmt) -> bool:
    is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_text or (isinstance(node, ast.ImportFrom) and node.module == "__future__")


def is_test(node: ast.expr) -> bool:
    if isinstance(node, ast.BoolOp):
        return any(map(is_test, node.values))
    return isinstance(node, ast.Compare) or isinstance(getattr(node, "op", None), ast.Not)


def calls_itself(function: Function) -> bool:
    is_method = any(one.arg == "self" for one in function.args.args)
    name = "self." * is_method + function.name
    calls = (node.func for node in ast.walk(function) if isinstance(node, ast.Call))
    return any(ast.unparse(one) == name for one in calls)


class Rewriter(ast.NodeTransformer):
    def __init__(self, file: int, source: str, sites: list[Site]) -> None:
        self.file = file
        self.lines = source.encode().splitlines()  # The tree counts columns in bytes.
        self.sites = sites
        self.function = "<module>"

    def site(self, node: Union[ast.stmt, ast.expr]) -> int:
        self.sites.append(Site(self.file, node.lineno, self.function))
        return len(self.sites) - 1

    def text(self, node: ast.expr) -> str:
        if node.end_lineno != node.lineno:
            return ast.unparse(node)
        return self.lines[node.lineno - 1][node.col_offset:node.end_col_offset].decode()

    def visit_Module(self, node: ast.Module) -> ast.Module:
        node.body = self.call(node.body, False) if node.body else []
        return node

    def visit_FunctionDef(self, node: Function) -> Function:
        outer, self.function = self.function, node.name
        node.body = self.call(node.body, calls_itself(node))
        self.function = outer
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.ClassDef:
        kinds = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
        node.body = [self.visit(one) if isinstance(one, kinds) else one for one in node.body]
        return node

    def visit_ExceptHandler(self, node: Any) -> Any:
        node.body = self.block(node.body)
        return node

    visit_match_case = visit_ExceptHandler

    def visit_ListComp(self, node: Any) -> Any:
        for loop in node.generators:
            loop.ifs = [self.condition(test, self.site(test)) for test in loop.ifs]
        return node

    visit_SetComp = visit_DictComp = visit_ListComp

    def call(self, body: list[ast.stmt], recursive: bool) -> list[ast.stmt]:
        first = next((at for at, one in enumerate(body) if not must_stay_first(one)), len(body))
        if first == len(body):
            return body
        enter = statement(hook("enter", body[first], self.site(body[first]), recursive))
        leave = statement(hook("leave", body[first]))
        guarded = ast.Try(self.block(body[first:]), [], [], [leave])
        return [*body[:first], enter, ast.copy_location(guarded, body[first])]

    def block(self, body: list[ast.stmt]) -> list[ast.stmt]:
        result = []
        for node in body:
            silent = (ast.FunctionDef, ast.ClassDef, ast.Try, ast.Global, ast.Nonlocal)
            if isinstance(node, silent) or must_stay_first(node):
                result.append(self.inside(node))
                continue
            site = self.site(node)
            value = getattr(node, "value", None)
            if isinstance(node, (ast.If, ast.While)):
                node.test = self.condition(node.test, site)
            elif isinstance(node, (ast.Return, ast.Assign)) and value and is_test(value):
                node.value = self.condition(value, site)
            else:
                result.append(statement(hook("line", node, site)))
            result.append(self.inside(node))
            if isinstance(node, ast.For):
                node.iter = hook("each", node.iter, site, node.iter)
        return result

    def inside(self, node: ast.stmt) -> ast.stmt:
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            self.visit(node)
            return node
        for name, child in ast.iter_fields(node):
            if name in ("body", "orelse", "finalbody"):
                setattr(node, name, self.block(child))
            elif name in ("handlers", "cases"):
                setattr(node, name, [self.visit(one) for one in child])
            elif name in ("value", "iter") and child and not is_hooked(child):
                setattr(node, name, self.visit(child))
        return node

    def condition(self, test: ast.expr, site: int) -> ast.expr:
        """`a and b` becomes `line() or part(0, a) and part(1, b)`. line() gives None."""
        parts = test if isinstance(test, ast.Constant) else self.parts(test, self.sites[site].parts)
        return ast.copy_location(ast.BoolOp(ast.Or(), [hook("line", test, site), parts]), test)

    def parts(self, node: ast.expr, texts: list[str]) -> ast.expr:
        if isinstance(node, ast.BoolOp):
            node.values = [self.parts(value, texts) for value in node.values]
            return node
        texts.append(self.text(node))
        return hook("part", node, len(texts) - 1, self.operands(node))

    def operands(self, node: ast.expr) -> ast.expr:
        """Records what a part compares, what it passes to a function, and its indexes."""
        if isinstance(node, ast.Compare):
            node.left, *node.comparators = map(self.value, [node.left, *node.comparators])
        elif isinstance(node, ast.UnaryOp):
            node.operand = self.operands(node.operand)
        elif isinstance(node, ast.BoolOp):
            node.values = [self.operands(value) for value in node.values]
        elif isinstance(node, ast.Call):
            node.func = self.operands(node.func)
            node.args = [self.value(argument) for argument in node.args]
        elif isinstance(node, ast.Subscript):
            node.value, node.slice = self.operands(node.value), self.value(node.slice)
        elif isinstance(node, ast.Attribute):
            node.value = self.operands(node.value)
        return node

    def value(self, node: ast.expr) -> ast.expr:
        kinds = (ast.Name, ast.Attribute, ast.Subscript, ast.BinOp, ast.Call, ast.Tuple)
        if not isinstance(node, kinds) or any(isinstance(one, ast.Slice) for one in ast.walk(node)):
            return node
        return hook("value", node, self.text(node), self.operands(node))


def is_hooked(node: ast.expr) -> bool:
    return any(isinstance(one, ast.Name) and one.id == "_clew" for one in ast.walk(node))


def rewritten(file: int, path: str, source: str, sites: list[Site]) -> ast.Module:
    tree = Rewriter(file, source, sites).visit_Module(ast.parse(source, path))
    return ast.fix_missing_locations(tree)
