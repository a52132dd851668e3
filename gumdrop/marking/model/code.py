"""One of a student's files, parsed, and changes to its text that keep its line numbers."""

import ast
import re
from collections import Counter, defaultdict
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import NamedTuple

from gumdrop.marking.model.source import ADDED, Line, Source, original_numbers
from gumdrop.marking.model.syntax import own_nodes, statements_in, suggested_as, tree_of

Located = ast.expr | ast.stmt


class Splice(NamedTuple):
    start: int  # in bytes, as the parser counts
    end: int
    text: str


class Code:
    def __init__(self, source: Source, file: str) -> None:
        self.source, self.file = source, file
        self.data = source.texts[file].encode()
        self.tree = tree_of(source.texts[file])
        self._numbers = original_numbers(source.texts[file])
        self._starts = [0, 0, *accumulate(len(line) + 1 for line in self.data.split(b"\n"))]
        self.statements = [s for s in statements_in(self.tree) if isinstance(s, ast.stmt)]
        self.functions = [s for s in self.statements if isinstance(s, ast.FunctionDef)]
        self.words = Counter(re.findall(r"\w+", source.texts[file]))
        self._owners = {s: each for each in self.functions for s in statements_in(each)}

    @property
    def suggested_functions(self) -> list[ast.FunctionDef]:
        return [
            each for each in self.functions if each in self.tree.body and suggested_as(each.name)
        ]

    def function_of(self, statement: ast.stmt) -> ast.FunctionDef | None:
        return self._owners.get(statement)

    def line_of(self, statement: ast.stmt) -> Line:
        function = self.function_of(statement)
        return Line(self.file, self._numbers[statement.lineno], function.name if function else "")

    def numbers_of(self, statement: ast.stmt) -> set[int]:
        """Return the lines of a statement, without those of the statements inside it."""
        ends = [getattr(node, "end_lineno", 0) for node in own_nodes(statement)]
        return set(self._numbers[statement.lineno : max([statement.lineno, *ends]) + 1])

    def statement_at(self, number: int) -> ast.stmt | None:
        return self._by_number.get(number)

    @cached_property
    def _by_number(self) -> dict[int, ast.stmt]:
        return {number: each for each in self.statements for number in self.numbers_of(each)}

    @cached_property
    def parents(self) -> dict[ast.AST, ast.AST]:
        return {child: node for node in ast.walk(self.tree) for child in ast.iter_child_nodes(node)}

    @cached_property
    def calls(self) -> dict[str, list[str]]:
        """The text of each call of a plain name, by that name."""
        found = defaultdict(list)
        for node in ast.walk(self.tree):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                found[node.func.id].append(self.text(node))
        return found

    def start(self, node: Located) -> int:
        return self._starts[node.lineno] + node.col_offset

    def end(self, node: Located) -> int:
        return self._starts[node.end_lineno or 0] + (node.end_col_offset or 0)

    def text(self, node: Located) -> str:
        return self.data[self.start(node) : self.end(node)].decode()

    def indent(self, statement: ast.stmt) -> str:
        line = self.data[self._starts[statement.lineno] : self.start(statement)].decode()
        return line[: len(line) - len(line.lstrip())]

    def put(self, node: Located, text: str) -> Splice:
        lost_lines = self.text(node).count("\n") - text.count("\n")
        return Splice(
            self.start(node), self.end(node), text + " \\\n" * lost_lines + " " * bool(lost_lines)
        )

    def put_between(self, left: Located, right: Located, old: str, new: str) -> Splice:
        """Change the operator between two operands."""
        start, end = self.end(left), self.start(right)
        return Splice(start, end, self.data[start:end].decode().replace(old, new, 1))

    def add_line(self, after: int, text: str) -> Splice:
        """Add a line after the one of that number, or at the top for 0."""
        at = self._starts[after + 1]
        if at > len(self.data):
            return Splice(len(self.data), len(self.data), f"\n{text}{ADDED}")
        return Splice(at, at, f"{text}{ADDED}\n")

    def lines(self, statement: ast.stmt) -> Splice:
        """Return the whole lines of a statement, as they are."""
        start, end = (
            self._starts[statement.lineno],
            self._starts[(statement.end_lineno or 0) + 1] - 1,
        )
        return Splice(start, end, self.data[start:end].decode())

    def changed(self, *splices: Splice) -> Source:
        data = self.data
        for start, end, text in sorted(splices, reverse=True):
            data = data[:start] + text.encode() + data[end:]
        return self.source.with_text(self.file, data.decode())


def parsed(source: Source) -> list[Code]:
    """Return the files that have no syntax error."""
    return _parsed(source.main, tuple(source.texts.items()), source.is_mended, *source.too_large)


def locate(source: Source, line: Line) -> tuple[Code, ast.stmt] | None:
    for code in parsed(source):
        if code.file == line.file and (statement := code.statement_at(line.number)):
            return code, statement
    return None


@lru_cache(maxsize=16)
def _parsed(
    main: str, texts: tuple[tuple[str, str], ...], is_mended: bool, *too_large: str
) -> list[Code]:
    source, found = Source(main, dict(texts), too_large, is_mended), []
    for file in source.texts:
        try:
            found.append(Code(source, file))
        except (SyntaxError, ValueError, RecursionError):
            continue
    return found
