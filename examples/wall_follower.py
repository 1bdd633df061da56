"""The wall follower: it keeps one hand on the wall.

Run it with: python3 wall_follower.py
"""

# begin options
HAND_LEFT = False
# end options

# 1 is a wall. A cell is (row, column), counted from 0.
MAZE = [
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
    [1, 1, 1, 1, 0, 1, 1, 1, 1, 1],
    [0, 0, 0, 1, 0, 1, 1, 1, 1, 1],
    [1, 1, 0, 1, 0, 1, 1, 0, 0, 1],
    [1, 1, 0, 0, 0, 1, 0, 0, 0, 1],
    [1, 1, 1, 0, 1, 1, 0, 1, 0, 1],
    [1, 0, 0, 0, 0, 0, 0, 1, 0, 0],
    [1, 0, 1, 0, 0, 0, 1, 0, 0, 1],
    [1, 0, 1, 0, 1, 1, 1, 0, 0, 1],
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
]
START = (6, 9)
GOAL = (2, 0)
ROWS, COLS = len(MAZE), len(MAZE[0])

# The shortcut is tried from fewer rows and columns away than REACH. MEMORY counts moves.
REACH = 4
MEMORY = 10
# The walker cannot tell that it will never arrive, so it stops after this many moves.
MAX_MOVES = 8 * ROWS * COLS

UP, RIGHT, DOWN, LEFT = (-1, 0), (0, 1), (1, 0), (0, -1)
NAMES = {UP: "Up", RIGHT: "Right", DOWN: "Down", LEFT: "Left"}

moves = []  # the heading of each move, and the cell where it ended


def turn_right(heading):
    return heading[1], -heading[0]


def turn_left(heading):
    return -heading[1], heading[0]


def ahead(cell, heading):
    return cell[0] + heading[0], cell[1] + heading[1]


def is_wall(cell):
    r, c = cell
    return not (0 <= r < ROWS and 0 <= c < COLS) or MAZE[r][c] == 1


def first_heading():
    r, c = START
    if c in (0, COLS - 1):
        return RIGHT if c == 0 else LEFT
    if r in (0, ROWS - 1):
        return DOWN if r == 0 else UP
    return RIGHT


if REACH:
    def is_near(cell):
        return abs(cell[0] - GOAL[0]) < REACH and abs(cell[1] - GOAL[1]) < REACH


    def stairs(cell):
        """The moves to the goal. Vertical and horizontal ones take turns, vertical first."""
        was_vertical = False
        while cell != GOAL:
            was_vertical = cell[0] != GOAL[0] and (not was_vertical or cell[1] == GOAL[1])
            if was_vertical:
                heading = DOWN if cell[0] < GOAL[0] else UP
            else:
                heading = RIGHT if cell[1] < GOAL[1] else LEFT
            cell = ahead(cell, heading)
            yield heading, cell


    def stairs_open(cell):
        return not any(is_wall(to) for _, to in stairs(cell))


if MEMORY:
    def last_move_repeats():
        """As in the classic program, the first move is never compared."""
        oldest = max(1, len(moves) - MEMORY)
        return len(moves) > 2 and moves[-1] in moves[oldest:-1]


# begin listing
def walk():
    at, heading = START, first_heading()  # step 1
    while at != GOAL:  # step 2
        if REACH:
            if is_near(at) and stairs_open(at):  # step 3
                moves.extend(stairs(at))  # step 4
                return True
        if len(moves) == MAX_MOVES:
            return False
        if HAND_LEFT:
            if MEMORY:
                if last_move_repeats():  # step 5
                    heading = turn_right(heading)  # step 5 then
            heading = turn_left(heading)  # step 6
            while is_wall(ahead(at, heading)):  # step 7
                heading = turn_right(heading)  # step 7 then
        else:
            if MEMORY:
                if last_move_repeats():  # step 5
                    heading = turn_left(heading)  # step 5 then
            heading = turn_right(heading)  # step 6
            while is_wall(ahead(at, heading)):  # step 7
                heading = turn_left(heading)  # step 7 then
        at = ahead(at, heading)  # step 8
        moves.append((heading, at))  # step 8
    return True
# end listing


for row in MAZE:
    print(*row, sep="  ")
print("\nStart gate is[%d][%d]" % START)
print("End gate is[%d][%d]" % GOAL)
# With a wall on every side, the walker would turn for ever.
can_begin = START == GOAL or not all(is_wall(ahead(START, heading)) for heading in NAMES)
if can_begin and walk():
    for number, (heading, _) in enumerate(moves, 1):
        print(NAMES[heading], end="\t" if number % 6 else "\n")
    print()
else:
    print("\nfail")
