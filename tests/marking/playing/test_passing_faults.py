"""A fault of the system's is tried again, and is never taken for a closed output."""

import errno
import threading
from unittest.mock import Mock

import pytest

from gumdrop.console import run_command
from gumdrop.marking.running.worker import again_if_lost


def windows_error():
    error = OSError(errno.EINVAL, "Internal error")
    error.winerror = 1359
    return error


def test_a_worker_that_fails_once_to_start_is_started_again():
    attempt = Mock(side_effect=[windows_error(), "played"])
    assert again_if_lost(attempt, threading.Event()) == "played"


def test_a_second_failure_does_not_end_the_command_in_silence():
    attempt = Mock(side_effect=windows_error())
    with pytest.raises(OSError, match="Internal error"):
        run_command(lambda: again_if_lost(attempt, threading.Event()))
    assert attempt.call_count == 2
