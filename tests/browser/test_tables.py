from io import BytesIO

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

from linalg_core import pca
from tests.browser.driver import PHONE
from tests.files import workbook

ROWS = [[171.5, 65.2, 27], [160, 54, 23], [182.3, 80.1, 28], [168.8, 59.9, 26], [175, 72.4, 26]]
NAMES = ["=가람", "<b>나래</b>", "$다솜$", "[라온](x)", "마루"]
LINES = [
    f"{n},{name},{','.join(map(str, row))}"
    for n, (name, row) in enumerate(zip(NAMES, ROWS, strict=True), 1)
]
CLASS = "\r\n".join(
    ["1반 신체검사", "번호,이름,키,*몸무게*,발", *LINES, "6,바다,170,모름,25"]
).encode("cp949")


def give_table(app, data=CLASS, name="1반.csv"):
    app.click("Upload")
    app.upload(name, data)


def test_pca_of_a_table_from_korean_excel(app):
    give_table(app.open("pca"))
    app.expect_text("5 of 6 rows are used")
    app.expect_text("Row 8, column “*몸무게*”: “모름” is not a number")
    app.expect_text("No plane lies closer")
    app.click("2D scores", "radio")
    app.expect_text("of the variance of 3 columns")
    expect(app.page.locator(".textpoint")).to_have_text(NAMES)
    assert "가람" not in str(app.address)
    scores = pd.read_csv(BytesIO(app.download("Scores")), encoding="utf-8-sig")
    assert scores["Label"][0] == "'=가람"
    np.testing.assert_allclose(scores[["PC1", "PC2", "PC3"]], pca(ROWS).scores)


@pytest.mark.release
def test_a_table_survives_pages_and_languages_and_is_private(app, visitor):
    give_table(app.open("least_squares"))
    app.expect_text("of the variance of “발”")
    app.choose("키", "Column to predict")
    app.expect_text("of the variance of “키”")
    app.visit("Singular values", "SVD")
    app.choose("Your table")
    app.expect_text("takes 3-dimensional input to 5-dimensional output")
    app.click("한국어", "radio")
    app.expect_text("6행 중 5행을 씁니다")
    visitor().open("svd?data=upload").expect_text("which a link does not carry")


def test_svd_of_a_workbook_with_a_choice_of_sheet(app):
    give_table(
        app.open("svd"),
        workbook(first=[[3, 0], [4, 5]], second=[[1, 2, 3], [2, 4, 6]]),
        "book.xlsx",
    )
    app.expect_text("6.708 and 2.236")
    app.choose("second", "Sheet")
    app.expect_text("A has rank 1")


def test_uploaded_ratings_with_blanks(app):
    give_table(app.open("ratings"), b"who;Up;Cars;Her\nAl;5;;1\nBo;4;5;1\nCy;1;1;5\nDi;1;2;4\n")
    app.expect_text("Al: recommend Cars")


def test_a_pasted_table_that_is_ambiguous_is_asked_about(app):
    app.open("pca").click("Upload")
    app.page.get_by_label("Or paste it").fill("a\tb\n1,234\t5\n2,000\t7\n3,100\t6")
    app.click("Use it")
    app.expect_text("Row 2, column 1: “1,234” may be a decimal or in the thousands")
    expect(app.readout).to_contain_text("n = 5")
    app.choose("Comma: 1.234,5", "Decimal mark")
    app.expect_text("3 of 3 rows are used")


@pytest.mark.release
def test_rows_are_put_back_and_left_out_and_choices_outlive_a_reading_option(app):
    rows = ["id,name,°C,b,c", "11,Ann,1,2,9", "12,Bo,3,5,1", "13,Cy,2,9,4", "14,Di,6,4,2"]
    give_table(app.open("least_squares"), "\n".join([*rows, ",Total,12,20,16"]).encode("cp1252"))
    app.expect_text("4 of 4 rows are used. Not analysed, since they are IDs or dates: id.")
    app.choose("b", "Column to predict")
    app.choose("Western (cp1252)", "Encoding")
    app.expect_text("°C")
    app.page.get_by_role("button", name="Remove #6: Total 12 20 16").click()
    app.expect_text("5 of 5 rows are used")
    app.choose("#3: 12 Bo 3", "Rows left out")
    app.expect_text("4 of 4 rows are used")
    app.expect_text("of the variance of “b”")


BIRDS = "\n".join(
    [
        "kind,bill_length_mm,bill_depth_mm,flipper_length_mm,body_mass_g,wing_span_mm",
        *(f"{'pq'[n % 2]},{n % 7},{n % 5},{n % 11},{n * n % 1000},{n % 13}" for n in range(120)),
    ]
).encode()


def test_a_typed_row_number_is_that_row_and_no_other(app):
    give_table(app.open("pca"), BIRDS)
    app.page.get_by_role("combobox", name="Rows left out").click()
    for typed in ("10", "10", "1"):  # then one that is out already, and the header
        app.type_keys(f"{typed}\n")
        app.settle()
    app.expect_text("119 of 119 rows are used")
    expect(app.page.locator("[data-tag]")).to_have_text(["#10: p 1 3 8 64 8"])
    app.type_keys("ten\n")
    app.expect_text("“ten” is not a row number")
    app.expect_text("119 of 119 rows are used")


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["laptop", "phone"])
def test_leaving_a_column_out_moves_nothing_from_under_the_next_click(visitor, screen):
    app = visitor(**screen)
    give_table(app.open("pca"), BIRDS)
    app.expect_text("“body_mass_g” makes up nearly all of PC1")
    below = app.page.get_by_role("combobox", name="Label the rows by")
    place = app.centre_of(below)
    names = ("wing_span_mm", "body_mass_g", "bill_length_mm")
    for centre in [app.centre_of(app.page.get_by_role("button", name=name)) for name in names]:
        app.page.mouse.click(*centre)
        assert app.settle().centre_of(below) == pytest.approx(place, abs=2)
    app.expect_text("of the variance of 2 columns")
