// A search that backtracks, in eight directions. Fill the gaps (A) and (B) in path().
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define TRUE 1
#define FALSE 0
#define numRow 10
#define numCol 10
#define stack_size 100
// Rows and columns are counted from 1. The start is (1, 1), and this is the destination.
#define DST_ROW 5
#define DST_COL 6

// Bit d of a direction vector is 0 while direction d is still to be tried from that cell.
typedef struct { int row, col, dir_vector; } element;
typedef struct { short vert, horiz; } offsets;

// Direction 0 is north, and the others follow clockwise.
offsets move[8] = {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}};

short maze0[numRow][numCol] = {
    {0, 0, 1, 0, 1, 1, 1, 0, 1, 0},
    {1, 0, 0, 1, 1, 1, 0, 1, 0, 1},
    {1, 1, 0, 1, 1, 0, 1, 0, 1, 1},
    {0, 0, 1, 0, 1, 1, 1, 0, 0, 0},
    {0, 1, 1, 0, 1, 0, 1, 0, 1, 0},
    {1, 0, 1, 1, 1, 1, 0, 0, 1, 0},
    {1, 1, 0, 1, 0, 1, 0, 0, 1, 0},
    {1, 0, 0, 0, 1, 0, 1, 0, 0, 0},
    {0, 1, 0, 1, 1, 1, 0, 1, 1, 0},
    {1, 0, 0, 1, 1, 1, 0, 0, 0, 0},
};

// The same maze inside a border of walls. 0 is open, 1 is a wall, and -1 has been visited.
short maze[numRow + 2][numCol + 2];
element stack[stack_size];
int top = -1;

void push(element position) {
    top++;
    stack[top] = position;
}

element pop(void) {
    top--;
    return stack[top + 1];
}

void setup_maze(void) {
    for (int r = 0; r <= numRow + 1; r++)
        for (int c = 0; c <= numCol + 1; c++) {
            int is_inside = r >= 1 && r <= numRow && c >= 1 && c <= numCol;
            maze[r][c] = is_inside ? maze0[r - 1][c - 1] : 1;
        }
}

// The direction vector of a cell that has just been entered, with a 1 for each wall and each
// visited neighbour. It is -1 instead if the destination is a neighbour.
int init_dir_vector(int row, int col) {
    int bits = 0;
    for (int d = 0; d < 8; d++) {
        int r = row + move[d].vert, c = col + move[d].horiz;
        if (r == DST_ROW && c == DST_COL) return -1;
        if (maze[r][c] != 0) bits |= 1 << d;
    }
    return bits;
}

// One of the directions whose bit is 0, picked at random. It is 8 if there is none.
int get_next_dir(int dir_vector) {
    int untried[8], count = 0;
    for (int d = 0; d < 8; d++)
        if ((dir_vector >> d & 1) == 0) untried[count++] = d;
    return count == 0 ? 8 : untried[rand() % count];
}

void path(void) {
    int i, row = 1, col = 1, nextRow, nextCol, dir = 8;
    maze[row][col] = -1;
    int dir_vector = init_dir_vector(row, col), found = dir_vector == -1;
    element position = {row, col, dir_vector};
    if (!found) push(position);

    while (top > -1 && !found) {
        position = pop();
        // begin gap
        // (A) Go on from this position, and pick a dir.
        // end gap
        while (dir < 8 && !found) {
            nextRow = row + move[dir].vert;
            nextCol = col + move[dir].horiz;
            // begin gap
            // (B) Try that cell, and pick the next dir.
            // end gap
        }
    }

    if (!found) {
        puts("The maze does not have a path");
        return;
    }
    // The path is the stack, then the cell beside the destination, and then the destination.
    puts("The path is:\nrow col");
    for (i = 0; i <= top; i++) printf("%2d %4d\n", stack[i].row, stack[i].col);
    printf("%2d %4d\n%2d %4d\n", row, col, DST_ROW, DST_COL);
}

int main(void) {
    setup_maze();
    path();
}
