"""Worked solutions as data. The interface words and typesets them."""
