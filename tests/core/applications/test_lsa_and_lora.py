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


@pytest.mark.parametrize("documents", [["one"], ["the", "a"], ["word"] * 31])
def test_refusals(documents):
    with pytest.raises(InputError):
        topic_model(documents)


def test_a_low_rank_change_keeps_most_of_a_fine_tuning():
    experiment = adapt_to_mirrored_digits()
    before, at_twelve, whole = experiment.accuracies[[0, 12, -1]]
    assert before < 0.6 < 0.9 < experiment.original_accuracy
    assert at_twelve > whole - 0.03 > 0.9
