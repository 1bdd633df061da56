// The backtracker: depth-first search in eight directions, with a stack of direction vectors.
// It prints the path counted from 1.
//
// Run it with: cc backtracker.c -o backtracker && ./backtracker
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>

// begin options
#define DIAGONALS_NEVER 0
#define DIAGONALS_STRICT 0
#define ORDER_RANDOM 1
#define DICE_MSVC 1
#define READS_INPUT 1
// end options

typedef struct {
    int row, col;
} Cell;

#if READS_INPUT
// The input is the numbers of rows and columns, the maze (1 is a wall), the start's row and
// column and the goal's, counted from 1, and the seed.
#define ROWS 100
#define COLS 100
#else
// 1 is a wall. Rows and columns are counted from 0.
#define ROWS 10
#define COLS 10
const char MAZE[ROWS][COLS] = {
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
const Cell START = {0, 0};
const Cell GOAL = {4, 5};
#define SEED 1
#endif

#define VISITED (-1)
#define ALL_TRIED 0xff

// The change of row and of column in each direction, clockwise from north.
const int DR[] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int DC[] = {0, 1, 1, 1, 0, -1, -1, -1};

typedef struct {
    int row, col;
    unsigned dv; // bit d is 1 when direction d is shut or was tried
} Entry;

// A border of walls spares every bounds check, and is why these cells count from 1.
int maze[ROWS + 2][COLS + 2];
Entry stack[ROWS * COLS], at;
int top = -1;
Cell goal;
uint64_t seed;

#if ORDER_RANDOM
#if DICE_MSVC
// Visual C++'s rand() % count, written out so that every compiler gives the same path.
int dice(int count) {
    seed = seed * 214013 + 2531011;
    return (int)(seed >> 16 & 0x7fff) % count;
}
#else
// A number below count, from xoshiro256++. The first call fills its state by SplitMix64.
int dice(int count) {
    static uint64_t s[4];
    static int filled;
    for (; filled < 4; filled++) {
        uint64_t z = seed += 0x9e3779b97f4a7c15;
        z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
        z = (z ^ z >> 27) * 0x94d049bb133111eb;
        s[filled] = z ^ z >> 31;
    }
    uint64_t sum = s[0] + s[3], word = (sum << 23 | sum >> 41) + s[0], shifted = s[1] << 17;
    s[2] ^= s[0], s[3] ^= s[1], s[1] ^= s[2], s[0] ^= s[3];
    s[2] ^= shifted, s[3] = s[3] << 45 | s[3] >> 19;
    return (int)((word >> 32) * count >> 32);
}
#endif
#endif

int pick_zero_bit(unsigned dv) {
    int zeros[8] = {0}, count = 0;
    for (int d = 0; d < 8; d++)
        if (!(dv >> d & 1)) zeros[count++] = d;
#if ORDER_RANDOM
    return zeros[dice(count)];
#else
    return zeros[0];
#endif
}

bool is_shut(int d) {
    int r = at.row + DR[d], c = at.col + DC[d];
#if DIAGONALS_NEVER
    if (d % 2 == 1) return true;
#endif
#if DIAGONALS_STRICT
    if (maze[r][at.col] == 1 || maze[at.row][c] == 1) return true;
#endif
    return maze[r][c] != 0;
}

// Makes the dV of a new cell. It returns true if the goal is one move away.
bool look_around(void) {
    at.dv = 0;
    for (int d = 0; d < 8; d++) {
        if (is_shut(d))
            at.dv |= 1u << d;
        else if (at.row + DR[d] == goal.row && at.col + DC[d] == goal.col)
            return true;
    }
    return false;
}

void print_path(void) {
    puts("The path is:\nrow col");
    for (int i = 0; i <= top; i++) printf("%2d %4d\n", stack[i].row, stack[i].col);
    printf("%2d %4d\n%2d %4d\n", at.row, at.col, goal.row, goal.col);
}

// begin listing
bool search(void) {
    maze[at.row][at.col] = VISITED; // step 1
    if (look_around()) return true; // step 1
    stack[++top] = at; // popped at once
    for (;;) {
        if (top < 0) return false; // step 4
        at = stack[top--]; // step 4 else
        while (at.dv != ALL_TRIED) { // step 2, 3
            int d = pick_zero_bit(at.dv); // step 5
            at.dv |= 1u << d; // step 5
            int r = at.row + DR[d]; // step 6
            int c = at.col + DC[d]; // step 6
            if (maze[r][c] != 0) continue; // step 6
            stack[++top] = at; // step 7
            at = (Entry){r, c, 0}; // step 7
            maze[r][c] = VISITED; // step 7
            if (look_around()) return true; // step 8
        }
    }
}

void solve(void) {
    if (search()) print_path(); // step 9
    else puts("The maze does not have a path");
}
// end listing

#if READS_INPUT
bool is_open(int r, int c) {
    return r > 0 && r <= ROWS && c > 0 && c <= COLS && maze[r][c] == 0;
}

bool read_input(void) {
    int rows, cols;
    if (scanf("%d %d", &rows, &cols) != 2 || rows > ROWS || cols > COLS) return false;
    for (int r = 1; r <= rows; r++)
        for (int c = 1; c <= cols; c++)
            if (scanf("%d", &maze[r][c]) != 1) return false;
    return scanf("%d %d %d %d %" SCNu64, &at.row, &at.col, &goal.row, &goal.col, &seed) == 5 &&
           is_open(at.row, at.col) && is_open(goal.row, goal.col) &&
           (at.row != goal.row || at.col != goal.col);
}
#endif

int main(void) {
    for (int r = 0; r < ROWS + 2; r++)
        for (int c = 0; c < COLS + 2; c++) maze[r][c] = 1;
#if READS_INPUT
    if (!read_input()) {
        fprintf(stderr, "Give rows cols (at most %d), the maze, two open cells and a seed\n", ROWS);
        return 1;
    }
#else
    for (int r = 0; r < ROWS; r++)
        for (int c = 0; c < COLS; c++) maze[r + 1][c + 1] = MAZE[r][c];
    at = (Entry){START.row + 1, START.col + 1, 0};
    goal = (Cell){GOAL.row + 1, GOAL.col + 1};
    seed = SEED;
#endif
    solve();
}
