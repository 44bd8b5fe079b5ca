"""Marks that are the same in every language."""


def signed(number: int) -> str:
    """Returns text such as `+7`, `−40`."""
    return f"{number:+}".replace("-", "−")
