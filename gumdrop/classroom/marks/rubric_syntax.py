"""Splits a rubric's file into its settings, each with the line that it is on."""

import configparser
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from gumdrop.errors import UserError

_SECTIONS = ["rubric", "points", "extra credit", "rules", "score tiers", "late", "gradescope"]
A_MISTAKE = re.compile(r"mistake(?: .*)?")  # each has a section, such as [mistake 1]
_INLINE_COMMENT = re.compile(r" [#;].*")
_FREE_TEXT = re.compile(r"(?i)(name|comment) ?[=:].*")


@dataclass(frozen=True)
class Setting:
    place: str  # the file and the line
    name: str
    value: str

    def error(self, cause: str) -> UserError:
        return UserError(f"{self.place}: {cause}")

    def read_by(self, reader: Callable[[str], str]) -> str:
        try:
            return reader(self.value)
        except UserError as error:
            raise self.error(str(error)) from None


def settings_in(path: Path, content: bytes) -> dict[str, list[Setting]]:
    """Return each section's settings, with the lines that they are on."""
    parser = configparser.ConfigParser(interpolation=None, default_section="")
    places: dict[tuple[str, str | None], str] = {}

    def numbered_lines() -> Iterator[str]:
        """The parser keeps no line numbers, so note what each line adds to it."""
        for number, line in enumerate(_text_of(path, content).splitlines(), start=1):
            line = " ".join(line.split())  # an indent would make it part of the line above
            is_in_a_mistake = any(map(A_MISTAKE.fullmatch, map(_plain, parser.sections()[-1:])))
            is_free_text = is_in_a_mistake and _FREE_TEXT.fullmatch(line)
            yield line if is_free_text else _INLINE_COMMENT.sub("", line)
            for section in parser.sections()[-1:]:
                for name in None, *parser.options(section):
                    places.setdefault((section, name), f"{path}, line {number}")

    try:
        parser.read_file(numbered_lines())
    except configparser.MissingSectionHeaderError as error:
        cause = "a section such as [points] must come first."
        raise UserError(f"{path}, line {error.lineno}: {cause}") from None
    except configparser.ParsingError as error:
        cause = "write a name, = and a value, as in R4 = 20."
        raise UserError(f"{path}, line {error.errors[0][0]}: {cause}") from None
    except (configparser.DuplicateOptionError, configparser.DuplicateSectionError) as error:
        name = getattr(error, "option", f"[{error.section}]")
        raise UserError(f"{path}, line {error.lineno}: {name} is given twice.") from None

    settings: dict[str, list[Setting]] = {section: [] for section in _SECTIONS}
    for section in parser.sections():
        kind = _plain(section)
        if kind not in _SECTIONS and not A_MISTAKE.fullmatch(kind):
            known = ", ".join(f"[{each}]" for each in [*_SECTIONS, "mistake 1"])
            raise UserError(f"{places[section, None]}: [{section}] is none of {known}.")
        for name, value in parser.items(section):
            setting = Setting(places[section, name], name, _unquoted(value))
            settings.setdefault(kind, []).append(setting)
    if not any(settings.values()):
        raise UserError(f"{path} sets nothing. Start from examples/rubric.ini.")
    return settings


def _plain(section: str) -> str:
    return section.strip().lower()


def _unquoted(value: str) -> str:
    is_quoted = re.fullmatch(r"([\"']).*\1", value)
    return value[1:-1] if is_quoted else value


def _text_of(path: Path, content: bytes) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise UserError(f"{path}, line {line}: this is not UTF-8. Save it as that.") from None
