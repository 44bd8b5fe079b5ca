"""Marks that are the same in every language."""


def signed(number: int) -> str:
    """Returns text such as `+7`, `−40`."""
    return f"{number:+}".replace("-", "−")


def seat_mark(seat: int) -> str:
    """Returns text such as `②`, like the seat's disc in a picture."""
    return chr(ord("①") + seat - 1)
