"""One folder for each page, with all that only that page uses."""
