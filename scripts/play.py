"""Install what is needed and play:  python scripts/play.py [GAME | menu] [flags]"""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 6):  # noqa: UP036 - these could not even read bootstrap.py
        sys.exit("Gumdrop Gatherer needs Python 3.10 or newer. Try: python3 scripts/play.py")
    try:
        from bootstrap import run_here

        names_a_game = sys.argv[1:] and not sys.argv[1].startswith("-")
        run_here("requirements.txt", "gumdrop.games" if names_a_game else "gumdrop_gatherer")
    except KeyboardInterrupt:
        sys.exit(130)
