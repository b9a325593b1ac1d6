"""Decides from a Python program's syntax tree whether a reset can undo all it does.

A program reaches the interpreter's state only through what it imports and a few
builtins. It can be reset if every such use is known to be harmless, or is one
that `runner_interpreter` puts back. Anything else gets a fork for each test.
"""

from __future__ import annotations

import _ast as ast  # The `ast` module would add a third to start-up.
import os
import sys

ModuleType = type(sys)
IS_PYPY = sys.implementation.name == "pypy"

STATELESS_MODULES = """
    __future__ abc array bisect cmath collections collections.abc copy dataclasses
    datetime decimal enum fractions functools graphlib heapq itertools math numbers
    operator ntpath posixpath pprint queue random re statistics string textwrap types typing
    numpy numpy.fft numpy.linalg
"""
# Importing one takes far longer than a test, so it is done once, before any fork.
LIBRARIES = """
    atcoder bitarray gmpy2 more_itertools mpmath networkx numba numpy pandas scipy
    sklearn sortedcontainers sympy
"""
RESETTABLE_MEMBERS = {
    "atexit": "register",
    "gc": "collect disable enable isenabled set_threshold",
    "io": "BufferedReader BytesIO StringIO TextIOWrapper"
    # PyPy would finalise a subclass's instance, and so flush it, in a later test.
    + ("" if IS_PYPY else " IOBase"),
    "os": "fstat getenv linesep path read write",
    "sys": """
        __stderr__ __stdin__ __stdout__ argv exit float_info getrecursionlimit maxsize
        platform set_int_max_str_digits setrecursionlimit stderr stdin stdout version
        version_info implementation
    """,
    "threading": "Lock Thread stack_size",
    "time": "monotonic perf_counter sleep time time_ns",
}
UNSAFE_BUILTINS = {"__builtins__", "__import__", "breakpoint", "eval", "exec", "help"}
UNSAFE_MEMBERS = {
    *("__del__", "__globals__", "__subclasses__", "daemon", "setDaemon"),
    *("BasicContext", "DefaultContext", "ExtendedContext"),
    *("errstate", "printoptions", "set_numeric_ops", "set_printoptions"),
    *("set_string_function", "setbufsize", "seterr", "seterrcall"),
}
STANDARD_STREAMS = {"stdin", "stdout", "stderr"}


class Survey:
    """What a program uses. Making one also imports the known modules that it needs."""

    def __init__(self, tree: ast.AST, folder: str) -> None:
        self._folder = folder
        self.can_reset = True
        self.lasting_line = 0  # The line that first ruled a reset out.
        self.modules: set[str] = set()
        self.members: list[object] = []
        self.opens_files = False
        self.runs_unseen_code = False
        self._imported: dict[str, list[object]] = {}
        self._starred: list[object] = []
        self.parents: dict[ast.AST, ast.AST] = {}

        nodes = [tree]
        for node in nodes:
            for child in children(node):
                self.parents[child] = node
                nodes.append(child)
        for look_at in (self._note_import, self._check):
            for node in nodes:
                look_at(node)
                if not self.can_reset and not self.lasting_line:
                    self.lasting_line = getattr(node, "lineno", 0)

    def _require(self, is_safe: bool) -> None:
        self.can_reset = self.can_reset and is_safe

    def _load(self, name: str) -> object:
        is_library = name.partition(".")[0] in LIBRARIES.split()
        is_missing = is_library and not self._import_library(name)
        if is_missing or not is_known_module(name):
            self._require(False)
            self.runs_unseen_code = True
            return None
        __import__(name)
        self.modules.add(name)
        return sys.modules[name]

    def _import_library(self, name: str) -> bool:
        """If that fails, the program meets the same error in each of its runs."""
        own_modules = {file.partition(".")[0] for file in os.listdir(self._folder)}
        if name.partition(".")[0] in own_modules:
            return False
        try:
            __import__(name)
        except Exception:  # noqa: BLE001
            return False
        return True

    def _member(self, module: object, name: str) -> object:
        if not isinstance(module, ModuleType):
            return None
        member = getattr(module, name, None)
        if module.__name__ in RESETTABLE_MEMBERS:
            self._require(name in RESETTABLE_MEMBERS[module.__name__].split())
        else:
            self._require(is_known_module(module.__name__))
            self._require(name not in UNSAFE_MEMBERS and not name.startswith("_"))
            self._require(not isinstance(member, (list, dict, set)))
        self.members.append(member)
        return member

    def _note_import(self, node: ast.AST) -> None:
        if isinstance(node, ast.Import):
            for alias in node.names:
                module = self._load(alias.name)
                package = alias.name.partition(".")[0]
                bound = module if alias.asname else self._load(package)
                self._imported.setdefault(alias.asname or package, []).append(bound)
        elif isinstance(node, ast.ImportFrom):
            module = self._load("." * node.level + (node.module or ""))
            for alias in node.names:
                if alias.name == "*":
                    self._starred.append(module)
                else:
                    bound = self._member(module, alias.name)
                    name = alias.asname or alias.name
                    self._imported.setdefault(name, []).append(bound)

    def _check(self, node: ast.AST) -> None:
        if isinstance(node, ast.Name):
            self._check_name(node)
        elif isinstance(node, ast.Attribute):
            self._require(node.attr not in UNSAFE_MEMBERS)
        elif isinstance(node, ast.keyword):
            self._require(node.arg not in UNSAFE_MEMBERS)
        elif isinstance(node, ast.FunctionDef):
            self._require(node.name not in UNSAFE_MEMBERS)
        elif isinstance(node, (ast.Yield, ast.YieldFrom)):
            # A suspended generator runs its clean-up whenever it is collected.
            self._require(not self._is_inside(node, (ast.Try, ast.With)))

    def _check_name(self, node: ast.Name) -> None:
        arguments = self._constant_arguments(node)
        if node.id == "__import__" and arguments and len(arguments) == 1:
            self._check_use(self.parents[node], self._load(str(arguments[0])))
            return
        if node.id in UNSAFE_BUILTINS:
            self._require(False)
            self.runs_unseen_code = True
        if node.id == "open":
            # What an unflushed writer emits depends on the order of finalisation.
            self.opens_files = True
            self._require(arguments is not None and not any(map(writes, arguments[1:])))
        for value in self._imported.get(node.id, []):
            self._check_use(node, value)
        for module in self._starred:
            if node.id in getattr(module, "__all__", dir(module)) and node.id[0] != "_":
                self._check_use(node, self._member(module, node.id))

    def _check_use(self, node: ast.AST, value: object) -> None:
        """Follows an imported `value` outwards through `.a.b` to where it is used."""
        parent = self.parents[node]
        if isinstance(parent, ast.Attribute):
            if isinstance(parent.ctx, ast.Load):
                self._check_use(parent, self._member(value, parent.attr))
            else:
                self._require(value is sys and parent.attr in STANDARD_STREAMS)
        elif value is sys.modules["io"].TextIOWrapper:
            self._require(is_stream_assignment(self.parents.get(parent)))
        else:
            # A module passed on as a value could be changed under another name.
            self._require(not isinstance(value, ModuleType))

    def _constant_arguments(self, function: ast.AST) -> list[object] | None:
        """The arguments of a direct call, `...` standing for any but a constant."""
        call = self.parents[function]
        if not isinstance(call, ast.Call) or call.func is not function:
            return None
        if any(isinstance(argument, ast.Starred) for argument in call.args):
            return None
        modes = [word.value for word in call.keywords if word.arg != "encoding"]
        return [
            argument.value if isinstance(argument, ast.Constant) else ...
            for argument in call.args + modes
        ]

    def _is_inside(self, node: ast.AST, kinds: tuple[type, ...]) -> bool:
        while node in self.parents and not isinstance(node, ast.FunctionDef):
            node = self.parents[node]
            if isinstance(node, kinds):
                return True
        return False


def children(node: ast.AST) -> list[ast.AST]:
    found: list[object] = []
    for field in node._fields:
        value = getattr(node, field, None)
        found += value if isinstance(value, list) else [value]
    return [child for child in found if isinstance(child, ast.AST)]


def is_known_module(name: str) -> bool:
    return name in RESETTABLE_MEMBERS or name in STATELESS_MODULES.split()


def writes(mode: object) -> bool:
    return mode not in ("r", "rb", "rt")


def is_stream_assignment(node: ast.AST | None) -> bool:
    """Matches `sys.stdout = ...`, whose writer is flushed at a known point."""
    return isinstance(node, ast.Assign) and all(
        isinstance(target, ast.Attribute) and target.attr in STANDARD_STREAMS
        for target in node.targets
    )
