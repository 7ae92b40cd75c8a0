"""The one error that bad input raises."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

MESSAGES = {
    "empty": "There is no matrix here. Write one like 2,1;1,2.",
    "ragged": "Row {row} has a length of {found}, but row 1 has a length of {expected}.",
    "brackets": "The brackets do not match.",
    "operation_after": "Paste the matrix alone, without the operation after it.",
    "not_a_matrix": "This is not a rectangular table of real numbers.",
    "abridged": "This print-out leaves out entries (...). Copy the whole matrix.",
    "mixed_separators": "The separators are mixed. Write it like 0.5,1;1,2, with decimal points.",
    "no_row_breaks": "The LaTeX has lost its row breaks. End each row with two backslashes.",
    "size_differs": "The size is given as {rows}×{columns}, but the entries do not fit it.",
    "in_blocks": "This print-out is cut into blocks of columns. Print each row on one line.",
    "unknown_notation": "This notation cannot be read. Write the entries like 2,1;1,2.",
    "text_too_long": "The text is longer than {limit} characters.",
    "matrix_too_large": "The matrix is {rows}×{columns}; the limit is {limit}×{limit}.",
    "not_square": "This needs a square matrix, but it is {rows}×{columns}.",
    "shift_is_eigenvalue": "The shift is an eigenvalue, so A − sI has no inverse.",
    "not_invertible": (
        "This matrix has the eigenvalue 0, so it has no inverse and no negative powers."
    ),
    "not_finite": "It is blank or not a finite number.",
    "cell_empty": "The cell is empty.",
    "cell_too_long": "The cell is longer than {limit} characters.",
    "cell_too_deep": "“{text}” is nested more than {limit} deep.",
    "cell_unknown": "“{text}” is not a number. Write 3, -0.5, 1/3 or sqrt(2), for example.",
    "cell_syntax": "“{text}” is incomplete, or has a sign or bracket out of place.",
    "cell_comma": "“{text}” has a comma. Use a point for decimals and no thousands separator.",
    "cell_ambiguous": "“{text}” can be read in two ways. Put brackets around the denominator.",
    "cell_repeating": (
        "“{text}” could be a repeating decimal or a product. Write a fraction, or multiply with *."
    ),
    "cell_zero_division": "“{text}” divides by zero.",
    "cell_not_real": "“{text}” is not a real number.",
    "cell_out_of_range": "“{text}” is out of range: sizes run from 1e-{limit} to 1e{limit}.",
    "form_linear": (
        "There is a linear term in {name}, but every term of a quadratic form has degree 2. "
        "Leave it out, and put its coefficient in the vector g."
    ),
    "form_constant": (
        "There is a constant term, but every term of a quadratic form has degree 2. Leave it out."
    ),
    "form_degree": (
        "The term in “{term}” has degree {degree}, but every term of a quadratic form has "
        "degree 2. Each letter counts as a variable."
    ),
    "form_not_polynomial": (
        "“{text}” is not a polynomial: it has a variable in a denominator, a root, a function "
        "or an exponent."
    ),
    "form_equation": "This is an equation. Paste only the quadratic form, without the other side.",
    "form_mixed": (
        "The variables {first} and {second} are named in two ways. Use x, y, z or x1, x2, x3, "
        "and write a square as x^2."
    ),
    "form_undeclared": "The variable {name} is not among those before the equals sign.",
    "not_a_vector": "This needs a vector: one row or one column.",
    "vector_length": "The vector needs {expected} entries, but it has {found}.",
    "zero_vector": "The zero vector has no direction. Use a non-zero vector.",
    "rank_range": "The rank must be from {low} to {high}, but it is {k}.",
    "too_large_for_steps": "Steps are written out for matrices up to {limit}×{limit}.",
    "points_for_steps": "Steps are written out for 2 to {limit} points.",
    "not_placed": "Drag the rings on the picture to where you think the answer lies.",
    "no_answer": "Type an answer first.",
    "one_number": "This needs one number, but there are {found}.",
    "unknowns_for_steps": "Steps are written out for up to {limit} unknowns.",
    "inexact_for_steps": "These entries are past the limits of exact work, which the steps need.",
    "no_ratings": "There is no rating to go by.",
    "document_count": "This needs 2 to {limit} documents, one to a line, but there are {found}.",
    "no_terms": "The documents have no words to count.",
    "line_shape": "A line needs two points with different x, as in 0,1;2,3.",
    "no_right_side": "This needs at least two columns: the last one is b.",
    "divisor": "ddof must be 0 or 1, but it is {ddof}.",
    "points_shape": "Each point needs two coordinates, as in 2,1;3,2.",
    "points_damaged": "The list of points is damaged or was cut short.",
    "too_many_points": "There are {found} points; the limit is {limit}.",
    "whole_number": "“{text}” is not a whole number from {low} to {high}.",
    "not_an_option": "“{text}” is not one of: {options}.",
    "unknown_parameter": "This page has no such setting. It has: {options}.",
    "file_too_large": "The file is larger than {limit} MB.",
    "not_a_probability": "“{text}” is not a number from 0 to 1.",
    "server_full": "The server has no room for this now. Try again later, or with a smaller file.",
    "picture_beyond_memory": "The picture is too large for this server. Upload a screenshot of it.",
    "table_beyond_memory": (
        "The table needs more memory than this server can spare. Remove some rows or columns: "
        "a CSV file of up to 2.5 million cells and 20 MB fits."
    ),
    "not_a_code": "A class code has {length} letters and digits, and no 0, O, 1, I or L.",
    "no_such_room": (
        "There is no class {room}. Check the code. If the class was running, stay: it will be back."
    ),
    "room_ended": "This class has ended. Thank you for taking part.",
    "room_full": "This class is full, at {limit}. You will join when someone leaves.",
    "server_full_of_phones": (
        "This server has its {limit} students. You will join when someone leaves."
    ),
    "too_many_rooms": "This server has its {limit} classes already. Try again when one is over.",
    "room_answers": (
        "This class has all the {limit} answers that it can hold. A new class has room."
    ),
    "question_closed": "The class had moved on, so that answer was not counted.",
    "answer_unfit": "That does not answer this question.",
    "too_quick": "That was too quick. Wait a second, and try again.",
    "not_bytes": "This needs a file's bytes, such as Path(name).read_bytes() gives.",
    "not_a_table": "This is not a CSV, TSV, text, xlsx, xls or ods table.",
    "workbook_locked": "The workbook is locked with a password. Save it without one, or as CSV.",
    "workbook_damaged": "The workbook is damaged or was cut short.",
    "workbook_too_large": "The workbook unpacks to more than the limit of {limit} MB.",
    "table_empty": "The table is empty.",
    "no_numbers": "No column of numbers was found. Check the separator, or the sheet.",
    "only_identifiers": (
        "The only numbers are the IDs or dates in “{column}”. If the answers are words, replace "
        "them with numbers such as 1 to 5."
    ),
    "too_many_rows": "The table has more than {limit} rows.",
    "too_many_columns": "The table has more than {limit} columns.",
    "too_many_cells": "The table has more than {limit} cells.",
    "line_too_long": "Row {row} is longer than {limit} characters.",
    "unclosed_quote": "A quotation mark near row {row} is never closed.",
    "table_ragged": "Row {row} has {found} cells, not {expected}. Mend it or choose the separator.",
    "separator_unclear": "The rows can be split into cells in two ways. Choose the separator.",
    "decimal_unclear": "“{text}” may be a decimal or in the thousands. Choose the decimal mark.",
    "header_unclear": "Row {row} could be a header of numbers, or data. Say if there is a header.",
    "two_tables": "A second table seems to start at row {row}. Keep one table to a sheet.",
    "no_such_row": "The file has no row {row} with anything in it.",
    "not_a_row_number": "“{text}” is not a row number. Type one number at a time, such as 10.",
    "no_columns": "Choose at least one column.",
    "no_complete_rows": "No row has a number in every chosen column.",
    "ratings_too_large": "Ratings may have up to {viewers} viewers and {films} films.",
    "not_a_lecture": "This is not a Linalg Explorer lecture file.",
    "lecture_syntax": "The lecture file is damaged at line {line}.",
    "lecture_version": "The file is of version {found}, but this app reads versions 1 to {known}.",
    "lecture_cut": "The lecture in this link is damaged. The link may have been cut short.",
    "library_full": "This browser holds {limit} lectures. Delete one before you add another.",
    "in_scene": "Scene {scene} has a fault.",
    "entry_unknown": "The entry “{name}” is unknown. This version of the file takes {known}.",
    "entry_text": "“{name}” must be text in quotation marks.",
    "entry_whole": "“{name}” must be a whole number without quotation marks.",
    "entry_list": "“{name}” must be a list.",
    "entry_table": "“{name}” must be a heading in square brackets, with its entries below it.",
    "entry_answer": "“{name}” must be the number of a choice, or a number such as 3*sqrt(5).",
    "entry_too_long": "“{name}” has more than {limit} characters.",
    "eaten_backslash": "A text with backslashes must stand between single quotation marks.",
    "choice_count": "A question may have 2 to {limit} choices, but this one has {found}.",
    "choices_differ": "The translation “{name}” has {found} choices, but the scene has {count}.",
    "answer_no_choice": "“answer” must be a number from 1 to {count}, without quotation marks.",
    "practice_asks": "A practice page has its own problem, so it cannot ask another question.",
    "lecture_too_large": "A lecture may have up to {scenes} scenes and {limit} kB.",
    "scene_outside": "Its link points to “{text}”, which is not a page of this app.",
    "scene_parameter": "The link of scene {scene} has a fault in “{name}”.",
    "not_a_picture": "This is not a JPEG, PNG, WebP, GIF, BMP, TIFF, HEIC or AVIF picture.",
    "picture_damaged": "The picture is damaged or was cut short.",
    "picture_too_large": "The picture is larger than {limit} megapixels, the limit for its kind.",
}
IN_CELL = "Row {row}, column {column}: {message}"


class InputError(ValueError):
    """The ValueError that is raised for bad input. Its message names the cause.

    Attributes
    ----------
    code : str
        A short name for the cause, which lets an interface say it in another language.
    cell : tuple of (int, int), or None
        The row and column at fault, counted from 1.
    cause : InputError or None
        The error that led to this one.
    details : dict
        The values that the message mentions.

    Examples
    --------
    >>> from linalg_core import InputError, parse_matrix
    >>> try:
    ...     parse_matrix("1,2;3")
    ... except InputError as error:
    ...     print(f"{error.code}: {error}")
    ragged: Row 2 has a length of 1, but row 1 has a length of 2.
    """

    def __init__(
        self,
        code: str,
        *,
        cell: tuple[int, int] | None = None,
        cause: InputError | None = None,
        **details: object,
    ):
        self.code, self.cell, self.cause, self.details = code, cell, cause, details
        message = MESSAGES[code].format(**details)
        if cell is not None:
            message = IN_CELL.format(row=cell[0], column=cell[1], message=message)
        super().__init__(f"{message} {cause}" if cause else message)

    def __reduce__(self) -> tuple[Callable[[], InputError], tuple[()]]:
        # By default, pickle would pass the message where the code belongs.
        return partial(InputError, self.code, cell=self.cell, cause=self.cause, **self.details), ()

    def without_frames(self) -> InputError:
        """A copy that is safe to keep: a traceback would hold on to the whole input."""
        return InputError(self.code, cell=self.cell, cause=self.cause, **self.details)

    def in_cell(self, row: int, column: int) -> InputError:
        """The same error, placed at a row and column counted from 1."""
        return InputError(self.code, cell=(row, column), cause=self.cause, **self.details)
