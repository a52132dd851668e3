"""Writes a class's rubric as a file for next term, with the prices and comments that it has now."""

from collections.abc import Mapping

from gumdrop.classroom.marks.lateness import LatePolicy, in_words
from gumdrop.classroom.marks.rubric import Rubric
from gumdrop.classroom.marks.rubric_file import VERSION
from gumdrop.marking.points import figure


def to_bytes(rubric: Rubric) -> bytes:
    points = {line: figure(worth) for line, worth in rubric.points.items()}
    sections = {
        "rubric": {"version": str(VERSION)},
        "points": {line: each for line, each in points.items() if line not in rubric.extra_credit},
        "extra credit": {
            line: each for line, each in points.items() if line in rubric.extra_credit
        },
        "rules": {"smallest region": str(rubric.rules.smallest_region)},
        "score tiers": {str(size): str(rate) for size, rate in rubric.rules.tiers},
        "late": _late(rubric.late) if rubric.late else {},
        "gradescope": {part: when.words for part, when in vars(rubric.timing).items()},
    }
    prices = [
        price
        for name, price in rubric.prices.items()
        if price.cost or price.comment or not rubric.line_of(name)
    ]
    for number, price in enumerate(prices, start=1):
        # --points may have left less at stake than the rubric's own price.
        cost = price.cost if "%" in price.cost else figure(rubric.cost_of(price.name))
        sections[f"mistake {number}"] = {
            "name": price.name,
            "price": cost if price.cost else "",
            "comment": price.comment,
        }
    blocks = [_section(name, settings) for name, settings in sections.items() if settings]
    return "\n".join(blocks).encode("utf-8")


def _late(policy: LatePolicy) -> dict[str, str]:
    """Whether Canvas deducts is a setting of one term's course, so it is asked again."""
    return {
        "grace": in_words(policy.grace),
        "per day": f"{figure(policy.per_day)}%",
        "most": f"{figure(policy.most)}%",
    }


def _section(name: str, settings: Mapping[str, str]) -> str:
    lines = [f"{setting} = {_quoted(value)}\n" for setting, value in settings.items() if value]
    return f"[{name}]\n{''.join(lines)}"


def _quoted(value: str) -> str:
    """The reader takes one pair of quotes off."""
    return f'"{value}"' if value[0] in "\"'" else value
