import numpy as np
import pytest

from linalg_core import InputError
from linalg_core.applications.lora import adapt_to_mirrored_digits
from linalg_core.applications.lsa import topic_model
from linalg_core.reading.words import index_terms


def test_a_query_finds_a_document_with_which_it_shares_no_word():
    model = topic_model(["car engine", "automobile engine", "bread flour", "cake flour flour"])
    query = model.query_counts("Cars")
    assert query @ model.counts[:, 1] == 0
    assert model.similarities(query, 2) == pytest.approx([1, 1, 0, 0])


def test_a_query_outside_the_topics_kept_has_no_cosine():
    model = topic_model(
        ["car engine wheel", "car engine", "bread flour", "bread flour oven", "dog"]
    )
    query = model.query_counts("dog car")
    assert model.topics_needed(query)["dog"] == 3
    assert np.isnan(model.similarities(model.query_counts("dog"), 2)).all()
    assert model.similarities(model.query_counts("dog"), 3) == pytest.approx([0, 0, 0, 0, 1])


def test_forms_of_one_word_are_one_term():
    assert index_terms(["The cat’s dogs", "cats, a dog and gas"]) == [
        ["cat", "dog"],
        ["cat", "dog", "gas"],
    ]
    assert index_terms(["고양이가 사과를", "고양이 도로에서", "사과 차가 차는"]) == [
        ["고양이", "사과"],
        ["고양이", "도로"],
        ["사과", "차", "차"],
    ]
    assert index_terms(["승용차에는 바퀴가", "승용차에 전문가"]) == [
        ["승용차", "바퀴"],
        ["승용차", "전문가"],
    ]


@pytest.mark.parametrize(
    "ending",
    [
        "이다",
        "입니다",
        "이고",
        "이었다",
        "이라는",
        "인",
        "처럼",
        "에게도",
        "들이",
        "들은",
        "과는",
        "만을",
    ],
)
@pytest.mark.parametrize("query", ["반려동물", "반려동물을", "반려동물입니다"])
def test_a_noun_is_found_under_its_copula_and_particles(ending, query):
    model = topic_model([f"강아지는 반려동물{ending}", "자동차 엔진"])
    assert (model.query_counts(query) @ model.counts).tolist() == [1, 0]


@pytest.mark.parametrize("query", ["고양이", "고양이는", "고양이다"])
@pytest.mark.parametrize("other", ["엔진", "고양이", "고양이가", "고양이입니다"])
def test_a_noun_that_ends_as_the_copula_starts_is_one_term(query, other):
    model = topic_model(["고양이다", other])
    assert (model.query_counts(query) @ model.counts).tolist() == [1, other != "엔진"]


@pytest.mark.parametrize(
    ("document", "query"),
    [("개는", "개"), ("개는", "개를"), ("물이", "물"), ("책입니다", "책"), ("집에서", "집은")],
)
def test_a_noun_of_one_syllable_is_found(document, query):
    model = topic_model([f"{document} 좋다", "자동차 엔진"])
    assert (model.query_counts(query) @ model.counts).tolist() == [1, 0]


def test_the_copula_is_cut_but_not_the_end_of_a_noun():
    texts = ["반려동물이다 강아지다 강아지를", "바다 새마을 사과 사다 도로 어린이"]
    assert index_terms(texts) == [["반려동물", "강아지", "강아지"], texts[1].split()]
    assert index_terms(["개인 개가 개를 회의 회의는 회를 회가"]) == [
        ["개인", "개", "개", "회의", "회의", "회", "회"]
    ]


@pytest.mark.parametrize("documents", [["one"], ["the", "a"], ["word"] * 31])
def test_refusals(documents):
    with pytest.raises(InputError):
        topic_model(documents)


def test_a_low_rank_change_keeps_most_of_a_fine_tuning():
    experiment = adapt_to_mirrored_digits()
    before, at_twelve, whole = experiment.accuracies[[0, 12, -1]]
    assert before < 0.6 < 0.9 < experiment.original_accuracy
    assert at_twelve > whole - 0.03 > 0.9
