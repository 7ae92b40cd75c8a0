"""What surrounds a page: the run, the heading, the launcher and what it serves."""
