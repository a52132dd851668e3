from tests.marking.grade.conftest import command, course

__all__ = ["command", "course"]
