"""Reads the file of --rubric. It is in INI form, as in examples/rubric.ini."""

import configparser
import dataclasses
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from gumdrop.classroom.marks.columns import COLUMNS
from gumdrop.classroom.marks.lateness import LatePolicy, seconds_in
from gumdrop.classroom.marks.prices import Price, one_line, tidied_cost
from gumdrop.classroom.marks.rubric import Rubric
from gumdrop.classroom.marks.rubric_syntax import A_MISTAKE, Setting, settings_in
from gumdrop.marking.model.results import REQUIREMENTS
from gumdrop.marking.model.rules import (
    ASSIGNMENT,
    LARGEST_SMALLEST_REGION,
    LARGEST_TIER_START,
    Rules,
)
from gumdrop.marking.output.gradescope import Timing, Visibility
from gumdrop.marking.points import number_in

VERSION = 2  # 1 had no [late], [gradescope] or [mistake]
MOST_POINTS = 999_999

_LINE_NAME = re.compile(r"[^\W\d_][\w '-]{0,39}")


def read(path: Path, content: bytes) -> Rubric:
    settings = settings_in(path, content)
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
    mistakes = [each for section, each in settings.items() if A_MISTAKE.fullmatch(section)]
    return dataclasses.replace(
        rubric,
        prices=_prices(mistakes, rubric),
        late=_late_policy(settings["late"]),
        timing=_timing(settings["gradescope"]),
    )


def _check_version(settings: list[Setting]) -> None:
    for setting in settings:
        if setting.name != "version":
            raise setting.error(f'[rubric] holds only the version, not "{setting.name}".')
        if number_in(setting.value) not in range(1, VERSION + 1):
            raise setting.error(f"this gumdrop-grade reads only versions up to {VERSION}.")


def _line_name(setting: Setting) -> str:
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


def _points(setting: Setting) -> float:
    points = number_in(setting.value)
    is_in_hundredths = not re.search(r"[.,]\d{3}", setting.value)  # 1,000 could be read two ways
    if points is None or not 0 <= points <= MOST_POINTS or not is_in_hundredths:
        raise setting.error(f'"{setting.value}" is no number of points, such as 10 or 7.5.')
    return points


def _whole(setting: Setting, text: str, what: str, lowest: int, highest: int) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text) or not lowest <= int(text) <= highest:
        raise setting.error(f'{what} is a whole number from {lowest} to {highest}, not "{text}".')
    return int(text)


def _smallest_region(settings: list[Setting]) -> int:
    smallest = ASSIGNMENT.smallest_region
    for each in settings:
        if each.name.replace("_", " ") != "smallest region":
            raise each.error(f'[rules] holds only "smallest region", not "{each.name}".')
        smallest = _whole(each, each.value, "the smallest region", 2, LARGEST_SMALLEST_REGION)
    return smallest


def _tiers(settings: list[Setting]) -> tuple[tuple[int, int], ...]:
    rates = {}
    for each in settings:
        size = _whole(each, each.name, "the size at which a tier starts", 1, LARGEST_TIER_START)
        rates[size] = _whole(each, each.value, "what a gumdrop earns", 1, MOST_POINTS)
    if settings and 1 not in rates:
        raise settings[0].error("the first tier starts at 1, as in 1 = 10.")
    return tuple(sorted(rates.items())) or ASSIGNMENT.tiers


def _by_name(settings: list[Setting], section: str, names: Sequence[str]) -> dict[str, Setting]:
    found: dict[str, Setting] = {}
    for each in settings:
        name = each.name.replace("_", " ")
        if name not in names:
            raise each.error(f'[{section}] holds {", ".join(names)}, and not "{each.name}".')
        if found.setdefault(name, each) is not each:
            raise each.error(f"{name} is given twice.")
    return found


def _prices(mistakes: list[list[Setting]], rubric: Rubric) -> dict[str, Price]:
    prices: dict[str, Price] = {}
    for settings in mistakes:
        given = _by_name(settings, "mistake", ["name", "price", "comment"])
        if "name" not in given:
            raise settings[0].error("this mistake needs a name, as in name = no comments.")
        name, cost = given["name"].read_by(rubric.tidied_name), ""
        if name in prices:
            raise given["name"].error(f'"{name}" is given twice.')
        if "price" in given:
            cost = given["price"].read_by(partial(tidied_cost, at_stake=rubric.at_stake(name)))
        comment = one_line(given["comment"].value) if "comment" in given else ""
        prices[name] = Price(name, cost, comment)
    return prices


def _late_policy(settings: list[Setting]) -> LatePolicy | None:
    given = _by_name(settings, "late", ["grace", "per day", "most", "canvas deducts"])
    if not given:
        return None
    if "per day" not in given:
        raise settings[0].error("[late] needs what a day costs, as in per day = 10%.")
    return LatePolicy(
        _length(given["grace"]) if "grace" in given else 0.0,
        _percent(given["per day"]),
        _percent(given["most"]) if "most" in given else 100.0,
        _yes_or_no(given["canvas deducts"]) if "canvas deducts" in given else None,
    )


def _length(setting: Setting) -> float:
    seconds = 0.0 if setting.value.lower() in ("0", "none") else seconds_in(setting.value)
    if seconds is None:
        raise setting.error(
            f'"{setting.value}" is no length of time, such as 15 minutes or 1 hour.'
        )
    return seconds


def _percent(setting: Setting) -> float:
    percent = number_in(setting.value[:-1]) if setting.value.endswith("%") else None
    if percent is None or abs(percent) > 100:
        raise setting.error(f'"{setting.value}" is no share of full marks, such as 10%.')
    return round(abs(percent), 2)


def _yes_or_no(setting: Setting) -> bool:
    answer = configparser.ConfigParser.BOOLEAN_STATES.get(setting.value.lower())
    if answer is None:
        raise setting.error(f'write yes or no, not "{setting.value}".')
    return answer


def _timing(settings: list[Setting]) -> Timing:
    choices = {each.words: each for each in Visibility}
    chosen = {}
    for part, setting in _by_name(settings, "gradescope", list(vars(Timing()))).items():
        if setting.value.lower() not in choices:
            raise setting.error(f'"{setting.value}" is none of these: {", ".join(choices)}.')
        chosen[part] = choices[setting.value.lower()]
    return Timing(**chosen)
