import pytest
from hypothesis import given
from hypothesis import strategies as st

from linalg_core import InputError
from linalg_ui.classroom.lectures import edits
from linalg_ui.classroom.lectures.files import (
    packed,
    parse_lecture,
    read_lecture,
    to_text,
    unpacked,
)
from linalg_ui.classroom.lectures.model import Lecture, Scene, Words
from linalg_ui.text import literal
from linalg_ui.text.markup import rich
from tests.lectures import VERSION_1, VERSION_2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_a_version_1_lecture_opens_however_it_was_saved(encoding):
    lecture = read_lecture(VERSION_1.replace("\n", "\r\n").encode(encoding))
    scene = Scene("eigen?A=1,1;0,1&predict=1", "How many lines?", "One.", id=1)
    assert lecture == Lecture("3주차", (scene,))


@pytest.mark.parametrize("plain", [r"*Is* $\lambda$ \$5?", "a_b _c_", "$*" * 250, "two  spaces"])
def test_the_words_of_version_1_look_as_they_did_after_any_number_of_saves(plain):
    lecture = read_lecture(VERSION_1.replace('"One."', f"'{plain}'").encode())
    assert rich(read_lecture(to_text(lecture).encode()).scenes[0].takeaway) == literal(plain)


def test_a_translation_falls_back_on_the_main_text():
    first = read_lecture(VERSION_2.encode()).scenes[0]
    korean = first.spoken("ko")
    assert "무엇일까요" in korean.question and first.spoken("en") == first
    assert (korean.choices, korean.takeaway) == (first.choices, first.takeaway)


@given(st.text(min_size=1, max_size=30), st.sampled_from([None, 1, 2]))
def test_any_words_survive_the_storage(words, answer):
    other = {"ko": Words(words, "", ("", words))}
    scenes = Scene("svd", words, words, (words, ""), answer, other, 7), Scene(answer="", id=2)
    lecture = Lecture(words, scenes, {"ko": words})
    assert parse_lecture(to_text(lecture)) == lecture


def test_a_link_holds_the_lecture_and_says_when_it_was_cut():
    lecture = read_lecture(VERSION_2.encode())
    text = packed(lecture)
    assert unpacked(text) == lecture
    for cut in (text[:-1], text[:-2], text[:40], "", "é"):
        with pytest.raises(InputError, match="cut short"):
            unpacked(cut)


def test_an_edit_finds_its_scene_after_a_move_and_brings_back_one_that_was_removed():
    lecture = read_lecture(VERSION_2.encode())
    second = lecture.scenes[1]
    for elsewhere in (edits.moved(lecture, 2, -1), edits.without(lecture, 2)):
        edited = edits.changed(elsewhere, second, lambda s: s.with_parameters({"k": "1"}))
        assert [s.link for s in edited.scenes if s.id == 2] == ["svd?A=3,0;4,5&k=1"]
    assert [s.id for s in edits.added(lecture, second, after=2).scenes] == [1, 2, 5, 3, 4]


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        (VERSION_1, '"One."', '"One.', "damaged at line 8"),
        (VERSION_1, "linalg-explorer-lecture", "other", "not a Linalg Explorer lecture"),
        (
            VERSION_1,
            "version = 1",
            "version = 3",
            "of version 3, but this app reads versions 1 to 2",
        ),
        (VERSION_1, "version = 1", 'version = "1"', "“version” must be a whole number"),
        (VERSION_1, "version = 1", "version = true", "“version” must be a whole number"),
        (VERSION_1, "question", "qestion", "Scene 1 .* “qestion” is unknown"),
        (VERSION_1, "takeaway", "answer", "“answer” is unknown. This version"),
        (VERSION_1, '"One."', "1", "Scene 1 .* “takeaway” must be text"),
        (VERSION_1, "eigen?", "https://example.org/eigen?", "not a page of this app"),
        (VERSION_1, "eigen?", "//example.org?", "not a page of this app"),
        (VERSION_1, "0,1&", "0,oops&", "scene 1 has a fault in “A”. Row 2, column 2"),
        (VERSION_2, "answer = 3", "answer = 5", "Scene 1 .* from 1 to 4"),
        (VERSION_2, "answer = 3", "answer = 0", "Scene 1 .* from 1 to 4"),
        (VERSION_2, "answer = 3", 'answer = "3"', "without quotation marks"),
        (VERSION_2, "3*sqrt(5)", "1, 2", "Scene 2 .* one number"),
        (VERSION_2, '"Yes", "No"', '"Yes"', "Scene 3 .* 2 to 6 choices, but this one has 1"),
        (VERSION_2, '"Yes", "No"', "1, 2, 3, 4, 5, 6, 7", "has 7"),
        (VERSION_2, '"No"', "[]", "“choices” must be text"),
        (VERSION_2, "scenes.ko]", "scenes.fr]", "“fr” is unknown"),
        (
            VERSION_2,
            "scenes.ko]",
            "scenes.ko]\nchoices = [1, 2]",
            "has 2 choices, but the scene has 4",
        ),
        (VERSION_2, r"'What is $\sigma_1$?'", r'"$\sigma_1$"', "line 16. .* single quotation"),
        (VERSION_2, r"'What is $\sigma_1$?'", r'"$2 \times 2$"', "Scene 2 .* single quotation"),
        (VERSION_2, "svd?A=3,0;4,5", "practice", "Scene 2 .* its own problem"),
    ],
)
def test_a_damaged_file_names_its_fault(file, old, new, said):
    with pytest.raises(InputError, match=said):
        read_lecture(file.replace(old, new).encode())
