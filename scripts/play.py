"""Install what is needed and play:  python scripts/play.py [GAME | menu] [flags]"""

import sys

if __name__ == "__main__":
    try:
        from bootstrap import run_here

        names_a_game = sys.argv[1:] and not sys.argv[1].startswith("-")
        run_here("requirements.txt", "gumdrop.games" if names_a_game else "gumdrop_gatherer")
    except KeyboardInterrupt:
        sys.exit(130)
