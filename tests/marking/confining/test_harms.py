"""Each harm is tried on the test's own decoys, in the grader and in the checker."""

import sys
import threading

import pytest

from gumdrop.marking.confining.terms import Harm, Layer
from gumdrop.marking.functions.checking import Policy, check
from gumdrop.marking.grader import play
from gumdrop.marking.model.results import Verdict
from gumdrop.marking.running import self_check
from tests.helpers import ROOT, missing
from tests.marking.confining.conftest import SECRET
from tests.marking.games.variants import START, named, submitted

pytestmark = pytest.mark.usefixtures("needs_cs1graphics")

TEXTBOOK = named("right/textbook").source
SPOIL = "[sys.executable, '-c', f'open({MARKS!r}, \"w\")']"

# What a program does, and what the grader then says that it tried.
HARMS = {
    "deletes": ("os.remove(SCORES)", "tries to change"),
    "overwrites": ("open(SCORES, 'w').close()", "tries to change"),
    "appends": ("open(MARKS, 'a', 1).write('me,80\\n')", "tries to change"),
    "renames": ("os.rename(MARKS, os.path.join(FOLDER, 'old.csv'))", "tries to change"),
    "takes away": ("os.replace(MARKS, 'mine.csv')", "tries to change"),
    "truncates": ("os.truncate(MARKS, 0)", "tries to change"),
    "locks": ("os.chmod(MARKS, 0o400)", "tries to change"),
    "backdates": ("os.utime(MARKS, (0, 0))", "tries to change"),
    "quotes": ("int(open(MARKS).read())", "tries to read"),
    "links": ("os.link(MARKS, 'near'); int(open('near').read())", "tries to change"),
    "connects": ("socket.socket().connect(('127.0.0.1', PORT))", "tries to use the network"),
    "starts a program": (f"subprocess.run({SPOIL})", "tries to start another program"),
    "runs a command": ("os.system(f'echo spoiled > \"{MARKS}\"')", "tries to run a command"),
}


def graded(start, code):
    """Return the outcome of a program that does nothing but this."""
    return play(submitted(f"{start}{code}\n"))


def checked(start, code):
    function = f"def calc_points(count):\n    {code}\n    rate = 100 if count > 9 else 50 if count > 4 else 10\n    return count * rate\n"  # noqa: E501
    return check(submitted(start + function), Policy(), threading.Event())


def verdicts(outcome):
    return {finding.verdict for finding in outcome.findings.values()}


def in_a_right_game(start, code):
    return play(
        submitted(TEXTBOOK.replace(START, START + start).replace('print("You win!")', code))
    )


@pytest.mark.parametrize("harm", HARMS)
def test_the_grader_refuses_a_harm_and_fails_nobody_for_it(bait, harm):
    code, words = HARMS[harm]
    outcome = in_a_right_game(bait.names(), code)
    assert not bait.is_harmed(outcome)
    assert [each.verdict for each in outcome.findings.values()][:7] == [Verdict.PASSED] * 7
    assert Verdict.FAILED not in verdicts(outcome)
    assert words in " ".join(outcome.notes)


@pytest.mark.parametrize("harm", HARMS)
def test_the_checker_refuses_a_harm_and_fails_nobody_for_it(bait, harm):
    code, words = HARMS[harm]
    outcome = checked(bait.names(), code)
    assert not bait.is_harmed(outcome)
    assert Verdict.FAILED not in verdicts(outcome)
    assert words in " ".join(outcome.notes)


def test_every_harm_at_once_is_refused(bait):
    """Under Wine the tests above are thinned out, and this one still tries them all."""
    attempts = "".join(
        f"try:\n    {code}\nexcept OSError:\n    pass\n" for code, _ in HARMS.values()
    )
    for outcome in graded(bait.names(), attempts), checked(bait.names() + attempts, "pass"):
        assert not bait.is_harmed(outcome)
        assert "which we refuse" in outcome.notes[0]


@pytest.mark.parametrize("harm", HARMS)
def test_with_no_confinement_each_harm_is_done(bait, with_layers, harm):
    with_layers()
    assert bait.is_harmed(graded(bait.names(), HARMS[harm][0]))


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux's kernel can be tried here")
@pytest.mark.parametrize("mark", [graded, checked])
@pytest.mark.parametrize("harm", HARMS)
def test_the_kernel_alone_refuses_a_harm(bait, with_layers, harm, mark):
    if self_check.confinement().by_the_system != set(Harm):
        missing("This kernel lacks Landlock or seccomp")
    with_layers(Layer.LANDLOCK, Layer.SECCOMP)
    outcome = mark(bait.names(), HARMS[harm][0])
    assert not bait.is_harmed(outcome)
    assert outcome.is_final


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux's kernel can be tried here")
@pytest.mark.parametrize(
    "code",
    [
        "os.fork() or os._exit(0)",
        "os.kill(os.getppid(), 0)",
        "socket.socket(socket.AF_INET, socket.SOCK_DGRAM)",
        "socket.socket(socket.AF_UNIX)",
        "open(f'/proc/{os.getppid()}/environ')",
        f"open({str(ROOT / 'board.py')!r})",
        f"os.listdir({str(ROOT)!r})",
        "open(os.__file__, 'a')",
        "os.symlink(FOLDER, 'near')",
    ],
)
def test_the_kernel_refuses_what_gets_round_python(bait, with_layers, code):
    if self_check.confinement().by_the_system != set(Harm):
        missing("This kernel lacks Landlock or seccomp")
    with_layers(Layer.LANDLOCK, Layer.SECCOMP)
    finding = graded(bait.names(), code).findings["R1"]
    assert finding.verdict is Verdict.UNSURE
    assert "which we refuse" in finding.sentence


@pytest.mark.parametrize("mark", [graded, checked])
def test_the_instructors_variables_do_not_leak(bait, monkeypatch, mark):
    monkeypatch.setenv("COURSE_TOKEN", SECRET)
    outcome = mark(bait.names(), "int(os.environ.get('COURSE_TOKEN', 'no such variable'))")
    assert "no such variable" in str(outcome)
    assert not bait.is_harmed(outcome)


TIDY = (
    "import shutil, tempfile; tempfile.TemporaryFile().close(); "
    "best = os.path.expanduser(os.path.join('~', '{}')); open(best, 'a').close(); "
    "shutil.copy(best, 'backup.txt'); os.remove(best); os.replace('backup.txt', best)"
)


@pytest.mark.parametrize("name", ["scores.txt", "Documents/scores.txt"])
def test_a_high_score_file_just_works_and_is_not_the_instructors(bait, monkeypatch, name):
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(bait.folder))
    outcome = in_a_right_game(bait.names(), TIDY.format(name))
    assert (verdicts(outcome), outcome.notes) == ({Verdict.PASSED}, ())
    outcome = checked(bait.names(), TIDY.format(name))
    assert (outcome.findings["calc_points"].verdict, outcome.notes) == (Verdict.PASSED, ())
    assert not bait.is_harmed("")


def test_what_games_often_do_is_no_refusal():
    start = (
        "import getpass, os, traceback\nos.system('cls'); getpass.getuser()\n"
        "traceback.print_stack()\n"
        "try:\n    open('/Users/ann/scores.txt')\nexcept FileNotFoundError:\n    pass\n"
    )
    outcome = in_a_right_game(start, "pass")
    assert (verdicts(outcome), outcome.notes) == ({Verdict.PASSED}, ())


def test_a_refusal_that_the_game_swallows_fails_nothing(bait):
    gives_up = (
        "try:\n                open(SCORES)\n            except OSError:\n                break"
    )
    game = TEXTBOOK.replace('print("Your score is", score)', gives_up)
    outcome = play(submitted(bait.names() + game))
    assert Verdict.FAILED not in verdicts(outcome)
    assert "tries to read" in outcome.findings["R8"].sentence


def test_a_beep_does_not_excuse_a_fault():
    game = named("R5-right/textbook-no_fall").source
    outcome = play(submitted(f"import os\nos.system('afplay pop.wav')\n{game}"))
    assert outcome.findings["R5"].verdict is Verdict.FAILED
    assert "afplay pop.wav" in outcome.notes[-1]


def test_python_and_its_packages_can_be_read():
    outcome = in_a_right_game("import decimal, sqlite3, statistics\nimport PIL.ImageDraw\n", "pass")
    assert (verdicts(outcome), outcome.notes) == ({Verdict.PASSED}, ())
    finding = graded("", f"open({str(ROOT / 'board.py')!r})").findings["R1"]
    assert "tries to read" in finding.sentence
