# This is meant to print a path with the fewest moves, in four directions. 1 is a wall.
from collections import deque

maze = [
    [0, 0, 0, 1, 0, 0, 0],
    [0, 1, 0, 0, 0, 1, 0],
    [0, 1, 1, 1, 1, 1, 0],
    [0, 0, 0, 0, 1, 0, 0],
    [1, 1, 1, 0, 1, 0, 1],
    [0, 0, 0, 0, 0, 0, 0],
]
start, goal = (0, 0), (5, 6)
parent = {start: start}
waiting = deque([start])

while waiting and goal not in parent:
    row, col = waiting.pop()
    for dr, dc in [(-1, 0), (0, 1), (1, 0), (0, -1)]:
        r, c = row + dr, col + dc
        is_inside = 0 <= r < len(maze) and 0 <= c < len(maze[0])
        if is_inside and maze[r][c] == 0 and (r, c) not in parent:
            parent[r, c] = (row, col)
            waiting.append((r, c))

if goal in parent:
    path = [goal]
    while path[-1] != start:
        path.append(parent[path[-1]])
    print("The path is", path[::-1])
else:
    print("There is no path.")
