"""Which encoding a text file was saved in."""

import charset_normalizer

ENCODINGS = ("utf-8", "utf-16", "cp949", "cp1252")


def encoding_of(data: bytes) -> str | None:
    # A table of digits looks like noise to the library, so no score is too bad to accept.
    matches = charset_normalizer.from_bytes(data, cp_isolation=list(ENCODINGS), threshold=100)
    # Best first. But valid UTF-8 is hardly ever an accident, even where CP949 scores higher.
    names = [match.encoding.replace("_", "-") for match in matches]
    if "utf-8" in names:
        return "utf-8"
    return names[0] if names else None
