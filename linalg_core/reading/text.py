"""Which encoding a text file was saved in."""

import charset_normalizer

_ENCODINGS = ["utf_8", "utf_16", "cp949", "cp1252"]


def encoding_of(data: bytes) -> str | None:
    # A table of digits looks like noise to the library, so no score is too bad to accept.
    matches = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=100)
    # Best first. But valid UTF-8 is hardly ever an accident, even where CP949 scores higher.
    return min((match.encoding for match in matches), key="utf_8".__ne__, default=None)
