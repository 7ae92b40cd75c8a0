"""A lecture written in the editor alone, and taught to an English and a Korean phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE
from tests.browser.test_live_class import answers_in, guess
from tests.harness import Server

pytestmark = pytest.mark.release

PROJECTOR = {"width": 1024, "height": 768}


class Editor:
    def __init__(self, app):
        self.app, self.count = app, 0

    def add(self, question, korean="", takeaway=""):
        self.app.click("Add a scene")
        self.count += 1
        self.form = self.app.page.locator(f".st-key-row-{self.count} .st-key-scene-form")
        self.write({"Question": question, "Question (한국어)": korean, "Takeaway": takeaway})
        return self

    def write(self, texts):
        """From box to box, without waiting for the server."""
        for label, text in texts.items():
            self.form.get_by_label(label, exact=True).fill(text)
        self.app.page.keyboard.press("Tab")
        return self

    def pick(self, label):
        self.form.get_by_role("radio", name=label, exact=True).click()
        return self

    def choices(self, *texts):
        labels = [f"Choice {letter}" for letter in "ABCDEF"]
        return self.pick("A choice").write(dict(zip(labels, texts, strict=False)))

    def on_page(self, title, matrix):
        self.app.choose(title, "Page")
        return self.write({"Matrix, with ; between its rows": matrix})


def write_the_lecture(app):
    app.open("lectures").click("New lecture")
    app.page.get_by_label("Title").fill("Week 3")
    app.choose("한국어", "Second language")
    editor = Editor(app)
    editor.add(
        "**Definition.** A vector $v \\ne 0$ is an *eigenvector* of $A$ if\n$$Av = \\lambda v$$\n"
        "for some number $\\lambda$, which is its *eigenvalue*.",
        "**정의.** $Av = \\lambda v$인 벡터 $v \\ne 0$를 $A$의 **고유벡터**라고 합니다.",
    )
    editor.add(
        "If $Av = 3v$, what is $(A^2 - 2I)v$?",
        "$Av = 3v$일 때 $(A^2 - 2I)v$는 무엇일까요?",
        "On this line, $A$ acts as the number 3.",
    )
    editor.choices("$v$", "$4v$", "$7v$", "It depends on $A$").pick("C")
    editor.write({"Choice D (한국어)": "$A$에 따라 다릅니다"})
    editor.add("Is there a $P$ for which $P^{-1}AP$ is diagonal?", "", "It has one eigenspace.")
    editor.choices("Yes", "No", "Only over $\\mathbb{C}$").pick("B")
    editor.on_page("Eigenvectors", "2,1;0,2")
    editor.add("What is $\\det(-A)$ if the eigenvalues of $A$ are 1, 2 and 5?", "", "Signs count.")
    editor.pick("A number").write({"Right answer": "-2*5"})
    editor.add("Where are the eigenvectors?", "고유벡터는 어디에 있을까요?", "On two lines.")
    editor.on_page("Eigenvectors", "4,1;2,3").pick("The page’s prediction")
    expect(editor.form).to_contain_text("where the eigenvectors of a 2×2 matrix lie")
    editor.add("Now by hand.", "", "The eigenvalues are 1, 2 and 3.")
    editor.on_page("Eigenvectors", "2,0,0;1,3,0;1,1,1")
    editor.form.get_by_text("Worked steps").click()
    expect(app.page.locator(".st-key-thumbnail-6")).to_contain_text("Worked steps")
    expect(app.page.locator(".st-key-thumbnail-3")).to_contain_text("2 & 1 \\\\ 0 & 2")
    expect(app.page.get_by_text("A formula has a mistake").filter(visible=True)).to_have_count(0)


def teach(lecturer, ann, bo, look=lambda: None):
    """`look` is called whenever the projector and the phones show something new."""

    def go_on(label):
        expect(lecturer.page.locator(".st-key-next-scene").first).to_have_text(label)
        lecturer.settle()
        look()
        address = lecturer.page.url
        lecturer.page.keyboard.press("PageDown")
        lecturer.until(lambda: lecturer.page.url != address)

    def send(phone, number):
        phone.page.locator(".st-key-followed input[type=text]").fill(number)
        phone.page.keyboard.press("Enter")
        phone.expect_text("✓")

    def choose(phone, letter):
        phone.page.locator("[role=radiogroup] label").filter(has_text=letter).tap()
        phone.page.locator("[class*=-send-guess] button").tap()
        phone.expect_text("✓")

    go_on("Begin")
    expect(lecturer.page.locator("h1 .katex")).to_have_count(4)
    expect(ann.page.locator("h2 em").first).to_contain_text("eigenvector")
    expect(bo.page.locator("h2 strong").last).to_contain_text("고유벡터")
    go_on("Next")

    bo.expect_text("에 따라 다릅니다")
    ann.expect_text("It depends on")
    choose(ann, "B.")
    choose(bo, "B.")
    go_on("Show guesses")
    bars = lecturer.page.locator(".st-key-bars b")
    expect(bars).to_have_text(["0", "2", "0", "0"])
    lecturer.click("Discuss, and ask again")
    ann.expect_text("Once more.")
    bo.expect_text("토론 후")
    choose(ann, "C.")
    choose(bo, "B.")
    go_on("Show guesses")
    expect(bars).to_have_text(["0 → 0", "2 → 1", "0 → 1", "0 → 0"])
    go_on("Reveal")
    ann.expect_text("Right.")
    bo.expect_text("acts as the number 3")
    go_on("Next")

    for phone in (ann, bo):
        phone.expect_text("Only over")
        choose(phone, "B.")
    go_on("Show guesses")
    go_on("Reveal")
    expect(lecturer.page.locator(".st-key-bars-choice-true")).to_contain_text("B. No")
    expect(lecturer.main).not_to_contain_text("Answer:")
    go_on("Next")

    send(ann, "1000000")
    send(bo, "10")
    go_on("Show guesses")
    go_on("Reveal")
    lecturer.expect_text("Answer: −10")
    go_on("Next")

    ann.expect_text("How many lines of eigenvectors")
    lecturer.expect_text("How many lines of eigenvectors")
    guess(ann, "Two lines", ((2.8, 0.84), (2, 2)))
    guess(bo, "없음")

    # An unplanned poll, in the middle of an open question.
    lecturer.click("A–D poll")
    bo.expect_text("즉석 투표 1")
    ann.expect_text("Quick poll 1")
    choose(ann, "D")
    choose(bo, "A")
    panel = lecturer.page.locator(".st-key-quick-poll")
    expect(panel.get_by_test_id("stMetricValue")).to_have_text("2")
    look()
    lecturer.page.keyboard.press("PageDown")
    expect(panel.locator("b")).to_have_text(["1", "0", "0", "1"])
    look()
    panel.get_by_role("button", name="D", exact=True).click()
    ann.expect_text("Right.")
    lecturer.settle().page.keyboard.press("PageDown")
    ann.expect_text("How many lines of eigenvectors")
    ann.expect_text("Sent.")

    go_on("Show guesses")
    go_on("Reveal")
    go_on("Next")
    for _ in range(3):
        go_on("Next step")
    lecturer.expect_text("Step 3 of")
    lecturer.settle().click("Leave")
    lecturer.click("Back to the lecture")
    lecturer.expect_text("Step 3 of")
    while "takeaway" not in lecturer.address:
        go_on("Next step")
    go_on("Finish")


def test_six_scenes_from_the_editor_to_the_summary_and_the_file(visitor):
    with Server() as server:
        lecturer = visitor(server.url, new_tab=True)
        write_the_lecture(lecturer)
        lecturer.page.set_viewport_size(PROJECTOR)
        lecturer.click("Start a class")
        code = lecturer.page.locator(".st-key-room-code").inner_text().strip()
        ann = visitor(server.url, new_tab=True, **PHONE).open(f"join?room={code}")
        bo = visitor(server.url, new_tab=True, locale="ko-KR", **PHONE).open(f"join?room={code}")
        teach(lecturer, ann, bo)

        lecturer.click("End the class")
        lecturer.click("End it for everyone")
        summary = lecturer.page.locator(".st-key-rich-summary tbody tr")
        expect(summary.locator("> :first-child")).to_have_text(["4", "2", "5", "–", "3"])
        expect(summary.nth(1)).to_contain_text("0% (0 of 2)50% (1 of 2)")
        expect(summary.nth(1).locator("> :last-child annotation")).to_have_text("4v")
        rows = answers_in(lecturer.download("Download the answers"))
        assert "Traceback" not in server.log()

    columns = ("scene", "round", "participant", "answer", "true_answer", "verdict")
    lines = "Two lines: 45°, 116.6°"
    assert [tuple(row[name] for name in columns) for row in rows] == [
        ("2", "1", "1", "B. $4v$", "C. $7v$", "wrong"),
        ("2", "1", "2", "B. $4v$", "C. $7v$", "wrong"),
        ("2", "2", "1", "C. $7v$", "C. $7v$", "right"),
        ("2", "2", "2", "B. $4v$", "C. $7v$", "wrong"),
        ("3", "1", "1", "B. No", "B. No", "right"),
        ("3", "1", "2", "B. No", "B. No", "right"),
        ("4", "1", "1", "1000000", "-10", "wrong"),
        ("4", "1", "2", "10", "-10", "wrong"),
        ("5", "1", "1", "Two lines: 45°, 106.7°", lines, "right"),
        ("5", "1", "2", "No line", lines, "wrong"),
        ("poll 1", "1", "1", "D", "D", "right"),
        ("poll 1", "1", "2", "A", "D", "wrong"),
    ]
    assert {(row["lecture"], row["input"]) for row in rows if row["scene"] == "3"} == {
        ("Week 3", "eigen?A=2,1;0,2")
    }
