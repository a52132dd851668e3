"""Shares a class out among markers."""

from gumdrop.classroom.marks.marks import Mark


def is_in_part(mark: Mark, part: str | None) -> bool:
    """A part is such as "2/3". It goes by the student alone, so a late arrival moves nobody."""
    if part is None:
        return True
    number, count = map(int, part.split("/"))
    site_id = mark.entry.student_id
    student = int(site_id) if site_id.isdecimal() else int(mark.key, 16)
    return student % count == number % count
