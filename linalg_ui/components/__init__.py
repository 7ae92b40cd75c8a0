"""The parts that run in the browser, because they must follow the hand."""
