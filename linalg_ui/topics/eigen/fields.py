"""A link parameter that holds one real number, as the angle of x and the sliding λ do."""

from linalg_core.reading.cells import parse_cell
from linalg_ui.shell.links import Field


def real_field(name: str, default: str = "") -> Field[float | None]:
    """Without a default, it is None until it is set."""

    def read(text: str) -> float | None:
        return float(parse_cell(text)) if text or default else None

    def write(value: float | None) -> str:
        return "" if value is None else repr(value).removesuffix(".0").replace("e+", "e")

    return Field(name, default, read, write, passing=True, public=True, numbers=True)
