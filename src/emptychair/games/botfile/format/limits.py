"""A bot file comes from a stranger, so everything in it is bounded. The reference states each figure."""

# The file.
CHARACTERS = 60_000
VALUES = 10_000
SHEETS = 10
TEXT = 500
FORMULA = 200
FORMULA_DEPTH = 20
NUMBER = 1_000_000
PIECES = 500
PILE = 200
FIELDS = 40
# Tests in a chain, and names in a `set`, `add` or `with`.
PARTS = 20
# Characters, once aliases or copies are written out.
EXPANDED = 200_000
# So that a hopeless file is still refused at once.
PROBLEMS = 100

# One turn or event.
PASSES = 50
JUMPS = 50
DEPTH = 40
ORDERS = 200
# Each step, name and candidate that is looked at costs one.
WORK = 20_000
# A decision and each of its entries cost more, since its trace is saved with the game.
DECISION = 10
ENTRY = 4
