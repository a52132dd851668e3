"""Loads a student's functions and constants without starting their game.

This runs in the submission's own process. It goes through the file a statement at a time,
runs those that define things, and passes over those that play, ask or draw.
"""

import __future__

import ast
import builtins
import contextlib
import re
import sys
from collections.abc import Callable, Collection, Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from gumdrop.marking.confining.terms import OUR_MODULES
from gumdrop.marking.inside.functions.ignored import IGNORED
from gumdrop.marking.model.syntax import changed_by, names_in, nodes_in, plain_name, stored_in

GRAPHICS = re.compile(r"(cs1graphics|simplegraphics|graphics|tkinter|turtle|pygame)\w*", re.I)
STARTS_A_GAME = re.compile(r"main|input|exit|quit|mainloop|wait\w*|getMouse|startEventHandling")
SIZES = {"rows": re.compile(r"row|height", re.I), "cols": re.compile(r"col(?!ou?r)|width", re.I)}
A_COUNT = re.compile(r"((num|n|number|board|grid)_?(of_?)?)?(rows|cols|columns)", re.I)

Definition = ast.FunctionDef | ast.ClassDef


class Definitions(MetaPathFinder, Loader):
    """A submission's modules. As an import hook, it loads the sibling ones in the same way."""

    def __init__(
        self, folder: Path, skip: Collection[str] = (), tell: Callable[..., None] = lambda **_: None
    ) -> None:
        """skip has the statements, as "file:line", that hung or crashed an earlier attempt."""
        self.folder = folder
        self.modules: list[ModuleType] = []
        self.definitions: dict[str, Definition] = {}
        self.trees: list[ast.Module] = []
        self.unset: set[str] = set()  # globals that the statements not run would have changed
        self.troubles: dict[str, str] = {}  # names that are unset, each with the reason
        self._skip = skip
        self._ran: set[ast.stmt] = set()
        self._tell = tell
        self._sizes: list[tuple[dict[str, Any], str, str]] = []
        # Assignments such as LAST = ROWS - 1, and the names that they have set.
        self._derived: list[tuple[set[str], CodeType, dict[str, Any]]] = []
        self._worked_out: set[str] = set()
        self._drawing: set[str] = set()  # modules that star-import a graphics library

    def load(self, path: Path) -> None:
        sys.meta_path.insert(0, self)
        module = sys.modules["submission"] = ModuleType("submission")
        module.__file__ = str(path)
        self.exec_module(module)

    def find(self, function: str, aliases: Sequence[str] = ()) -> tuple[str, Any] | None:
        """Return the student's name for one of our functions, and their function."""
        spelled = [name for name in self.definitions if plain_name(name) == plain_name(function)]
        for name in *aliases, function, *spelled:
            if callable(value := self.value_of(name)) and value is not IGNORED:
                return name, value
        return None

    def value_of(self, name: str) -> Any:
        values = [vars(module)[name] for module in self.modules if name in vars(module)]
        known = [value for value in values if value is not IGNORED]
        return next(iter([*filter(callable, known), *known, *values]), None)

    def reach(self, names: Collection[str]) -> set[str]:
        """Return the names, with all that the functions among them mention, and so on."""
        found, unread = set(names), list(names)
        while unread:
            if definition := self.definitions.get(unread.pop()):
                unread += names_in(definition) - found
                found.update(unread)
        return found

    @property
    def sizes(self) -> set[str]:
        """The globals that set_size has given a value."""
        return {name for _, name, _ in self._sizes} | self._worked_out

    def set_size(self, **size: int) -> None:
        """Give globals that the game would have asked for the size of the board being tried."""
        for namespace, name, which in self._sizes:
            namespace[name] = size[which]
        for names, code, namespace in self._derived:
            with contextlib.suppress(Exception):
                exec(code, namespace)
                self._worked_out |= {name for name in names if type(namespace[name]) is int}

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        top = name.partition(".")[0]
        if GRAPHICS.fullmatch(top) and not (self.folder / f"{top}.py").exists():
            return ModuleSpec(name, self, is_package=True)
        if top in sys.stdlib_module_names:
            return None  # never the student's own random.py
        spec = PathFinder.find_spec(name, path or [str(self.folder)])
        if spec and spec.origin and Path(spec.origin).is_relative_to(self.folder):
            spec.loader = self
        elif spec is None and top in OUR_MODULES:  # installed, perhaps, but no student's work
            raise ModuleNotFoundError(f"No module named {name!r}")
        return spec if spec and (path is None or spec.loader is self) else None

    def exec_module(self, module: ModuleType) -> None:
        namespace = vars(module)
        if not namespace.get("__file__"):  # a graphics library, which is never loaded
            namespace.update(__all__=[], __getattr__=IGNORED.__getattr__)
            return
        path = Path(namespace["__file__"])
        tree = ast.parse(path.read_text(encoding="utf-8"), str(path))
        compile(tree, str(path), "exec", dont_inherit=True)  # some syntax errors show only now
        self.modules.append(module)
        self.trees.append(tree)
        nodes = [*nodes_in(tree), *tree.body]  # of two with one name, the last at top level wins
        self.definitions.update({node.name: node for node in nodes if isinstance(node, Definition)})
        self._supply_graphics_names(tree, namespace)
        self._run_block(tree.body, namespace)
        self._note_unset(tree.body)
        self._supply_the_rest(tree, namespace)

    def _run_block(self, block: Sequence[ast.stmt], namespace: dict[str, Any]) -> None:
        for statement in block:
            if isinstance(statement, ast.If) and "__name__" in names_in(statement.test):
                self._run_block(statement.body, namespace)
            elif self._is_safe(statement):
                self._run(statement, namespace)
            elif isinstance(statement, ast.If | ast.Try | ast.With):
                self._run_block([s for s in statement.body if self._defines(s)], namespace)

    def _note_unset(self, block: Sequence[ast.stmt]) -> None:
        for statement in block:
            if isinstance(statement, ast.If) and "__name__" in names_in(statement.test):
                self._note_unset(statement.body)
            elif statement not in self._ran:
                self.unset |= changed_by(statement)

    @staticmethod
    def _defines(statement: ast.stmt) -> bool:
        is_constant = isinstance(statement, ast.Assign) and isinstance(
            statement.value, ast.Constant
        )
        return is_constant or isinstance(statement, Definition | ast.Import | ast.ImportFrom)

    def _is_safe(self, statement: ast.stmt) -> bool:
        if self._defines(statement):
            return True
        calls = [node.func for node in nodes_in(statement) if isinstance(node, ast.Call)]
        called = {name for call in calls for name in names_in(call)}
        reached = self.reach(called)
        if isinstance(statement, ast.While) or any(map(STARTS_A_GAME.fullmatch, reached)):
            return False
        if isinstance(statement, ast.Assign | ast.AnnAssign | ast.AugAssign):
            return True
        # A call of their own code, made for its effect, is the game or a demonstration,
        # unless it is there to set globals up.
        nodes = [
            n
            for name in reached & self.definitions.keys()
            for n in nodes_in(self.definitions[name])
        ]
        sets_up = any(isinstance(node, ast.Global) for node in nodes)
        return not nodes or (sets_up and not any(isinstance(node, ast.While) for node in nodes))

    def _run(self, statement: ast.stmt, namespace: dict[str, Any]) -> None:
        path = namespace["__file__"]
        place = f"{Path(path).name}:{statement.lineno}"
        if place in self._skip:
            return
        self._tell(loading=place)
        # Annotations stay unevaluated, so that one naming a graphics class does no harm.
        flags = __future__.annotations.compiler_flag
        code = compile(ast.Module([statement], []), path, "exec", flags)
        try:
            exec(code, namespace)
            self._ran.add(statement)
        except (SyntaxError, MemoryError):
            raise  # a file that this one imports is broken, or the process is of no more use
        except BaseException as error:
            if isinstance(statement, ast.Import | ast.ImportFrom):
                bound = {
                    (alias.asname or alias.name).partition(".")[0] for alias in statement.names
                }
                reason = f"Line {statement.lineno} failed: {str(error)[:200]}."
                self.troubles.update(dict.fromkeys(bound, reason))
        if isinstance(statement, ast.Assign) and self._is_formula(statement):
            self._derived.append((stored_in(statement), code, namespace))

    def _is_formula(self, statement: ast.Assign) -> bool:
        """Return whether it should be worked out again for each size of board."""
        names = names_in(statement.value)
        follows_size = any(map(A_COUNT.fullmatch, names))
        return (follows_size or statement not in self._ran) and not names & self.definitions.keys()

    def _supply_graphics_names(self, tree: ast.Module, namespace: dict[str, Any]) -> None:
        """A star import of a graphics library brings whatever is called and never defined."""
        nodes = nodes_in(tree)
        starred = [
            n.module or ""
            for n in nodes
            if isinstance(n, ast.ImportFrom) and n.names[0].name == "*"
        ]
        if not any(
            GRAPHICS.fullmatch(name.partition(".")[0]) or name in self._drawing for name in starred
        ):
            return
        self._drawing.add(namespace["__name__"])
        used = [node.func for node in nodes if isinstance(node, ast.Call)]
        used += [base for node in nodes if isinstance(node, ast.ClassDef) for base in node.bases]
        heads = (each.value if isinstance(each, ast.Attribute) else each for each in used)
        unknown = {head.id for head in heads if isinstance(head, ast.Name)}
        unknown -= {*namespace, *vars(builtins), *stored_in(tree), *self.definitions}
        unknown -= {node.arg for node in nodes if isinstance(node, ast.arg)}
        unknown -= {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}
        namespace.update(dict.fromkeys(unknown, IGNORED))

    def _supply_the_rest(self, tree: ast.Module, namespace: dict[str, Any]) -> None:
        """Give a value to each global that the statements passed over would have set."""
        nodes = nodes_in(tree)
        script = [statement for statement in tree.body if not isinstance(statement, Definition)]
        declared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
        asked: dict[str, str] = {}  # each name that is set from input(), and its prompt
        for node in nodes:
            if isinstance(node, ast.Assign) and "input" in self.reach(names_in(node.value)):
                asked.update(dict.fromkeys(stored_in(node), ast.unparse(node.value)))

        for name in declared.union(*map(stored_in, script)):
            value = namespace.get(name)
            unset = name not in namespace or value is IGNORED
            size = _size_meant_by(name) or _size_meant_by(asked.get(name, ""))
            is_count = type(value) is int and A_COUNT.fullmatch(name)
            if size and (unset or is_count or name in declared or name in asked):
                self._sizes.append((namespace, name, size))
            elif unset or (value is None and name in declared):
                namespace[name] = IGNORED


def _size_meant_by(text: str) -> str | None:
    meant = [size for size, pattern in SIZES.items() if pattern.search(text)]
    return meant[0] if len(meant) == 1 else None
