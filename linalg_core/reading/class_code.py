"""How a class's code is spelt."""

import re

from linalg_core.errors import InputError

CODE_LENGTH = 6
# Without 0, O, 1, I and L, which the back row would confuse.
SIGNS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"


def read_code(text: str) -> str:
    """As typed on a phone, in either case and with any spaces."""
    code = re.sub(r"[\s-]", "", text).upper()
    if code and (len(code) != CODE_LENGTH or set(code) - set(SIGNS)):
        raise InputError("not_a_code", length=CODE_LENGTH)
    return code
