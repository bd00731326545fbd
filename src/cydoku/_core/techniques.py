"""The techniques' stable names, in the order in which the logic engine numbers them."""

# With the ratings, in tenths, of puzzles in which each is the hardest. A chain's rating has no
# upper bound, but longer ones are too rare to be looked for.
RATINGS = {
    "full-house": (10, 10),
    "hidden-single": (12, 15),
    "direct-pointing": (17, 17),
    "direct-hidden-pair": (20, 20),
    "naked-single": (23, 23),
    "direct-hidden-triple": (25, 25),
    "pointing": (26, 26),
    "claiming": (28, 28),
    "naked-pair": (30, 30),
    "x-wing": (32, 32),
    "hidden-pair": (34, 34),
    "naked-triple": (36, 36),
    "swordfish": (38, 38),
    "hidden-triple": (40, 40),
    "xy-wing": (42, 42),
    "xyz-wing": (44, 44),
    "unique-rectangle": (45, 48),
    "unique-loop": (46, 53),
    "naked-quad": (50, 50),
    "jellyfish": (52, 52),
    "hidden-quad": (54, 54),
    "bug": (56, 62),
    "aligned-pair": (62, 62),
    "x-cycle": (65, 70),
    "y-cycle": (65, 70),
    "x-chain": (66, 72),
    "cycle": (70, 76),
    "chain": (70, 80),
    "aligned-triple": (75, 75),
    "nishio": (75, 82),
    "multiple-chains": (80, 87),
    "dynamic-chains": (85, 94),
    "dynamic-plus": (90, 101),
    "nested-chains": (95, 130),
    "trial": (200, 200),
}
TECHNIQUES = tuple(RATINGS)


# The grader's steps for variants, in its order. The last two are dead ends within a contradiction.
RULE_STEPS = (
    *("hidden-single", "naked-single", "rule", "innies", "locked-candidates", "rule-locking"),
    *("leftovers", "naked-pair", "hidden-pair", "contradiction", "trial", "no-digit", "no-place"),
)
