"""Points as people write them, to two decimals."""

import re
import unicodedata

HUNDREDTH = 0.01


def figure(points: float) -> str:
    """Return points as text.

    >>> figure(80.0), figure(200 / 3)
    ('80', '66.67')
    """
    return f"{points:.2f}".rstrip("0").rstrip(".")


def signed(points: float) -> str:
    """Return what is added or taken off.

    >>> signed(2.5), signed(-8), signed(-0.0)
    ('+2.5', '-8', '0')
    """
    return f"{'+' if points > 0 else ''}{figure(points or 0.0)}"


def as_number(points: float, decimal_comma: bool) -> str:
    return figure(points).replace(".", "," if decimal_comma else ".")


def number_in(cell: str) -> float | None:
    """Return a cell's number, if it is one.

    >>> number_in("7,5"), number_in("1,000.00"), number_in("1.000,00"), number_in("good")
    (7.5, 1000.0, 1000.0, None)
    """
    text = re.sub(r"\s", "", unicodedata.normalize("NFKC", cell)).lstrip("'")
    text = text.replace("\N{MINUS SIGN}", "-")
    if "," in text and "." in text:
        text = text.replace(min(",.", key=text.index), "")
    text = text.replace(",", ".")
    is_number = re.fullmatch(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)(E[-+][0-9]{1,2})?", text)
    return float(text) if is_number else None


def points_in(text: str, whole: float) -> float | None:
    """Read points, or a share of the whole such as 25%."""
    number = number_in(text.removesuffix("%"))
    return number / 100 * whole if number is not None and text.endswith("%") else number


def as_share(text: str) -> str:
    """Return a share such as "12,50 %" in its plainest form."""
    return f"{number_in(text[:-1]):f}".rstrip("0").rstrip(".") + "%"


def rounded(points: float, full: float) -> float:
    """Round to two decimals, but never from less than full marks up to them.

    >>> rounded(4.996, 5), rounded(4.996, 10)
    (4.99, 5.0)
    """
    if points < full <= round(points, 2):
        return round(full - HUNDREDTH, 2)
    return round(points, 2)
