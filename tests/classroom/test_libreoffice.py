"""marks.csv goes through the real LibreOffice Calc, and comes back with only the edits in it."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.classroom.classes import FAILS_R4, RIGHT, UNSURE_R7, moodle
from tests.helpers import missing

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Debian's LibreOffice")

CLASS = moodle({"Zoë_1": UNSURE_R7, "李明_2": FAILS_R4, "007_3": FAILS_R4, "=Bo_4": RIGHT})
COMMENTS = {1: '- Très bien; "nice"\n很好', 2: "=1+1", 3: "007", 4: "Change me"}


@pytest.fixture(scope="module")
def convert(tmp_path_factory):
    if not shutil.which("soffice"):
        missing("LibreOffice is not installed: apt install libreoffice-calc")
    home = tmp_path_factory.mktemp("libreoffice")

    def run(*words):
        command = ["soffice", f"-env:UserInstallation={home.as_uri()}", "--headless", *words]
        environment = {**os.environ, "HOME": str(home)}
        subprocess.run(command, env=environment, check=True, capture_output=True, timeout=300)

    return run


# The separator, the quotation mark and the encoding, in LibreOffice's numbers.
@pytest.mark.parametrize("saved_as", ["44,34,76", "59,34,1"], ids=["utf-8", "semicolons, cp1252"])
def test_a_sheet_makes_the_round_trip(course, convert, saved_as):
    course.grade(CLASS)
    review = course.review()
    for number, comment in COMMENTS.items():
        review.tab(number).set("comment", comment)
    review.tab(1).set("R7", "7.5").set("adjust by", "-10%")
    review.tab(2).set("R4", "50%").set("adjust by", "-5")
    review.finish()

    # Special numbers are detected, so 50% becomes a number, and is saved as 50.00%.
    convert("--infilter=CSV:44,34,76,1,,1033,false,true", "--convert-to", "ods", course.marks)
    with zipfile.ZipFile("marks.ods") as opened, zipfile.ZipFile("edited.ods", "w") as edited:
        assert b"table:formula" not in opened.read("content.xml")
        for entry in opened.infolist():
            edited.writestr(entry, opened.read(entry).replace(b"Change me", b"Changed in Calc"))
    review.tab(3).set("R4", "passed")
    review.finish()
    convert("--convert-to", f"csv:Text - txt - csv (StarCalc):{saved_as}", "edited.ods")
    assert b"50.00%" in Path("edited.csv").read_bytes()
    shutil.copyfile("edited.csv", course.marks)

    out = course.run("--history")[1]
    from_the_sheet = [line.partition("in marks.csv  ")[2] for line in out.splitlines()]
    assert list(filter(None, from_the_sheet)) == ['=Bo (4): comment "Changed in Calc"']
    assert "not kept" not in out
    assert course.points() == {"Zoë": 69.5, "李明": 70, "007": 80, "=Bo": 80}
    comments = {int(each["id"]): each["comment"] for each in course.results().values()}
    assert comments == {**COMMENTS, 4: "Changed in Calc"}
