"""Numbers as words in a message."""


def counted(number: int, noun: str) -> str:
    """Put a number before a noun.

    >>> counted(1, "click"), counted(1200, "point")
    ('1 click', '1,200 points')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
