// Depth-first search in eight directions. The stack is the path from the start.
#include <stdio.h>

#define ROWS 6
#define COLS 7

// 0 is open, 1 is a wall, and -1 has been visited.
int maze[ROWS][COLS] = {
    {0, 1, 0, 0, 1, 1, 0},
    {1, 0, 1, 1, 0, 1, 1},
    {1, 0, 1, 1, 1, 0, 1},
    {0, 1, 0, 1, 1, 0, 1},
    {0, 1, 1, 0, 0, 1, 1},
    {1, 0, 1, 1, 1, 0, 0},
};

// The change of row and of column in each direction, clockwise from north.
int dr[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
int dc[8] = {0, 1, 1, 1, 0, -1, -1, 1};

typedef struct { int row, col, next; } Entry;
Entry stack[ROWS * COLS];
int top = -1;

void enter(int row, int col) {
    maze[row][col] = -1;
    top++;
    stack[top] = (Entry){row, col, 0};
}

int main(void) {
    enter(0, 0);
    while (top >= 0) {
        int row = stack[top].row, col = stack[top].col;
        if (row == ROWS - 1 && col == COLS - 1) break;
        if (stack[top].next == 8) {
            top--;
            continue;
        }
        int d = stack[top].next++;
        int r = row + dr[d], c = col + dc[d];
        if (r >= 0 && r < ROWS && c >= 0 && c < COLS && maze[r][c] == 0) enter(r, c);
    }
    if (top < 0) printf("There is no path.\n");
    for (int i = 0; i <= top; i++) printf("(%d, %d)\n", stack[i].row, stack[i].col);
}
