from tests.ui.headless import run_link


def test_a_tour_keeps_to_its_picture():
    link = "image?picture=flag&k=2&lecture=svd&scene=5"
    assert run_link(link).selectbox
    assert not run_link(f"{link}&tour=1").selectbox
