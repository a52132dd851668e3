"""Reads the file of --rubric. It is in INI form, as in examples/rubric.ini."""

import configparser
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from gumdrop.classroom.marks.columns import COLUMNS
from gumdrop.classroom.marks.rubric import Rubric
from gumdrop.errors import UserError
from gumdrop.marking.model.results import REQUIREMENTS
from gumdrop.marking.model.rules import (
    ASSIGNMENT,
    LARGEST_SMALLEST_REGION,
    LARGEST_TIER_START,
    Rules,
)
from gumdrop.marking.points import number_in

VERSION = 1
MOST_POINTS = 999_999

_SECTIONS = ["rubric", "points", "extra credit", "rules", "score tiers"]
_LINE_NAME = re.compile(r"[^\W\d_][\w '-]{0,39}")


@dataclass(frozen=True)
class _Setting:
    place: str  # the file and the line
    name: str
    value: str

    def error(self, cause: str) -> UserError:
        return UserError(f"{self.place}: {cause}")


def read(path: Path, content: bytes) -> Rubric:
    settings = _settings_in(path, content)
    _check_version(settings["rubric"])
    points: dict[str, float] = {}
    for setting in *settings["points"], *settings["extra credit"]:
        name = _line_name(setting)
        if name in points:
            raise setting.error(f"{name} already has its points.")
        points[name] = _points(setting)
    extra_credit = frozenset(map(_line_name, settings["extra credit"]))
    rules = Rules(_tiers(settings["score tiers"]), _smallest_region(settings["rules"]))
    rubric = Rubric(extra_credit=extra_credit, rules=rules, file=str(path)).with_points(points)
    if not rubric.out_of:
        raise [*settings["points"], *settings["extra credit"]][-1].error("no points are left.")
    return rubric


def _settings_in(path: Path, content: bytes) -> dict[str, list[_Setting]]:
    """Return each section's settings, with the lines that they are on."""
    parser = configparser.ConfigParser(
        inline_comment_prefixes=("#", ";"), interpolation=None, default_section=""
    )
    places: dict[tuple[str, str | None], str] = {}

    def numbered_lines() -> Iterator[str]:
        """The parser keeps no line numbers, so note what each line adds to it."""
        for number, line in enumerate(_text_of(path, content).splitlines(), start=1):
            yield " ".join(line.split())  # an indent would make it part of the line above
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

    settings: dict[str, list[_Setting]] = {section: [] for section in _SECTIONS}
    for section in parser.sections():
        if section.strip().lower() not in settings:
            known = ", ".join(f"[{each}]" for each in _SECTIONS)
            raise UserError(f"{places[section, None]}: [{section}] is none of {known}.")
        for name, value in parser.items(section):
            setting = _Setting(places[section, name], name, value.strip("\"'"))
            settings[section.strip().lower()].append(setting)
    if not any(settings.values()):
        raise UserError(f"{path} sets nothing. Start from examples/rubric.ini.")
    return settings


def _text_of(path: Path, content: bytes) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise UserError(f"{path}, line {line}: this is not UTF-8. Save it as that.") from None


def _check_version(settings: list[_Setting]) -> None:
    for setting in settings:
        if setting.name != "version":
            raise setting.error(f'[rubric] holds only the version, not "{setting.name}".')
        if number_in(setting.value) != VERSION:
            raise setting.error(f"this gumdrop-grade reads only version {VERSION}.")


def _line_name(setting: _Setting) -> str:
    name = setting.name.replace("_", " ")
    if name.upper() in REQUIREMENTS:
        return name.upper()
    if re.fullmatch(r"r ?\d+", name):
        raise setting.error(f"there is no {name.upper()}. The requirements are R1 to R8.")
    if name in COLUMNS:
        raise setting.error(f'marks.csv has its own column "{name}". Choose another name.')
    if name in ("smallest region", "version"):
        raise setting.error(f'"{name}" belongs in another section.')
    if not _LINE_NAME.fullmatch(name):
        raise setting.error("name a line with up to 40 letters, digits and spaces, a letter first.")
    return name


def _points(setting: _Setting) -> float:
    points = number_in(setting.value)
    is_in_hundredths = not re.search(r"[.,]\d{3}", setting.value)  # 1,000 could be read two ways
    if points is None or not 0 <= points <= MOST_POINTS or not is_in_hundredths:
        raise setting.error(f'"{setting.value}" is no number of points, such as 10 or 7.5.')
    return points


def _whole(setting: _Setting, text: str, what: str, lowest: int, highest: int) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text) or not lowest <= int(text) <= highest:
        raise setting.error(f'{what} is a whole number from {lowest} to {highest}, not "{text}".')
    return int(text)


def _smallest_region(settings: list[_Setting]) -> int:
    smallest = ASSIGNMENT.smallest_region
    for each in settings:
        if each.name.replace("_", " ") != "smallest region":
            raise each.error(f'[rules] holds only "smallest region", not "{each.name}".')
        smallest = _whole(each, each.value, "the smallest region", 2, LARGEST_SMALLEST_REGION)
    return smallest


def _tiers(settings: list[_Setting]) -> tuple[tuple[int, int], ...]:
    rates = {}
    for each in settings:
        size = _whole(each, each.name, "the size at which a tier starts", 1, LARGEST_TIER_START)
        rates[size] = _whole(each, each.value, "what a gumdrop earns", 1, MOST_POINTS)
    if settings and 1 not in rates:
        raise settings[0].error("the first tier starts at 1, as in 1 = 10.")
    return tuple(sorted(rates.items())) or ASSIGNMENT.tiers
