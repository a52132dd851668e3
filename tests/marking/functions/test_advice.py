import threading

from gumdrop.marking.functions.advice import with_advice
from gumdrop.marking.intake.finding import find_submissions
from gumdrop.marking.model.results import Verdict, WordedFinding
from gumdrop.marking.model.rules import ASSIGNMENT
from tests.marking.functions.samples import PLAIN, edited


def hint(path, name):
    finding, submission = (
        WordedFinding(Verdict.FAILED, "", function=name),
        find_submissions(path)[0],
    )
    return with_advice(finding, submission, ASSIGNMENT, threading.Event(), True).hint


def test_a_failed_function_gets_its_hint_under_the_students_own_name(hand_in):
    path = hand_in(edited("calc_points", "calcPoints", ">= 5", "> 5"))
    assert hint(path, "calcPoints").startswith("A threshold is off by one")
    assert hint(path, "gravity") == ""


def test_a_mistake_with_no_hint_gets_its_call_and_summary(hand_in):
    path = hand_in(edited("numreplaced * 50", "numreplaced * 55"))
    assert hint(path, "calc_points") == "calc_points(5): returns the wrong points."


def test_a_function_that_is_not_one_of_the_seven_gets_nothing(hand_in):
    assert hint(hand_in(PLAIN), "main") == ""
