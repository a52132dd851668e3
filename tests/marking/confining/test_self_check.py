"""Each run finds out what is in force, says just that, and leaves out a layer that does harm."""

import re
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from gumdrop.check.command import run as run_the_checker
from gumdrop.marking.confining import macos, places
from gumdrop.marking.confining.terms import Harm, Layer, Terms
from gumdrop.marking.grader import play
from gumdrop.marking.model.results import Verdict
from gumdrop.marking.running import process, self_check
from gumdrop.marking.wording.confinement import in_force
from tests.helpers import ROOT
from tests.marking.games.variants import named, submitted
from tests.marking.intake.downloads import caller

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It is about Linux's kernel")
FILES = {Harm.READING, Harm.WRITING}


def test_every_harm_but_memory_is_refused_on_every_system():
    found = self_check.confinement()
    assert found.by_the_system | found.by_python_alone >= set(Harm) - {Harm.MEMORY}


def test_a_run_says_what_is_in_force_in_one_line(capsys):
    _, printed = caller(run_the_checker, capsys)(ROOT / "board.py")
    assert printed.splitlines()[0] == in_force(self_check.confinement())
    assert printed.count("confined") == 1


@on_linux
def test_a_kernel_with_no_landlock_is_not_said_to_guard_files(monkeypatch):
    monkeypatch.setitem(self_check._OF_EACH_SYSTEM, "linux", (Layer.SECCOMP,))
    found = self_check.check(has_display=False)
    assert found.by_python_alone == FILES
    assert in_force(found) == (
        "Students' code is confined: the system refuses the network and other programs; only "
        "Python refuses reading other files and changing them, which deliberate code can get "
        "round; 512 MB of memory."
    )


def test_no_limit_on_memory_is_said():
    found = replace(self_check.confinement(), by_the_system=frozenset())
    assert in_force(found).endswith("memory is not limited.")


@on_linux
@pytest.mark.parametrize("broken", [Layer.SANDBOX_EXEC, Layer.LANDLOCK])
def test_a_layer_that_will_not_work_costs_no_mark(monkeypatch, broken, needs_cs1graphics):
    """There is no sandbox-exec here, and Landlock is made to forget where Python is."""
    monkeypatch.setitem(self_check._OF_EACH_SYSTEM, "linux", (broken, Layer.SECCOMP))
    forgetful = (
        "from gumdrop.marking.confining import linux\n"
        "linux.places = type('Places', (), dict(readable=lambda terms: []))\nimport {0}"
    )
    monkeypatch.setattr(process, "_START", process._START.replace("import {0}", forgetful))
    found = self_check.check(has_display=False)
    assert (broken in found.layers, Layer.SECCOMP in found.layers) == (False, True)
    monkeypatch.setattr(self_check, "_checked_once", lambda: found)
    outcome = play(submitted(named("right/textbook").source))
    assert {each.verdict for each in outcome.findings.values()} == {Verdict.PASSED}


def test_the_clone_is_never_granted_even_with_python_installed_round_it(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "base_prefix", str(ROOT.parent))
    monkeypatch.setattr(sys, "prefix", str(ROOT))
    readable = places.readable(Terms(tmp_path, frozenset(), has_display=True))
    assert places.is_within(re.__file__, readable)
    for name in "board.py", "graded/marks.csv":
        assert not places.is_within(str(ROOT / name), readable)


def test_no_path_is_written_into_the_macos_profile(tmp_path):
    home = tmp_path / "x) (allow default"
    command = macos.sandboxed(["python"], Terms(home, frozenset()))
    profile = command[command.index("-p") + 1]
    given = dict(word.split("=", 1) for word in command[2 : command.index("-p") : 2])
    assert "(deny default)" in profile
    assert "allow default" not in profile
    assert set(re.findall(r'\(param "(\w+)"\)', profile)) == set(given)
    assert given["HOME"] == str(home)


@on_linux
@pytest.mark.parametrize(
    ("machine", "header"),
    [("x86_64", "x86_64-linux-gnu/asm/unistd_64.h"), ("aarch64", "asm-generic/unistd.h")],
)
def test_system_calls_have_the_numbers_in_the_kernels_headers(machine, header):
    from gumdrop.marking.confining import seccomp

    path = Path("/usr/include", header)
    if not path.is_file():
        pytest.skip("These headers are on x86-64, in linux-libc-dev")
    numbers = dict(re.findall(r"#define __NR(?:3264)?_(\w+)\s+(\d+)", path.read_text()))
    for name, ours in (seccomp.REFUSED | seccomp.IGNORED | seccomp.BY_THEIR_ARGUMENTS).items():
        assert str(getattr(ours, machine)) == numbers.get(name, "None"), name
