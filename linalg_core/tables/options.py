"""What a reader may be told where a file is ambiguous. Empty means "work it out"."""

from dataclasses import dataclass

SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "bar": "|", "none": "\0"}
DECIMAL_MARKS = ("point", "comma")
HEADER_CHOICES = ("yes", "no")


@dataclass(frozen=True)
class ReadOptions:
    sheet: str = ""
    separator: str = ""
    decimal: str = ""
    header: str = ""
