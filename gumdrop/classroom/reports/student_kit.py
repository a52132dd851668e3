"""Builds the zip that a course hands out: all the help, and none of the answer."""

import dataclasses
import json
import re
import zipfile
from collections.abc import Mapping
from pathlib import Path

import markdown
from markupsafe import Markup

from gumdrop.classroom.marks.lateness import in_words
from gumdrop.classroom.marks.rubric import Rubric
from gumdrop.classroom.reports import archives, pages, saved_rubric
from gumdrop.errors import UserError
from gumdrop.marking.confining.terms import OUR_PACKAGE
from gumdrop.marking.model.rules import ASSIGNMENT, Rules
from gumdrop.marking.running.libraries import OUR_WRAPPER

FOLDER = "gumdrop-kit"

_PROJECT = OUR_PACKAGE.parent
_GUIDE = _PROJECT / "docs" / "learning.md"
_PARTS = [
    "__init__.py", "console.py", "errors.py", "start_up.py",
    "marking/**/*.py", "student/*.py",
    "classroom/__init__.py", "classroom/marks/*.py",
    "classroom/reports/__init__.py", "classroom/reports/text.py",
    "window/__init__.py", "window/tk_layer/__init__.py", "window/tk_layer/own_program.py",
]  # fmt: skip

_COMMANDS = {
    "new": "Makes your file",
    "play": "Runs your game, with help if it goes wrong",
    "check": "Says what works in your game, and what to do next",
}
_LAUNCHER = '''\
"""{job}.

Press F5 in IDLE or Thonny, or type in a terminal:  python {command}.py
There is nothing to change in this file.
"""

import os
import sys

here = os.path.dirname(os.path.abspath(__file__))
support = os.path.join(here, "support")
if not os.path.isdir(support):
    print("The folder support is not beside this file. Unzip the whole kit, and work in there.")
    sys.exit(1)
sys.path[:] = [support] + [each for each in sys.path if os.path.abspath(each) != here]

from gumdrop.student import in_a_kit

status = in_a_kit.{command}()
if sys.stdout is sys.__stdout__:  # Thonny would show any exit in red
    sys.exit(status)
'''

# Only the packaged copy insists on Pillow, which it needs for saving pictures alone.
_INSISTS_ON_PILLOW = re.compile(
    rb"    raise ImportError\('cs1graphics requires that PIL be installed'\)(\r?\n)"
    rb"_pilAvailable = True"
)
_DOES_WITHOUT_PILLOW = (
    rb"    _pilAvailable = False  # Changed for Gumdrop Gatherer's kit: Pillow is optional.\1"
    rb"else:\1    _pilAvailable = True"
)


def build(rubric: Rubric, library: Path | None, seconds: float) -> bytes:
    if not _GUIDE.is_file():
        raise UserError(
            "An installed gumdrop-grade has no guide or examples to put in a kit. "
            "In the project's folder, run: python scripts/grade.py --make-kit kit.zip"
        )
    libraries = _libraries(library)
    files = {
        "handout.html": pages.render("kit/handout.html", rubric=rubric, in_words=in_words),
        "guide.html": pages.render("kit/guide.html", guide=_guide(rubric.rules, libraries)),
        **{
            f"{command}.py": _LAUNCHER.format(command=command, job=job).encode()
            for command, job in _COMMANDS.items()
        },
        "test_my_game.py": _tests(rubric.rules).encode(),
        "tic_tac_toe.py": _example("tic_tac_toe.py").encode(),
        **libraries,
    }
    support = {
        # The check plays on these copies, which a student is unlikely to change.
        **libraries,
        "outline.py": _outline(rubric.rules).encode(),
        "rubric.ini": saved_rubric.to_bytes(dataclasses.replace(rubric, prices={})),
        "settings.json": json.dumps({"timeout": seconds}).encode(),
        **archives.our_source(_PARTS),
    }
    files |= {f"support/{name}": content for name, content in support.items()}
    return archives.zipped({f"{FOLDER}/{name}": content for name, content in files.items()})


def is_a_kit(path: Path) -> bool:
    """Any other zip may be the only copy of a class's work."""
    if not zipfile.is_zipfile(path):
        return False
    with zipfile.ZipFile(path) as archive:
        return f"{FOLDER}/handout.html" in archive.namelist()


def _libraries(folder: Path | None) -> dict[str, bytes]:
    found = archives.graphics_libraries(folder)
    cs1graphics = found.get("cs1graphics.py") or found["cs1graphics/__init__.py"]
    return {
        "simplegraphics.py": found.get("simplegraphics.py") or OUR_WRAPPER.read_bytes(),
        "cs1graphics.py": _INSISTS_ON_PILLOW.sub(_DOES_WITHOUT_PILLOW, cs1graphics),
    }


def _guide(rules: Rules, libraries: Mapping[str, bytes]) -> Markup:
    """Comments in the page mark what is only for this project, and what is only for a kit."""
    text = _GUIDE.read_text("utf-8")
    text = re.sub(r"(?s)<!-- not in the kit -->.*?<!-- end -->", "", text)
    text = re.sub(r"(?s)<!-- in the kit\n(.*?)-->", r"\1", text)
    text = re.sub(r"\[([^]]*)\]\([^)]*\)", r"\1", text)  # the kit has none of the linked pages
    text = re.sub(r"(?m)^(python \S+) game_lovelace_ada\.py$", r"\1", text)
    if b"def set_auto_refresh" in libraries["simplegraphics.py"]:
        text = re.sub(r"(?s)If your course's copy.*?\n\n", "\n\n", text)
    if rules.smallest_region == ASSIGNMENT.smallest_region:
        text = re.sub(r"(?s)If your course removes only.*?\n\n", "", text)
    ours = f"**In your course, only a region of {rules.smallest_region} or more goes.** So"
    text = text.replace("If your course removes only larger regions,", ours)
    text = text.replace("scripts/", "").replace("examples/", "")
    text = text.replace("play.py tic_tac_toe.py", "tic_tac_toe.py")  # F5 can name no second file
    return Markup(markdown.markdown(text, extensions=["fenced_code", "tables"]))


def _example(name: str) -> str:
    return (_PROJECT / "examples" / name).read_text("utf-8")


def _outline(rules: Rules) -> str:
    text = _example("outline.py")
    if rules.tiers != ASSIGNMENT.tiers:
        (_, lowest), *higher = rules.tiers
        lines = [f"Return a region's points: {lowest} a gumdrop.", ""]
        lines += [f"From {size} gumdrops up, each earns {rate}." for size, rate in higher]
        lines += [f"calc_points({size}) is {rules.points_for(size)}." for size in _sizes(rules)]
        docstring = "\n".join(f"    {line}".rstrip() for line in lines).lstrip()
        text = re.sub(r"(?s)Return a region's points.*?(?=\n    \"\"\")", docstring, text)
    if rules.smallest_region != ASSIGNMENT.smallest_region:
        larger = f"is in a region of {rules.smallest_region} or more"
        text = text.replace("touches another of its colour", larger)
        text = text.replace("has an identical neighbour", larger)
    return text


def _tests(rules: Rules) -> str:
    asserts = "".join(
        f"    assert game.calc_points({size}) == {rules.points_for(size)}\n"
        for size in _sizes(rules)
    )
    return re.sub(r"(    assert game\.calc_points.*\n)+", asserts, _example("test_my_game.py"))


def _sizes(rules: Rules) -> list[int]:
    """Return the smallest region, and those on each side of a tier's start."""
    edges = {size for start, _ in rules.tiers for size in (start - 1, start)}
    return [rules.smallest_region, *sorted(size for size in edges if size > rules.smallest_region)]
