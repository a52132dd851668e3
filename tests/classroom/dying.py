"""gumdrop-grade on a made-up class, killed outright just before its Nth write.

python -m tests.classroom.dying N [flags]
"""

import os
import sqlite3
import sys
from itertools import count
from pathlib import Path

from gumdrop.classroom.record import results
from gumdrop.grade.command import run
from gumdrop.marking import commands
from tests.classroom.classes import as_told

KILLED = 99


def main(fatal, *words):
    writes = count(1)

    def maybe_die():
        if next(writes) == int(fatal):
            os._exit(KILLED)  # nothing is flushed, rolled back or tidied

    def guarded(write):
        return lambda *arguments: (maybe_die(), write(*arguments))[1]

    class Connection(sqlite3.Connection):
        def commit(self):
            if self.total_changes and self.in_transaction:
                maybe_die()
            super().commit()

    def connect(*arguments, **more):
        connection = real_connect(*arguments, **more, factory=Connection)
        connection.execute("PRAGMA cache_size = 1")  # so that half a transaction reaches the disk
        return connection

    real_connect, sqlite3.connect = sqlite3.connect, connect
    os.replace, Path.write_bytes = guarded(os.replace), guarded(Path.write_bytes)
    results.play, commands.say_what_is_in_force = as_told, lambda: None  # no game is started
    return run(words)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
