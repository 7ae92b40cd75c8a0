"""A table's file, held in half of its size."""

from dataclasses import dataclass

import pyarrow as pa


@dataclass(frozen=True)
class Packed:
    body: bytes
    size: int

    @classmethod
    def of(cls, data: bytes) -> "Packed":
        return cls(pa.compress(data, "zstd", asbytes=True), len(data))

    def unpacked(self) -> bytes:
        data: bytes = pa.decompress(self.body, self.size, "zstd", asbytes=True)
        return data
