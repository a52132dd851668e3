"""Install what is needed and play.

python scripts/play.py [GAME | menu] [flags]    one of our games
python scripts/play.py FILE.py                  a program of your own
python scripts/play.py new "First Last"         make your file for the assignment
"""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 6):  # noqa: UP036 - these could not even read bootstrap.py
        sys.exit("Gumdrop Gatherer needs Python 3.10 or newer. Try: python3 scripts/play.py")
    try:
        import bootstrap

        bootstrap.need_a_new_python()
        first = sys.argv[1] if sys.argv[1:] else "--"
        if first.startswith("-"):
            bootstrap.run_here("requirements-run.txt", "gumdrop_gatherer")
        elif first == "new":
            course = bootstrap.course(needs_packages=False)
            from gumdrop.student import new_file

            sys.exit(new_file.main(sys.argv[2:], course))
        elif "." in first or first.startswith("game_"):
            course = bootstrap.course(needs_packages=True)
            from gumdrop.student import playing

            sys.exit(playing.main(sys.argv[1:], course))
        else:
            bootstrap.run_here("requirements-run.txt", "gumdrop.games")
    except KeyboardInterrupt:
        sys.exit(130)
