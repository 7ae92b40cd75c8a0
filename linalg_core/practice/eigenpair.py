"""One eigenvalue and its vector, as a link's `value` and `vector` hold them."""

from linalg_core.checking import Verdict
from linalg_core.checking.diagonalization import check_pair
from linalg_core.eigen.result import Eigen
from linalg_core.practice.answers.boxes import Boxes, columns, one_number
from linalg_core.practice.answers.matching import Typed, as_columns
from linalg_core.practice.answers.unclear import Unclear

VALUE_BOX = one_number("λ")


def vector_boxes(result: Eigen) -> Boxes:
    return columns(result.matrix.shape[0], "v")


def read_eigenpair(result: Eigen, value_text: str, vector_text: str) -> tuple[Typed, Typed]:
    if not value_text.strip():
        raise Unclear("empty_box", label="λ")
    if not vector_text.strip():
        raise Unclear("empty_entry", entry=1)
    (value,), (vector,) = VALUE_BOX.read(value_text), vector_boxes(result).read(vector_text)
    return value, vector


def check_eigenpair(result: Eigen, value: Typed, vector: Typed) -> Verdict:
    return check_pair(result, as_columns([value]), as_columns([vector]))
