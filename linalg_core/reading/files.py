"""What every file must be before it is read."""

from linalg_core import limits
from linalg_core.errors import InputError


def check_file(data: object) -> None:
    if not isinstance(data, bytes | bytearray):
        raise InputError("not_bytes")
    if len(data) > limits.FILE_MEGABYTES * 2**20:
        raise InputError("file_too_large", limit=limits.FILE_MEGABYTES)
