"""The backtracker: depth-first search in eight directions, with a stack of direction vectors.
It prints the path counted from 1.

Run it with: python3 backtracker.py
"""

# begin options
DIAGONALS_NEVER = False
DIAGONALS_STRICT = False
ORDER_RANDOM = True
DICE_MSVC = True
# end options

# 1 is a wall. A cell is (row, column), counted from 0.
MAZE = [
    [0, 0, 1, 0, 1, 1, 1, 0, 1, 0],
    [1, 0, 0, 1, 1, 1, 0, 1, 0, 1],
    [1, 1, 0, 1, 1, 0, 1, 0, 1, 1],
    [0, 0, 1, 0, 1, 1, 1, 0, 0, 0],
    [0, 1, 1, 0, 1, 0, 1, 0, 1, 0],
    [1, 0, 1, 1, 1, 1, 0, 0, 1, 0],
    [1, 1, 0, 1, 0, 1, 0, 0, 1, 0],
    [1, 0, 0, 0, 1, 0, 1, 0, 0, 0],
    [0, 1, 0, 1, 1, 1, 0, 1, 1, 0],
    [1, 0, 0, 1, 1, 1, 0, 0, 0, 0],
]
START = (0, 0)
GOAL = (4, 5)
SEED = 1

VISITED = -1
ALL_TRIED = 0xFF  # bit d of a direction vector is 1 when direction d is shut or was tried

# The change of row and of column in each direction, clockwise from north.
DR = [-1, -1, 0, 1, 1, 1, 0, -1]
DC = [0, 1, 1, 1, 0, -1, -1, -1]

# A border of walls spares every bounds check, and is why these cells count from 1.
border = [1] * (len(MAZE[0]) + 2)
maze = [border, *([1, *row, 1] for row in MAZE), border]
start = (START[0] + 1, START[1] + 1)
goal = (GOAL[0] + 1, GOAL[1] + 1)

if ORDER_RANDOM:
    if DICE_MSVC:
        seed = SEED


        def dice(count):
            """Visual C++'s rand() % count."""
            global seed
            seed = (seed * 214013 + 2531011) % 2**32
            return (seed >> 16 & 0x7FFF) % count
    else:
        WORD = 2**64


        def split_mix(number):
            z = (SEED + number * 0x9E3779B97F4A7C15) % WORD
            z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % WORD
            z = (z ^ z >> 27) * 0x94D049BB133111EB % WORD
            return z ^ z >> 31


        def rotate(word, bits):
            return (word << bits | word >> 64 - bits) % WORD


        state = [split_mix(number) for number in (1, 2, 3, 4)]


        def dice(count):
            """A number below count, from xoshiro256++."""
            a, b, c, d = state
            word = (rotate((a + d) % WORD, 23) + a) % WORD
            state[:] = a ^ b ^ d, a ^ b ^ c, (a ^ c ^ b << 17) % WORD, rotate(b ^ d, 45)
            return (word >> 32) * count >> 32


def pick_zero_bit(dv):
    zeros = [d for d in range(8) if not dv >> d & 1]
    if ORDER_RANDOM:
        return zeros[dice(len(zeros))]
    else:
        return zeros[0]


def neighbour(cell, d):
    return cell[0] + DR[d], cell[1] + DC[d]


def is_shut(cell, d):
    r, c = neighbour(cell, d)
    if DIAGONALS_NEVER:
        if d % 2 == 1:
            return True
    if DIAGONALS_STRICT:
        if maze[r][cell[1]] == 1 or maze[cell[0]][c] == 1:
            return True
    return maze[r][c] != 0


def look_around(cell):
    """The dV of a new cell, or None if the goal is one move away."""
    dv = 0
    for d in range(8):
        if is_shut(cell, d):
            dv |= 1 << d
        elif neighbour(cell, d) == goal:
            return None
    return dv


# begin listing
def search(at):
    stack = []
    maze[at[0]][at[1]] = VISITED  # step 1
    dv = look_around(at)  # step 1
    while dv is not None:  # step 2
        if dv == ALL_TRIED:  # step 3
            if not stack:  # step 4
                return None  # step 4 then
            at, dv = stack.pop()  # step 4 else
        else:
            d = pick_zero_bit(dv)  # step 5
            dv |= 1 << d  # step 5
            r, c = neighbour(at, d)  # step 6
            if maze[r][c] == 0:  # step 6
                stack.append((at, dv))  # step 7
                at = (r, c)  # step 7
                maze[r][c] = VISITED  # step 7
                dv = look_around(at)  # step 8
    return [cell for cell, _ in stack] + [at, goal]  # step 9
# end listing


path = search(start)
if path:
    print("The path is:\nrow col")
    for cell in path:
        print("%2d %4d" % cell)
else:
    print("The maze does not have a path")
