from playwright.sync_api import expect


def test_x_snaps_to_an_eigenline_and_the_server_waits_for_the_release(app):
    app.open("eigen?A=4,1;2,3")
    sent = app.messages_sent
    app.drag_to("x", (1, 0), (0.55, -1), release=False)
    expect(app.readout).to_contain_text("Ax = λx with λ = 2")
    assert app.messages_sent == sent
    app.page.mouse.up()
    app.expect_address(x="0.5,-1")


def test_a_reflection_plays_as_its_own_move(app):
    app.open("eigen?A=1,2;2,1")
    app.page.get_by_test_id("play").click()
    for words in ("stretching", "reflecting", "Ax = (1, 2)"):
        expect(app.readout).to_contain_text(words)
