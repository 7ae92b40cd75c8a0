import csv
import io
import unicodedata

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from linalg_core import InputError, read_table
from linalg_core.tables.export import to_csv
from linalg_core.tables.options import ReadOptions
from linalg_core.tables.reader import examine_table
from linalg_core.tables.selection import select, usual_label
from tests.files import SWELLING_WORKBOOKS, workbook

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


@settings(max_examples=250)
@given(
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp949"]),
    separator=st.sampled_from(",;\t|"),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
    marks=st.sampled_from(["_.", ",.", ".,", " ,", "_,", "'."]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    above=st.sampled_from([[], [["2026년 조사, 1반"]], [["조사"], ["연도", "2026"], []]]),
    below=st.sampled_from([[], [[], ["출처: 보건소 2026"]], [["합계", "194", "1334282"]]]),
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
        ("n,a,b\np,1,2\nq,3,5\n합 계,4,7\n반 평균,2,3.5\n표준편차,1,1.5\n", [[1, 2], [3, 5]]),
        ("n,a,b\nTotal (n=2),4,7\np,1,2\n소계,1,2\nq,3,5\n", [[1, 2], [3, 5]]),
        ("n,a,b\np,1,2\nq,3,5\nr,1,1\n,5,8\n", [[1, 2], [3, 5], [1, 1]]),
        ("grade,a\naverage,1\ngood,2\naverage,3\n", [[1], [2], [3]]),
        ("n,a,b\np,1,2\nq,3,5\n\n작성일,2024,\n", [[1, 2], [3, 5]]),
        ("n,a,b\np,left,left\nq,3,5\nr,1,1\n", [[NAN, NAN], [3, 5], [1, 1]]),
        ("country,2022,2021\nA,5,6\nB,7,8\n", [[5, 6], [7, 8]]),
        ("country,2019,2020\nA,5,6\nB,7,8\n", [[5, 6], [7, 8]]),
        ("day,n\n2026-01-02,1\n2026.01.03,2\n", [[1], [2]]),
        ('"a" "b"\n"p" 1 2\n"q" 3 4\n', [[1, 2], [3, 4]]),
        ("n,a,b\nAnn,71,62\nBo,55,90\nMax,64,58\n", [[71, 62], [55, 90], [64, 58]]),
        ("n,a,b\nMin,50,70\nAnn,71,62\nBo,55,90\n", [[50, 70], [71, 62], [55, 90]]),
        ("n,a,b\nAnn,71,62\nBo,55,90\nMin,55,62\nMax,71,90\n", [[71, 62], [55, 90]]),
        ("n,a,b\n전국,900,1.5\n서울,95,1.2\n부산,33,1.9\n", [[95, 1.2], [33, 1.9]]),
        ("n;a;b\np;1.200;0,5\nq;900;1,5\nMean;1.050;1\n", [[1200, 0.5], [900, 1.5]]),
        ("n,a\np,1\nq,2\nTotal,3\nr,4\ns,4\nTotal,8\n", [[1], [2], [4], [4]]),
        ("n,a,b\nAnn,4,5\nMax,4,5\nSD,0,0\nBo,1,2\n", [[4, 5], [4, 5], [0, 0], [1, 2]]),
        ("n,a,b\nAnn,5,1\nBo,2,5\nMax,5,5\n", [[5, 1], [2, 5], [5, 5]]),
        ("n,a\np,1\nq,2\n계,3\nr,4\n계,4\n계,7\n", [[1], [2], [4]]),
        ("n,a\nAnn,71\nMax,55\nMean,63\n", [[71], [55]]),
        ("n,a\nUK,67\nWorld,8000\nYemen,34\n", [[67], [34]]),
        ("My own data\nx y\n1 2\n# 9 9\n3 4\n", [[1, 2], [3, 4]]),
        (",0,1\n0,5,2\n1,3,4\n", [[0, 5, 2], [1, 3, 4]]),
        ("0,1,2\n0.0,1.0,4.0\n9.0,2.0,5.0\n", [[0, 1, 4], [9, 2, 5]]),
        ("n,2021,2022\n,(kg),(kg)\np,1,2\nq,3,5\n", [[1, 2], [3, 5]]),
        ("n,2021,2022\n,-,-\np,1,2\nq,3,5\n", [[1, 2], [3, 5]]),
        ("n,2021,2022\np,1,2\nq,ND,ND\nr,3,5\n", [[1, 2], [NAN, NAN], [3, 5]]),
        ("p,3,4\nsee,the,notes\n", [[3, 4]]),
        ("n,a,b\np,1,2\nq,3,5\nTotal,,\n", [[1, 2], [3, 5]]),
        ("n,in,,out,\n,2022,2023,2022,2023\np,1,2,3,5\n", [[1, 2, 3, 5]]),
        ("n,in,in,out\nn,2022,2023,2022\np,1,2,3\n", [[1, 2, 3]]),
        ("p,171.5,65.2\nq,160,54\nr,182.3,80.1\n", [[171.5, 65.2], [160, 54], [182.3, 80.1]]),
        ("1,2,3\n5,4,1\n4,5,2\n", [[1, 2, 3], [5, 4, 1], [4, 5, 2]]),
        (
            '1.5   8  307.\t"a b"\n15    6  ?\t"c"\n2     4  98.\t"d"\n',
            [[1.5, 8, 307], [15, 6, NAN], [2, 4, 98]],
        ),
        ('"a","b"\n"p",1,200\n"q",3,400\n', [[1, 200], [3, 400]]),
        ("   a  b\n0  5  2\n1  3  4\n\n[2 rows x 2 columns]", [[0, 5, 2], [1, 3, 4]]),
        ("n,a,b\np,1\xa0-\xa0Poor,5 = Good\nq,3,2 (약간)\nr,4,2\n", [[1, 5], [3, 2], [4, 2]]),
        ("n,1 - Pace\np,4 - Agree\nq,2 - Disagree\nr,4 - Agree\n", [[4], [2], [4]]),
        ("n,a\n1 - Seoul,7\n2 - Busan,9\n", [[7], [9]]),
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
        ("| x | y |\n|:-:|--:|\n| 1 | 2.5 |\n| 2 | 4 |\n", ["x", "y"]),
        ("# made on 3 May by me\n# x y\n1 2.5\n2 4\n", ["x", "y"]),
        ("n,in,,out\n,2022,2023,2022\np,1,2,3\n", ["n", "in 2022", "in 2023", "out 2022"]),
        ("n,2022,2022,2023\nn,m,f,m\np,1,2,3\nq,4,6,5\n", ["n", "2022 m", "2022 f", "2023 m"]),
        ("n,2021,2022\n,(kg),(kg)\np,1,2\nq,3,5\n", ["n", "2021", "2022"]),
        ("time,dist\ns,m\n1,2.5\n2,4\n", ["time", "dist"]),
        ("no,n,점수,\n,,국어,수학\n1,p,8,9\n2,q,7,5\n", ["no", "n", "점수 국어", "점수 수학"]),
        (
            "n,중간,,기말,\n,a,b,a,b\np,1,2,3,5\nq,4,3,2,2\n",
            ["n", "중간 a", "중간 b", "기말 a", "기말 b"],
        ),
    ],
)
def test_headers(text, names):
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
        ("n,2024.01,2024.02\np,5,4\nq,4,5\nr,6,7\n", "header_unclear", {"header": True}, 5),
        (",10,20\n3,5,4\n7,1,2\n", "header_unclear", {"header": "yes"}, 3),
        ("n,2022,2023\np,1900,2000\nq,2100,1950\n", "header_unclear", {"header": "yes"}, 1900),
        ("n,0,2,24\np,5.5,4.1,1.2\nq,4.2,5.3,2.9\n", "header_unclear", {"header": "no"}, 0),
        ("400,410,450\n0.5,0.4,0.1\n0.4,0.5,0.2\n", "header_unclear", {"header": "yes"}, 0.5),
        ("a;b\n1,234;5\n2,000;6\n", "decimal_unclear", {"decimal": ","}, 1.234),
        ("n,a\np,1,200\nq,6\nr,7\n", "table_ragged", {"drop": [2]}, 6),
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
        (b"ID,pace\n1,Agree\n2,Disagree\n", "only_identifiers"),
        (b"n,a,b\np,1,234,5\nq,6,7\n", "table_ragged"),
        (b"x,y\n1,1,200\n2,1,500\n", "table_ragged"),
        (b"n,a\np,1\nq,2\n\nn,height\np,170\n", "two_tables"),
        (b"n,a,b,c\np,1,2,3\nn,a,c\nq,1,3\n", "two_tables"),
        (b"1,a,b\nc,2,d\ne,f,3\n", "no_numbers"),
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
    assert (table.empty_columns, list(table.features), usual_label(table)) == (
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


@pytest.mark.parametrize(
    "options",
    [{"decimal": "dot"}, {"separator": ":"}, {"header": 0}, {"header": None}, {"encoding": "x"}],
)
def test_an_unknown_option_is_refused(options):
    assert refusal("a,b\n1,2\n", **options).code == "not_an_option"


def test_a_file_name_is_not_a_file():
    with pytest.raises(InputError, match="bytes"):
        read_table("marks.csv")


def test_the_encoding_can_be_overruled():
    table = read_table("t,°C\n1,2\n".encode("cp1252"), encoding="cp1252")
    assert list(table.columns) == ["t", "°C"]
    assert refusal("a,b\n1,2\n", encoding="utf-16").code == "not_a_table"


@pytest.mark.parametrize(
    ("text", "features"),
    [
        (",a,b\n0,1.5,2\n3,3,4\n40,2,7\n", ["a", "b"]),
        ('"a","b"\n"1",5,2\n"4",3,4\n', ["a", "b"]),
        ("userId,movie_id,rating\n1,7,5\n1,8,4\n2,7,3\n", ["rating"]),
        ("학번,acid,price index\n20240001,1,101\n20240007,3,104\n", ["acid", "price index"]),
        ("hours,sleep,score\n1,8,52\n2,6,60\n3,7,71\n", ["hours", "sleep", "score"]),
        ("date,a\n45352,1\n45366,2\n", ["a"]),
        ("id\n1\n2\n", ["id"]),
    ],
)
def test_identifiers_are_kept_but_not_analysed(text, features):
    table = read_table(text.encode())
    assert table.attrs["features"] == features
    assert table.shape[1] == text.splitlines()[-1].count(",") + 1


@pytest.mark.parametrize("last", ["Dee,6,9", "Total,1,1"])
def test_a_row_with_only_the_name_or_the_numbers_of_a_total_is_kept_and_asked_about(last):
    data = f"n,a,b\np,1,2\nq,3,5\nr,2,2\n{last}\n".encode()
    table = read_table(data)
    assert (len(table), table.attrs["doubtful"]) == (4, [(5, last.replace(",", " "))])
    assert read_table(data, keep=[5]).attrs["doubtful"] == []


def test_an_exact_total_in_a_table_without_row_names_is_asked_about():
    assert [row.row for row in examined("a,b\n1,2\n3,5\n2,2\n6,9\n").doubtful] == [5]


def test_any_row_can_be_put_back_or_left_out():
    data = b"Marks\nn,a\np,1\nq,3\nr,8\nMean,4\n"
    assert read_table(data, keep=[6])["a"].tolist() == [1, 3, 8, 4]
    table = read_table(data, drop=[5])
    assert table["a"].tolist() == [1, 3]
    assert [row[:2] for row in table.attrs["left_out"]] == [
        (1, "title"),
        (5, "chosen"),
        (6, "summary"),
    ]
    assert refusal(data, drop=[9]).code == "no_such_row"


def test_a_column_of_numbers_can_label_the_rows():
    table = examined("id,a\n202400000001,1\n,2\n")
    assert select(table, ["a"], "id").labels == ("202400000001", "")


def test_a_workbook_opens_at_its_first_sheet_of_numbers():
    data = workbook(
        notes=[["About"]],
        heights=[["Title"], [], [None, "n", "h"], [None, "p", 1.234], [None, "q", "2,5"]],
        more=[[7, 8]],
    )
    assert read_table(data)["h"].tolist() == [1.234, 2.5]
    assert read_table(data, sheet="more").to_numpy().tolist() == [[7, 8]]
    assert examine_table(data, ReadOptions()).lines.tolist() == [4, 5]


@pytest.mark.parametrize("code", SWELLING_WORKBOOKS)
def test_a_small_workbook_that_would_swell_is_refused_unopened(code):
    data = SWELLING_WORKBOOKS[code]()
    assert len(data) < 20_000
    assert refusal(data).code == code


def test_exported_names_stay_text_and_korean():
    data = to_csv(["이름", "=1+1"], [["@cmd", "가, 람"]], np.array([[-0.5], [np.nan]]))
    assert data.startswith(b"\xef\xbb\xbf")
    assert data.decode("utf-8-sig") == "이름,'=1+1\r\n'@cmd,-0.5\r\n\"가, 람\",\r\n"


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("viewer,a,b\nJo,4,1\nAl,5,3\nBo,2,2\nMax,5,3\n", 5),
        ("firm,sales,staff\nShell,380,90\nBP,240,67\nTotal,263,101\nEni,130,32\n", 4),
        ("brand,price,score\nTide,12,90\nAll,8,67\nGain,7,60\nPersil,13,92\n", 3),
    ],
)
def test_a_row_that_may_fit_its_name_by_chance_is_asked_about(text, row):
    table = read_table(text.encode())
    assert len(table) == 4
    assert [line for line, _ in table.attrs["doubtful"]] == [row]


def test_nitric_oxide_is_no_row_number():
    assert read_table(b"NO,NO2\n21,3\n52,7\n23,9\n").attrs["features"] == ["NO", "NO2"]
    assert read_table(b"NO,score\n1,3\n2,7\n4,9\n").attrs["features"] == ["score"]


def features_beside_two_marks(name, cells):
    rows = [f'"{cell}",{row * 7 % 5},{row * 3 % 7}' for row, cell in enumerate(cells)]
    return read_table("\n".join([f"{name},p,q", *rows]).encode()).attrs["features"]


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("SID", [3031112223, 3034445556, 3037778889]),
        ("Matrikel", [20231187, 20190342, 20231187, 20240015]),
        ("Badge", [104729371 + 79190023 * row for row in range(11)]),
        ("Roll", [230145, 230087, 231022]),
        ("Tube", ["0412", "0007", "1930"]),
        ("Specimen", range(1, 13)),
        ("Obs", [5 * row % 12 + 1 for row in range(12)]),
        ("Seat", [101, 102, 104]),
        ("시료", [1001, 1002, 1004, 1005]),
        ("Downloaded", [1767000000] * 3),
        ("time", [1767000000000, 1767000060000, 1767003600000]),
        ("Sampled", [20251230, 20260104, 20260217]),
    ],
)
def test_an_identifier_is_known_by_its_numbers_under_any_name(name, cells):
    assert features_beside_two_marks(name, cells) == ["p", "q"]


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("Residents", [9386034, 3293362, 2997410]),
        ("Views", [1411778724, 1212600031, 1909670212]),
        ("Population", [51829023, 51638809, 51439038]),
        ("인구", [51829023, 51638809, 51439038]),
        ("Korea", ["51,829,023", "51,638,809", "51,439,038"]),
        ("Flat", [512000, 518500, 509900]),
        ("Season", range(2001, 2021)),
        ("Day", range(1, 31)),
        ("x", range(1, 31)),
        ("Wavelength (nm)", range(400, 430)),
        ("Rooms", [1, 2, 3, 4]),
        ("Pressure", [101325, 101290, 101412]),
        ("기압", [101325, 101290, 101412]),
        ("Close", [171234, 173310, 172905]),
        ("Stature", [170, 171, 173, 174, 175]),
        ("time", range(12)),
        ("Temperature", range(20, 32)),
        ("월", range(1, 13)),
    ],
)
def test_a_measurement_that_looks_like_an_identifier_is_analysed(name, cells):
    assert features_beside_two_marks(name, cells) == [name, "p", "q"]


def test_the_x_of_a_fit_and_a_series_over_years_are_analysed():
    counted = "Trial,result\n" + "".join(f"{n},{n * n}\n" for n in range(1, 31))
    assert examined(counted).features == ("Trial", "result")
    series = "When,Korea\n2020,51829023\n2021,51638809\n2022,51439038\n"
    assert examined(series).features == ("When", "Korea")


MARKS = "Ann,501,7,61\nBob,502,9,74\nCy,503,5,55\n"
TOWNS = """시도,시군구,항목,청년,노년
가도,소계,남자,300,130
{0},{1},여자,280,170
{0},갑시,남자,100,40
{0},{2},여자,90,60
{0},을시,남자,200,90
{0},{3},여자,190,110
나도,소계,남자,50,25
{4},{1},여자,45,35
{4},병군,남자,50,25
{4},{5},여자,45,35
"""


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (f"Student,ID,HW,Exam\nAttainable,,10,100\n{MARKS}", [2]),
        (f"Student,ID,HW,Exam\nDee,,10,60\n{MARKS}", []),
        (f"Student,height,HW,Exam\nDee,,10,100\n{MARKS}", []),
        ("이름,과제,시험\n만점,10,100\n가람,7,61\n나래,9,74\n", [2]),
        (TOWNS.format(*[""] * 6), [2, 3, 8, 9]),
        (TOWNS.format(*[""] * 6) + "합계,,,675,360\n", [2, 3, 8, 9, 12]),
        (unicodedata.normalize("NFD", TOWNS.format(*[""] * 6)), [2, 3, 8, 9]),
        (TOWNS.format("가도", "소계", "갑시", "을시", "나도", "병군"), [2, 3, 8, 9]),
        ("town,sex,a\nP,Total,5\n,m,2\n,f,3\nQ,Total,11\n,m,7\n,f,4\n", [2, 5]),
        ("town,sex,a\n전국,m,9\n,f,7\nP,m,2\n,f,3\nQ,m,7\n,f,4\n", [2, 3]),
        ("town,state,a\nPierre,SD,14\nFargo,ND,125\nOmaha,NE,480\n", []),
    ],
)
def test_full_marks_and_nested_subtotals_are_left_out(text, rows):
    table = examined(text)
    assert ([remark.row for remark in table.left_out], table.doubtful) == (rows, ())
