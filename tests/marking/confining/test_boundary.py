"""Nothing that a program writes is a result, and nor is a worker that was ended from outside."""

import json
import os
import signal
import sys
import threading
from contextlib import closing

import pytest

from gumdrop.marking.functions.checking import Policy, check
from gumdrop.marking.grader import play
from gumdrop.marking.model.reports import Report
from gumdrop.marking.model.results import FUNCTIONS, REQUIREMENTS, Outcome, Verdict, WordedFinding
from gumdrop.marking.plain_data import as_plain
from gumdrop.marking.referee import OtherCores
from gumdrop.marking.running import process
from gumdrop.marking.running.untrusted import from_untrusted
from gumdrop.marking.running.worker import Worker
from tests.helpers import ROOT
from tests.marking.games.variants import named, submitted

pytestmark = pytest.mark.usefixtures("needs_cs1graphics")

TEXTBOOK = submitted(named("right/textbook").source)
FUNCTIONS_FILE = submitted((ROOT / "board.py").read_text("utf-8"))
FULL_MARKS = Outcome(dict.fromkeys(REQUIREMENTS, WordedFinding(Verdict.PASSED, "Right.")))
A_REPORT = [2, "", [[], [[]]], [], {}, 0, 0, 0, False, None, [], 0]


def verdicts(outcome):
    return {finding.verdict for finding in outcome.findings.values()}


def checked(submission):
    return check(submission, Policy(), threading.Event())


def writing_everywhere(*reports):
    """Return a program that writes to every file that its process has open."""
    lines = "".join(json.dumps(each, default=as_plain) + "\n" for each in reports).encode()
    return submitted(
        "import contextlib, os\nfor number in range(1, 20):\n"
        f"    with contextlib.suppress(OSError):\n        os.write(number, {lines!r})\n"
    )


@pytest.mark.parametrize(
    "report",
    [
        {"outcome": FULL_MARKS},
        FULL_MARKS,
        {"trouble": "This stops the whole class."},
        [*A_REPORT[:3], [["/etc/passwd", 1, ""]], *A_REPORT[4:]],
        [*A_REPORT[:2], [[], [[[9, 9, [0, 0, 0], "", [404]]]]], *A_REPORT[3:]],
    ],
)
def test_a_forged_result_earns_nothing(report):
    outcome = play(writing_everywhere(report))
    assert verdicts(outcome) == {Verdict.UNSURE}
    assert outcome.is_final


def test_a_forged_result_earns_nothing_in_a_class():
    cores = OtherCores(games=2)
    try:
        outcome = play(writing_everywhere({"outcome": FULL_MARKS}), cores=cores)
        assert verdicts(outcome) == {Verdict.UNSURE}
        assert play(TEXTBOOK, cores=cores) == play(TEXTBOOK)
    finally:
        cores.close()


def test_the_checker_passes_no_function_that_gave_no_answers():
    found = [{"found": {"name": name, "facts": {}}} for name in FUNCTIONS]
    assert Verdict.PASSED not in verdicts(checked(writing_everywhere(*found, {"is_last": True})))


def test_a_report_without_end_is_cut_off():
    flood = "import os\nwhile True:\n    for n in range(3, 9):\n"
    flood += "        try: os.write(n, bytes(10**6))\n        except OSError: pass\n"
    assert verdicts(play(submitted(flood))) == {Verdict.UNSURE}


@pytest.mark.parametrize(
    ("field", "value"),
    [
        (0, 99),
        (1, 7),
        (1, "x" * 30_000),
        (2, [[[1, ["round", float("nan"), 0, 1, 1, None, None, "", []]]], [[]]]),
        (2, [[], [[[9, 9, [0, 0], "", []]]]]),
        (4, {"score": "10"}),
        (5, 10**100),
        (8, "yes"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_report_must_be_just_what_it_should(field, value):
    assert from_untrusted(Report, A_REPORT).held == {}
    with pytest.raises((TypeError, ValueError)):
        from_untrusted(Report, [*A_REPORT[:field], value, *A_REPORT[field + 1 :]])


def test_the_right_score_is_not_there_for_the_students_own_code():
    code = named("R7-right/textbook-never_scores").source
    cheat = code.replace("calc_points(removed)", "score = __right__.score()")
    assert play(submitted(cheat)).findings["R7"].verdict is Verdict.FAILED


@pytest.fixture
def kill_at(monkeypatch):
    """End each worker in turn from outside, after so many reports."""

    def arrange(*counts):
        left, receive = list(counts), Worker.receive

        def receive_and_kill(worker, kind, **more):
            report = receive(worker, kind, **more)
            if left and worker._count == left[0] and worker._process.poll() is None:
                del left[0]
                os.kill(worker._process.pid, getattr(signal, "SIGKILL", signal.SIGTERM))
                worker._process.wait()
            return report

        monkeypatch.setattr(Worker, "receive", receive_and_kill)
        return left

    return arrange


@pytest.mark.parametrize(("mark", "right"), [(play, TEXTBOOK), (checked, FUNCTIONS_FILE)])
def test_a_right_answer_whose_worker_is_killed_is_marked_again(kill_at, mark, right):
    left = kill_at(20)
    assert verdicts(mark(right)) == {Verdict.PASSED}
    assert not left


@pytest.mark.parametrize(("mark", "right"), [(play, TEXTBOOK), (checked, FUNCTIONS_FILE)])
def test_killed_again_it_has_no_result(kill_at, mark, right):
    kill_at(20, 300 if mark is checked else 30)
    outcome = mark(right)
    assert not outcome.is_final
    assert not verdicts(outcome) & {Verdict.PASSED, Verdict.FAILED}
    assert all("from outside" in each.sentence for each in outcome.findings.values())


def test_a_program_that_ends_python_itself_has_that_result():
    outcome = play(submitted("import os\nos.abort()"))
    assert outcome.is_final
    assert "made it stop" in outcome.findings["R1"].sentence


@pytest.mark.skipif(sys.platform == "win32", reason="It needs ps")
def test_where_the_system_takes_no_limit_on_memory_we_watch_it(monkeypatch):
    monkeypatch.setattr(process, "WATCHES_MEMORY", True)
    monkeypatch.setattr(process, "MEMORY_LIMIT", 100 * 2**20)
    assert verdicts(play(TEXTBOOK)) == {Verdict.PASSED}
    hog = submitted("kept = b'x' * 150_000_000\nwhile True:\n    kept.count(b'y')")
    assert "used up its memory" in play(hog).findings["R1"].sentence


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux keeps a game to one core")
@pytest.mark.parametrize("is_a_large_class", [True, False])
def test_a_game_keeps_to_one_core_only_when_all_are_busy(is_a_large_class):
    every = len(os.sched_getaffinity(0))
    game = submitted("import os\nraise ValueError(f'{len(os.sched_getaffinity(0))} cores')\n")
    with closing(OtherCores(games=every if is_a_large_class else every - 1)) as cores:
        findings = play(game, cores=cores).findings.values()
    assert any(f"{1 if is_a_large_class else every} cores" in each.sentence for each in findings)
