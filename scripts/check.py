"""Say what works in your own game, and what to do next:  python scripts/check.py [FILE.py]"""

import sys

import bootstrap

if __name__ == "__main__":
    course = bootstrap.course(needs_packages=True)
    from gumdrop.student import self_check

    sys.exit(self_check.main(sys.argv[1:], course))
