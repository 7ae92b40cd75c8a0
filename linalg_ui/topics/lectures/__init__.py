"""The library of lectures, and the editor of your own."""
