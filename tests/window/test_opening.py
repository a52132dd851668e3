"""What happens between starting a game and its first click."""

import os
import sys

from gumdrop.core import theme
from gumdrop_gatherer import GUMDROP_GATHERER as KIND
from tests.window.seeing import film, leave

FLAGS = ["--rows", 10, "--cols", 10, "--target", 1000]
WATCHING_IMPORTS = """
import sys, threading
threads = set()
def note(event, details):
    if event == "import":
        threads.add(threading.current_thread().name)
sys.addaudithook(note)
import gumdrop_gatherer, cs1graphics
gumdrop_gatherer.main()
print(threads, cs1graphics._Image is sys.modules["PIL.Image"])
"""


def test_every_import_is_real_and_on_the_main_thread(start):
    player = start(KIND, *FLAGS, command=[sys.executable, "-c", WATCHING_IMPORTS], env=os.environ)
    assert leave(player).splitlines()[-1] == "{'MainThread'} True"


def test_the_trial_shapes_never_show(start):
    first = film(start(KIND, *FLAGS, film=True))[0]
    assert {first[at : at + 3] for at in range(0, len(first), 4)} == {bytes(theme.BACKGROUND[::-1])}
