"""Install what is needed and play:  python scripts/play.py [GAME] [flags]"""

import sys

from bootstrap import ROOT, run

if __name__ == "__main__":
    words = sys.argv[1:]
    names_a_game = words and not words[0].startswith("-")
    program = ["-m", "gumdrop.games"] if names_a_game else [str(ROOT / "gumdrop_gatherer.py")]
    run("requirements.txt", program + words)
