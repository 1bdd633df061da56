// The wall follower. Like the classic program it calls itself once for each move, so a walk of
// many thousands of moves can overflow the call stack.
//
// Run it with: cc wall_follower.c -o wall_follower && ./wall_follower
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

// begin options
#define HAND_LEFT 0
// end options

typedef struct {
    int row, col;
} Cell;

// 1 is a wall. Rows and columns are counted from 0.
#define ROWS 10
#define COLS 10
const char MAZE[ROWS][COLS] = {
    {1, 1, 1, 1, 1, 1, 1, 1, 1, 1},
    {1, 1, 1, 1, 0, 1, 1, 1, 1, 1},
    {0, 0, 0, 1, 0, 1, 1, 1, 1, 1},
    {1, 1, 0, 1, 0, 1, 1, 0, 0, 1},
    {1, 1, 0, 0, 0, 1, 0, 0, 0, 1},
    {1, 1, 1, 0, 1, 1, 0, 1, 0, 1},
    {1, 0, 0, 0, 0, 0, 0, 1, 0, 0},
    {1, 0, 1, 0, 0, 0, 1, 0, 0, 1},
    {1, 0, 1, 0, 1, 1, 1, 0, 0, 1},
    {1, 1, 1, 1, 1, 1, 1, 1, 1, 1},
};
const Cell START = {6, 9};
const Cell GOAL = {2, 0};

// The shortcut is tried from fewer rows and columns away than REACH. MEMORY counts moves.
#define REACH 4
#define MEMORY 10
// The walker cannot tell that it will never arrive, so it stops after this many moves.
#define MAX_MOVES (8 * ROWS * COLS)

enum { UP, RIGHT, DOWN, LEFT };
const char *const NAMES[] = {"Up", "Right", "Down", "Left"};
const int DR[] = {-1, 0, 1, 0};
const int DC[] = {0, 1, 0, -1};

typedef struct {
    int heading;
    Cell to;
} Move;

Move moves[MAX_MOVES + ROWS + COLS];
int count;

int turn_right(int heading) {
    return (heading + 1) % 4;
}

int turn_left(int heading) {
    return (heading + 3) % 4;
}

bool same(Cell a, Cell b) {
    return a.row == b.row && a.col == b.col;
}

Cell ahead(Cell cell, int heading) {
    return (Cell){cell.row + DR[heading], cell.col + DC[heading]};
}

bool wall_ahead(Cell cell, int heading) {
    Cell to = ahead(cell, heading);
    return to.row < 0 || to.row >= ROWS || to.col < 0 || to.col >= COLS || MAZE[to.row][to.col] == 1;
}

// Makes one move, records it, and returns the new cell.
Cell move(Cell cell, int heading) {
    moves[count] = (Move){heading, ahead(cell, heading)};
    return moves[count++].to;
}

int first_heading(void) {
    if (START.col == 0) return RIGHT;
    if (START.col == COLS - 1) return LEFT;
    if (START.row == 0) return DOWN;
    return START.row == ROWS - 1 ? UP : RIGHT;
}

#if REACH
bool is_near(Cell cell) {
    return abs(cell.row - GOAL.row) < REACH && abs(cell.col - GOAL.col) < REACH;
}

// Vertical and horizontal moves take turns, vertical first, while both are needed.
int stair(Cell cell, int number) {
    if (cell.row != GOAL.row && (number % 2 == 0 || cell.col == GOAL.col))
        return cell.row < GOAL.row ? DOWN : UP;
    return cell.col < GOAL.col ? RIGHT : LEFT;
}

bool stairs_open(Cell cell) {
    for (int i = 0; !same(cell, GOAL); i++) {
        if (wall_ahead(cell, stair(cell, i))) return false;
        cell = ahead(cell, stair(cell, i));
    }
    return true;
}

void take_stairs(Cell cell) {
    for (int i = 0; !same(cell, GOAL); i++) cell = move(cell, stair(cell, i));
}
#endif

#if MEMORY
// As in the classic program, the first move is never compared.
bool last_move_repeats(void) {
    for (int i = count - 2; i >= 1 && i >= count - MEMORY; i--) {
        Move last = moves[count - 1];
        if (moves[i].heading == last.heading && same(moves[i].to, last.to)) return true;
    }
    return false;
}
#endif

// begin listing
bool walk(Cell at, int heading) {
    if (same(at, GOAL)) return true; // step 2
#if REACH
    if (is_near(at) && stairs_open(at)) { // step 3
        take_stairs(at); // step 4
        return true;
    }
#endif
    if (count == MAX_MOVES) return false;
#if HAND_LEFT
#if MEMORY
    if (last_move_repeats()) // step 5
        heading = turn_right(heading); // step 5 then
#endif
    heading = turn_left(heading); // step 6
    while (wall_ahead(at, heading)) // step 7
        heading = turn_right(heading); // step 7 then
#else
#if MEMORY
    if (last_move_repeats()) // step 5
        heading = turn_left(heading); // step 5 then
#endif
    heading = turn_right(heading); // step 6
    while (wall_ahead(at, heading)) // step 7
        heading = turn_left(heading); // step 7 then
#endif
    return walk(move(at, heading), heading); // step 8
}

bool solve(void) {
    return walk(START, first_heading()); // step 1
}
// end listing

int main(void) {
    for (int r = 0; r < ROWS; r++)
        for (int c = 0; c < COLS; c++) printf("%d%s", MAZE[r][c], c < COLS - 1 ? "  " : "\n");
    printf("\nStart gate is[%d][%d]\nEnd gate is[%d][%d]\n", START.row, START.col, GOAL.row, GOAL.col);
    // With a wall on every side, the walker would turn for ever.
    bool can_begin = same(START, GOAL);
    for (int heading = UP; heading <= LEFT; heading++) can_begin |= !wall_ahead(START, heading);
    if (can_begin && solve()) {
        for (int i = 0; i < count; i++) printf("%s%c", NAMES[moves[i].heading], i % 6 == 5 ? '\n' : '\t');
        puts("");
    } else {
        puts("\nfail");
    }
}
