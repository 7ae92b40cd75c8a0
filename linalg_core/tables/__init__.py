"""Tables as people really save them: reading, choosing columns, and writing results."""
