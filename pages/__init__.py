"""One module for each page: its link `FIELDS` and a `render` function."""
