"""Every size limit. Each is checked before the work it bounds begins."""

MATRIX_SIDE = 50
CELL_CHARACTERS = 80
CELL_NESTING = 12
# The square of the largest or smallest entry still fits a float.
CELL_EXPONENT = 150
TEXT_CHARACTERS = 250_000

EXACT_RATIONAL_SIDE = 8
EXACT_ROOTS_SIDE = 4
EXACT_INDEPENDENT_ROOTS = 4
# Side × digits of the entries over one denominator × dimension of their number field.
EXACT_WORK = 720
STEPS_SIDE = 4

POWER_STEPS = 200
CLOUD_POINTS = 1_000
DOCUMENTS = 30
DOCUMENT_CHARACTERS = 3_000

FILE_MEGABYTES = 50
TABLE_ROWS = 200_000
TABLE_COLUMNS = 1_000
TABLE_CELLS = 5_000_000
# The most that a factorisation adds, its result included: nearly five copies of the table.
WORK_BYTES_PER_CELL = 39
UNPACKED_MEGABYTES = 300
RATINGS_VIEWERS = 1_000
RATINGS_FILMS = 200
RATINGS_RANK = 20

PICTURE_SIDE = 1024
PICTURE_MEGAPIXELS = {"JPEG": 200, "HEIF": 50}
OTHER_PICTURE_MEGAPIXELS = 25

LECTURE_KILOBYTES = 300
LECTURES = 40
SCENES = 60
SCENE_IDS = 9_999
SCENE_CHARACTERS = 1_000
CHOICES = 6

# Live classes. An answer takes under 500 bytes, so all rooms together hold at most 50 MB.
ROOMS = 10
ROOM_ANSWERS = 10_000
ROOM_PHONES = 400
SERVER_PHONES = 500
# All who have ever joined, since a private window comes back as someone new.
ROOM_SEATS = 2_000
ROOM_HOURS = 8
ROOM_IDLE_MINUTES = 60
ANSWERS_A_SECOND = 3
ANSWER_BURST = 15
POINTS_EACH = 3
