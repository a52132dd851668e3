"""Run the benchmarks, all or by name:  python -m bench [NAME ...]"""

import argparse
import os
import tempfile
from contextlib import closing

from bench import checker, daily, grader, marking, review, rules, windows, wrapper
from bench.desktop import Desktop

BENCHMARKS = {
    "clicks": windows.clicks,
    "frames": windows.frames,
    "launch": windows.launch,
    "opening": windows.opening,
    "daily": daily.daily,
    "resize": windows.resize,
    "deals": rules.deals,
    "moves": rules.long_game,
    "lookahead": rules.looking_ahead,
    "huge": windows.huge,
    "memory": windows.memory,
    "wrapper": wrapper.wrapper,
    "checker": checker.checker,
    "grader": grader.grader,
    "novices": grader.novices,
    "slips": grader.one_token_slips,
    "review": review.review,
    "keys": marking.keys,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    names = parser.parse_args().names or list(BENCHMARKS)
    if unknown := set(names) - set(BENCHMARKS):
        parser.error(f"there is no benchmark called {unknown.pop()}")
    with tempfile.TemporaryDirectory() as folder, closing(Desktop()) as desktop:
        os.environ["GUMDROP_DATA_DIR"] = folder
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # players' Pythons keep their bytecode
        for name in names:
            for label, figure in BENCHMARKS[name](desktop):
                print(f"{label:44} {figure}", flush=True)


if __name__ == "__main__":
    main()
