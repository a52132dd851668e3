"""Reading a student's Python without running it."""

import io
import re
import sys
import tokenize
from collections.abc import Collection, Mapping
from pathlib import PurePosixPath

from gumdrop.marking.model.syntax import plain_name

Sources = Mapping[PurePosixPath, str]

# Also matches copies such as "cs1graphics (1)".
GRAPHICS_LIBRARY = re.compile(r"(cs1|simple)?graphics([\W\d_]|copy)*", re.IGNORECASE)
_IMPORT = re.compile(r"^[ \t]*(?:from +(\S+) +import|import +([^#;\n]+))", re.MULTILINE)
_DRAWS = re.compile(r"^[ \t]*(from|import) .*(graphics|tkinter|turtle|pygame)", re.MULTILINE)
_STRING = re.compile(r"""(["'])([^"'\n]*)\1""")
_BUILT_NAME = re.compile(r"(?:^|[}*]|%\w)(\.\w+)$")  # as in color + ".gif", or f"{color}.gif"
_DRAFT = re.compile(r"(?<![a-z])(old|backup|copy|draft|tests?)(?![a-z])", re.IGNORECASE)


def decode(data: bytes) -> str:
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        text = data.decode("utf-16", errors="replace")
    else:
        try:
            text = data.decode(tokenize.detect_encoding(io.BytesIO(data).readline)[0])
        except (SyntaxError, UnicodeDecodeError, LookupError):
            text = data.decode("cp1252", errors="replace")
    return re.sub(r"\r\n?", "\n", text)


def imported_by(path: PurePosixPath, sources: Sources) -> set[PurePosixPath]:
    """Return the files beside path that it imports, directly or through one another."""
    found: set[PurePosixPath] = set()
    unread = [path]
    while unread:
        # A pattern, not the parser, so that a file with a syntax error still has its imports.
        lines = _IMPORT.findall(sources[unread.pop()])
        modules = [name for one, many in lines for name in (one + many).split(",") if name.strip()]
        tops = {name.split()[0].lstrip(".").partition(".")[0] for name in modules}
        tops -= sys.stdlib_module_names
        *folder, _ = path.parts
        wanted = {(*folder, name) for top in tops for name in (top, f"{top}.py")}
        more = {other for other in sources if other.parts[: len(path.parts)] in wanted}
        unread += more - found - {path}
        found.update(unread)
    return found


def functions_in(text: str) -> list[str]:
    return re.findall(r"^[ \t]*(?:async +)?def\s+(\w+)", text, re.MULTILINE)


def draws(sources: Sources) -> bool:
    return any(map(_DRAWS.search, sources.values()))


def main_file(sources: Sources, wanted: Collection[str]) -> PurePosixPath:
    """Choose, among one student's files, the game that reaches most of the wanted functions."""

    def merit(path: PurePosixPath) -> tuple[int, ...]:
        used = imported_by(path, sources)
        text = "\n".join(sources[file] for file in {path, *used})
        defined = set(map(plain_name, wanted)) & set(map(plain_name, functions_in(text)))
        is_game = bool(_DRAWS.search(text)) + ("input" in text)
        named = path.name.lower().startswith("game")
        return len(defined), is_game, not _DRAFT.search(str(path)), len(used), named, len(text)

    return max(sorted(sources, key=lambda path: (len(str(path)), path)), key=merit)


def data_names(text: str, files: Collection[PurePosixPath]) -> dict[PurePosixPath, PurePosixPath]:
    """Return the files that some code may open, each under every name that it may use.

    Windows and macOS ignore case, so there "Colors.txt" opens colors.txt.
    """
    pieces = {piece for pair in _STRING.findall(text) for piece in re.split(r"[/\\]+", pair[1])}
    spelled = {piece.casefold(): piece for piece in sorted(pieces)}
    endings = {end.lower() for piece in pieces for end in _BUILT_NAME.findall(piece)}
    names = {}
    for file in files:
        if file.suffix.lower() in endings or any(part.casefold() in spelled for part in file.parts):
            names[file] = file
            names[PurePosixPath(*(spelled.get(part.casefold(), part) for part in file.parts))] = (
                file
            )
    return names
