import csv
import io
import zipfile

import numpy as np
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from linalg_core import InputError, read_table
from linalg_core.tables.export import to_csv
from linalg_core.tables.options import ReadOptions
from linalg_core.tables.reader import examine_table
from linalg_core.tables.selection import select, usual_columns, usual_label

HEADER = ["이름", "키", "소득"]
NUMBERS = [[171.5, 1234567], [-160, 98765.25], [182.3, 950]]
NAMES = ["가람", "나래", "다솜"]
NAN = np.nan


def numbers_in(text, **options):
    return read_table(text.encode(), **options).select_dtypes("number").to_numpy()


def examined(text):
    return examine_table(text.encode(), ReadOptions())


def refusal(data, **options):
    with pytest.raises(InputError) as caught:
        read_table(data if isinstance(data, bytes) else data.encode(), **options)
    return caught.value


def workbook(**sheets):
    book, file = openpyxl.Workbook(write_only=True), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


@settings(max_examples=250)
@given(
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp949"]),
    separator=st.sampled_from(",;\t|"),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
    marks=st.sampled_from(["_.", ",.", ".,", " ,", "_,", "'."]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    above=st.sampled_from([[], [["2026년 조사, 1반"]], [["조사"], ["연도", "2026"], []]]),
    below=st.sampled_from([[], [[], ["출처: 보건소 2026"]], [["합계", "1", "2"]]]),
    margin=st.integers(0, 1),
    has_header=st.booleans(),
)
def test_however_it_was_saved_it_gives_the_same_table(
    encoding, separator, line_end, marks, quoting, above, below, margin, has_header
):
    def spelt(value):
        return f"{value:,}".translate({ord(","): marks[0].strip("_"), ord("."): marks[1]})

    body = [[name, *map(spelt, row)] for name, row in zip(NAMES, NUMBERS, strict=True)]
    rows = [*above, HEADER] * has_header + [body[0], [], *body[1:], *below]
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, lineterminator=line_end, quoting=quoting)
    writer.writerows([""] * margin + row + [""] * (3 - len(row) + margin) for row in rows)
    table = read_table(text.getvalue().encode(encoding))
    assert table.select_dtypes("number").to_numpy().tolist() == NUMBERS
    assert table.iloc[:, 0].tolist() == NAMES
    assert not has_header or list(table.columns) == HEADER


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("  1.5   2\n 13.5  14\n", [[1.5, 2], [13.5, 14]]),
        ("body height\n1.5\n2\n", [[1.5], [2]]),
        ("a, b\n1.5, 2\n3, 4", [[1.5, 2], [3, 4]]),
        ("x,y\n1,2\n3,4\n", [[1, 2], [3, 4]]),
        ("x\n1\n3\n", [[1], [3]]),
        ("sep=;\na;b\n1,5;2\n", [[1.5, 2]]),
        ("a\tb\n1\t\n\t4\n5\t6\n", [[1, NAN], [NAN, 4], [5, 6]]),
        ("n,a,b\np,NA,1\nq,-,#N/A\nr,2,없음\ns,,\n", [[NAN, 1], [NAN, NAN], [2, NAN], [NAN, NAN]]),
        ("n,a,b\np,,\nq,1,2\n", [[NAN, NAN], [1, 2]]),
        ('a,b\n12%,"₩1,000"\n(3),"2,500원"\n−４,\'7\n', [[0.12, 1000], [-3, 2500], [-4, 7]]),
        ("a;b\n1.234;0,5\n2.000;1\n", [[1234, 0.5], [2000, 1]]),
        ("a,b\n1.234,1e3\n2.000,-2E-2\n", [[1.234, 1000], [2, -0.02]]),
        ("a,b\n(cm),(kg)\n1,2\na,b\n3,4\n", [[1, 2], [3, 4]]),
        ("```\nn,a\n-,-\np,1\nq,2\n```\n", [[1], [2]]),
        ("n,a,b\np,1,2\nq,3,5\n합 계,4,7\n반 평균,2,3.5\n표준편차,1,2\n", [[1, 2], [3, 5]]),
        ("n,a,b\nTotal (n=2),4,7\np,1,2\n소계,1,2\nq,3,5\n", [[1, 2], [3, 5]]),
        ("n,a,b\np,1,2\nq,3,5\nr,1,1\n,5,8\n", [[1, 2], [3, 5], [1, 1]]),
        ("grade,a\naverage,1\ngood,2\naverage,3\n", [[1], [2], [3]]),
        ("n,a,b\np,1,2\nq,3,5\n\n작성일,2024,\n", [[1, 2], [3, 5]]),
        ("n,a,b\np,left,left\nq,3,5\nr,1,1\n", [[NAN, NAN], [3, 5], [1, 1]]),
        ("country,2022,2021\nA,5,6\nB,7,8\n", [[5, 6], [7, 8]]),
        ("country,2019,2020\nA,5,6\nB,7,8\n", [[5, 6], [7, 8]]),
        ("day,n\n2026-01-02,1\n2026.01.03,2\n", [[1], [2]]),
        ('"a" "b"\n"p" 1 2\n"q" 3 4\n', [[1, 2], [3, 4]]),
        ("1\n2\noops\n4\n", [[1], [2], [NAN], [4]]),
    ],
)
def test_forms_that_people_use(text, expected):
    np.testing.assert_array_equal(numbers_in(text), expected)


@pytest.mark.parametrize("name", ["A¼", "°C", "µm", "café", "Zoë"])
def test_utf8_is_not_taken_for_korean(name):
    assert list(read_table(f"{name},b\n1,2\n".encode()).columns) == [name, "b"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("time,dist\ns,m\n1,2.5\n2,4\n", ["time", "dist"]),
        ("no,n,점수,\n,,국어,수학\n1,p,8,9\n2,q,7,5\n", ["no", "n", "점수 국어", "점수 수학"]),
        (
            "n,중간,,기말,\n,a,b,a,b\np,1,2,3,5\nq,4,3,2,2\n",
            ["n", "중간 a", "중간 b", "기말 a", "기말 b"],
        ),
    ],
)
def test_headers_of_two_rows(text, names):
    assert list(read_table(text.encode()).columns) == names


def test_western_letters_and_repeated_names():
    table = read_table("Größe;Größe;\n1,5;2;3\n".encode("cp1252"))
    assert list(table.columns) == ["Größe", "Größe (2)", "C"]


@pytest.mark.parametrize(
    ("text", "code", "choice", "expected"),
    [
        ("a\tb\n1,234\t5\n2,000\t6\n", "decimal_unclear", {"decimal": "comma"}, 1.234),
        ("a;b\n1.234;5\n2.000;6\n", "decimal_unclear", {"decimal": "comma"}, 1234),
        ("height\n171,5\n160,0\n", "separator_unclear", {"separator": "none"}, 171.5),
        ("1,5 2,5\n3,5 4,5\n", "separator_unclear", {"separator": "space"}, 1.5),
        ("n,1,2,3\np,5,4,1\nq,4,5,2\n", "header_unclear", {"header": "yes"}, 5),
        ("n\ta\np\t12.500\nq\t950\n", "decimal_unclear", {"decimal": "comma"}, 12500),
        ("171,5\n160\n182,3\n", "table_ragged", {"separator": "none"}, 171.5),
    ],
)
def test_an_ambiguous_file_is_asked_about(text, code, choice, expected):
    assert refusal(text).code == code
    assert numbers_in(text, **choice)[0, 0] == expected


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "table_empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not_a_table"),
        (b"only,words\nhere,too\n", "no_numbers"),
        (b"n,a,b\np,1,234,5\nq,6,7\n", "table_ragged"),
        (b"x,y\n1,1,200\n2,1,500\n", "table_ragged"),
        (b"n,a\np,1\nq,2\n\nn,height\np,170\n", "two_tables"),
        (b"a b c\n1 2 3\n4 5\n6 7 8\n", "table_ragged"),
        (b'n,a\np,1\n"q,2\nr,3\ns,4\n', "unclosed_quote"),
        (b"PK\x03\x04 cut short", "workbook_damaged"),
        (b"1\n" * 200_001, "too_many_rows"),
        (b"1," * 1000 + b"1\n", "too_many_columns"),
        (b"1" * 300_000, "line_too_long"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(data, code):
    assert refusal(data).code == code


@settings(max_examples=400)
@given(st.text('12.,;\t "\n\r-ax가', max_size=30).map(str.encode) | st.binary(max_size=30))
def test_any_bytes_are_a_table_or_an_input_error(data):
    try:
        assert len(read_table(data)) > 0
    except InputError as error:
        assert str(error)


def test_what_is_left_out_is_accounted_for():
    table = examined(
        "Survey\nno,kind,a,b,c\n1,p,1,2,\n2,q,oops,3,\n3,p,4,,\n4,q,5,6,\n\nSource: me\n"
    )
    assert [(r.reason, r.row) for r in table.left_out] == [("title", 1), ("note", 8)]
    assert [(r.row, r.column, r.text) for r in table.strays] == [(4, "a", "oops")]
    assert (table.empty_columns, usual_columns(table), usual_label(table)) == (
        ("c",),
        ["a", "b"],
        "kind",
    )
    assert select(table, ["b"]).lines.tolist() == [3, 4, 6]
    both = select(table, ["a", "b"], "kind")
    assert ([(r.row, r.column) for r in both.dropped], both.labels) == (
        [(4, "a"), (5, "b")],
        ("p", "q"),
    )


def test_a_workbook_opens_at_its_first_sheet_of_numbers():
    data = workbook(
        notes=[["About"]],
        heights=[["Title"], [], [None, "n", "h"], [None, "p", 1.234], [None, "q", "2,5"]],
        more=[[7, 8]],
    )
    assert read_table(data)["h"].tolist() == [1.234, 2.5]
    assert read_table(data, sheet="more").to_numpy().tolist() == [[7, 8]]
    assert examine_table(data, ReadOptions()).lines.tolist() == [4, 5]


def with_parts(**parts):
    """A small workbook with some of its XML replaced."""
    source, file = zipfile.ZipFile(io.BytesIO(workbook(s=[["a"], [1]]))), io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as target:
        names = {"sheet": "xl/worksheets/sheet1.xml", "strings": "xl/sharedStrings.xml"}
        contents = {name: source.read(name) for name in source.namelist()}
        for name, content in (contents | {names[k]: v for k, v in parts.items()}).items():
            target.writestr(name, content)
    return file.getvalue()


def sheet_of(cells):
    return f"<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>"


SWELLING_WORKBOOKS = {
    "too_many_rows": lambda: with_parts(
        sheet=sheet_of('<c r="A1"><v>1</v></c><c r="XFD1048576"><v>1</v></c>')
    ),
    "too_many_cells": lambda: with_parts(
        sheet=sheet_of('<c r="A1"><v>1</v></c><c r="ZZ99999"><v>1</v></c>')
    ),
    "workbook_too_large": lambda: with_parts(
        strings=f"<sst><si><t>{'x' * 10**6}</t></si></sst>",
        sheet=sheet_of('<c t="s"><v>0</v></c>' * 900),
    ),
}


@pytest.mark.parametrize("code", SWELLING_WORKBOOKS)
def test_a_small_workbook_that_would_swell_is_refused_unopened(code):
    data = SWELLING_WORKBOOKS[code]()
    assert len(data) < 20_000
    assert refusal(data).code == code


def test_exported_names_stay_text_and_korean():
    data = to_csv(["이름", "=1+1"], [["@cmd", "가, 람"]], np.array([[-0.5], [np.nan]]))
    assert data.startswith(b"\xef\xbb\xbf")
    assert data.decode("utf-8-sig") == "이름,'=1+1\r\n'@cmd,-0.5\r\n\"가, 람\",\r\n"
