/* The backtracker as a C program. It prints what Maze Lab prints with the msvc dice.
 *
 * Input:  rows cols, the maze (1 is a wall), then the start's row and column and the
 *         destination's, counted from 1, and the seed. */
#include <stdint.h>
#include <stdio.h>

#define MAX_SIDE 100
#define VISITED (-1)
#define ALL_TRIED 0xff

typedef struct {
    int row, col;
    unsigned dv; /* bit d is 1 when direction d is shut or was tried */
} Entry;

static const int DOWN[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
static const int RIGHT[8] = {0, 1, 1, 1, 0, -1, -1, -1};

/* A border of walls spares every bounds check, and is why cells count from 1. */
static int maze[MAX_SIDE + 2][MAX_SIDE + 2];
static Entry stack[MAX_SIDE * MAX_SIDE];
static int top;
static int goal_row, goal_col;
static uint32_t state;

/* Visual C++'s rand(), so that every compiler gives the same path. */
static int dice(void) {
    state = state * 214013u + 2531011u;
    return (int)(state >> 16 & 0x7fff);
}

static int random_zero_bit(unsigned dv) {
    int zeros[8], count = 0;
    for (int d = 0; d < 8; d++)
        if (!(dv >> d & 1)) zeros[count++] = d;
    return zeros[dice() % count];
}

/* Marks a cell and makes its dV. Returns 1 if the destination is one move away. */
static int look_around(Entry *cell) {
    maze[cell->row][cell->col] = VISITED;
    cell->dv = 0;
    for (int d = 0; d < 8; d++) {
        int row = cell->row + DOWN[d], col = cell->col + RIGHT[d];
        if (row == goal_row && col == goal_col) return 1;
        if (maze[row][col] != 0) cell->dv |= 1u << d;
    }
    return 0;
}

/* Returns 1 with the path so far in the stack and *here. */
static int search(Entry *here) {
    if (look_around(here)) return 1;
    stack[top++] = *here; /* popped at once, so that (A) serves the first cell too */
    while (top > 0) {
        /* (A) */
        *here = stack[--top];
        /* end of (A) */
        while (here->dv != ALL_TRIED) {
            int d = random_zero_bit(here->dv);
            here->dv |= 1u << d;
            /* (B) */
            int row = here->row + DOWN[d];
            int col = here->col + RIGHT[d];
            if (maze[row][col] == 0) {
                stack[top++] = *here;
                *here = (Entry){row, col, 0};
                if (look_around(here)) return 1;
            }
            /* end of (B) */
        }
    }
    return 0;
}

static int is_open(int row, int col) {
    return row > 0 && row <= MAX_SIDE && col > 0 && col <= MAX_SIDE && maze[row][col] == 0;
}

static int read_input(Entry *start) {
    int rows, cols;
    unsigned long seed;
    if (scanf("%d %d", &rows, &cols) != 2 || rows > MAX_SIDE || cols > MAX_SIDE) return 0;
    for (int row = 0; row < MAX_SIDE + 2; row++)
        for (int col = 0; col < MAX_SIDE + 2; col++) {
            int inside = row >= 1 && row <= rows && col >= 1 && col <= cols;
            maze[row][col] = 1;
            if (inside && scanf("%d", &maze[row][col]) != 1) return 0;
        }
    if (scanf("%d %d %d %d %lu", &start->row, &start->col, &goal_row, &goal_col, &seed) != 5) return 0;
    state = (uint32_t)seed;
    return is_open(start->row, start->col) && is_open(goal_row, goal_col) &&
           (start->row != goal_row || start->col != goal_col);
}

int main(void) {
    Entry here;
    if (!read_input(&here)) {
        fprintf(stderr, "Give rows cols (at most %d), the maze, two open cells and a seed\n", MAX_SIDE);
        return 1;
    }
    if (!search(&here)) {
        printf("The maze does not have a path\n");
        return 0;
    }
    printf("The path is:\nrow col\n");
    for (int i = 0; i < top; i++) printf("%2d%5d\n", stack[i].row, stack[i].col);
    printf("%2d%5d\n%2d%5d\n", here.row, here.col, goal_row, goal_col);
    return 0;
}
