"""Reading a student's Python without running it."""

import io
import re
import sys
import tokenize
from collections.abc import Collection, Mapping
from pathlib import PurePosixPath

Sources = Mapping[PurePosixPath, str]

# Also matches copies such as "cs1graphics (1)".
GRAPHICS_LIBRARY = re.compile(r"(cs1|simple)?graphics([\W\d_]|copy)*", re.IGNORECASE)
_IMPORT = re.compile(r"^[ \t]*(?:from +(\S+) +import|import +([^#;\n]+))", re.MULTILINE)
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


def main_file(sources: Sources, wanted: Collection[str]) -> PurePosixPath:
    """Choose, among one student's files, the program that reaches most of the functions."""

    def merit(path: PurePosixPath) -> tuple[int, bool, int, bool]:
        used = imported_by(path, sources)
        text = "\n".join(sources[file] for file in {path, *used})
        defined = set(wanted).intersection(re.findall(r"^[ \t]*def\s+(\w+)", text, re.M))
        return len(defined), not _DRAFT.search(str(path)), len(used), path.name.startswith("game")

    return max(sorted(sources, key=lambda path: (len(str(path)), path)), key=merit)
