"""Text that stays text in a spreadsheet."""

CSV_ENCODING = "utf-8-sig"
"""Without the byte order mark, Excel misreads UTF-8."""
_FORMULA_SIGNS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")


def inert(text: str) -> str:
    """An apostrophe makes a spreadsheet take it as text."""
    return f"'{text}" if text.lstrip().startswith(_FORMULA_SIGNS) else text
