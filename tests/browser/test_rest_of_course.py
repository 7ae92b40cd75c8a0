def test_an_emptied_rating_is_predicted(app):
    app.open("ratings")
    app.type_cell(1, 2, "")
    app.expect_address(R="5,?,1;4,5,1;1,1,5;1,2,4")
    app.expect_text("Mum: recommend Aliens")


def test_typed_documents_are_searched(app):
    app.open("applications")
    app.page.get_by_label("Documents, one to a line").fill("배가 바다를\n선박과 바다\n*빵* 밀가루")
    app.page.get_by_label("Query", exact=True).fill("배가")
    app.page.keyboard.press("Enter")
    app.expect_text("D2, “선박과 바다”, shares no word")
    app.click("Fine-tuning (LoRA)", "radio")
    app.expect_text("LoRA itself trains the two thin factors directly")
