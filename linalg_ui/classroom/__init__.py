"""Teaching with a page: its lesson, predictions, lectures and sharing."""
