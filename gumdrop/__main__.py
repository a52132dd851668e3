"""Opens the menu of games:  python -m gumdrop"""

import sys

from gumdrop.app.launch import launch_menu
from gumdrop.bundled import GAMES

if __name__ == "__main__":
    sys.exit(launch_menu(GAMES))
