// A walker keeps its right hand on the wall, and prints each cell that it comes to.
#include <stdio.h>

#define ROWS 7
#define COLS 9

char maze[ROWS][COLS + 1] = {
    "#########",
    "S...#...#",
    "###.#.#.#",
    "#...#.#.#",
    "#.###.#.#",
    "#.....#.D",
    "#########",
};

// North, east, south and west, so one more is a turn to the right.
int dr[4] = {-1, 0, 1, 0};
int dc[4] = {0, 1, 0, -1};

int is_open(int r, int c) {
    return r >= 0 && r < ROWS && c >= 0 && c < COLS && maze[r][c] != '#';
}

// The first open direction, beginning on the right and turning left. It is -1 if there is none.
int choose(int row, int col, int facing) {
    int d = (facing + 1) % 4;
    for (int tries = 0; tries < 3; tries++) {
        if (is_open(row + dr[d], col + dc[d])) return d;
        d = (d + 3) % 4;
    }
    return -1;
}

int main(void) {
    int row = 1, col = 0, facing = 1;
    printf("(%d, %d)\n", row, col);
    while (maze[row][col] != 'D') {
        facing = choose(row, col, facing);
        if (facing == -1) break;
        row += dr[facing];
        col += dc[facing];
        printf("(%d, %d)\n", row, col);
        if (maze[row][col] == 'S') break;
    }
    if (maze[row][col] != 'D') printf("There is no path.\n");
}
