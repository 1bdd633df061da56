// A student's stack or queue in an array, in each of the ways that books keep its indices.

import { expect, test } from "./helpers.js";

const MAZE = `int maze[6][7] = {{1,1,1,1,1,1,1}, {1,0,0,0,1,0,1}, {1,0,1,0,0,0,1}, {1,0,0,0,1,0,1}, {1,0,1,0,1,0,1}, {1,1,1,1,1,1,1}};
  int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
  typedef struct { int r, c; } P;`;

/** It prints each cell that it adds or takes, so its own output says what waits. Each statement has a line. */
const search = (declared, put, get, waits) => ({
  language: "c",
  source: `#include <stdio.h>
    ${MAZE}
    ${declared}
    void put(P p) {
      ${put.replaceAll("; ", ";\n")}
      printf("+%d,%d ", p.r, p.c);
    }
    P get(void) {
      ${get.replaceAll("; ", ";\n")}
      printf("-%d,%d ", p.r, p.c);
      return p;
    }
    int main(void) {
      maze[1][1] = 2;
      put((P){1, 1});
      while (${waits}) {
        P p = get();
        for (int d = 0; d < 4; d++) {
          P n = {p.r + dr[d], p.c + dc[d]};
          if (maze[n.r][n.c]) continue;
          maze[n.r][n.c] = 2;
          put(n);
        }
      }
    }`,
});

const HABITS = {
  "a stack whose top moves first": [
    "Stack",
    "P a[20]; int top = -1;",
    "top++; a[top] = p;",
    "P p = a[top]; top--;",
    "top >= 0",
  ],
  "a stack that leaves place 0 empty": [
    "Stack",
    "P a[20]; int top;",
    "a[++top] = p;",
    "P p = a[top--];",
    "top > 0",
  ],
  "a ring whose front stands before its first entry": [
    "Queue",
    "P a[5]; int front, rear;",
    "rear = (rear + 1) % 5; a[rear] = p;",
    "front = (front + 1) % 5; P p = a[front];",
    "front != rear",
  ],
  "a ring whose indices only grow": [
    "Queue",
    "P a[5]; int head, tail;",
    "a[tail % 5] = p; tail++;",
    "P p = a[head % 5]; head++;",
    "head < tail",
  ],
  "a ring that is reset when it is empty": [
    "Queue",
    "P a[5]; int front = -1, rear = -1;",
    "if (front == -1) front = 0; rear = (rear + 1) % 5; a[rear] = p;",
    "P p = a[front]; if (front == rear) front = rear = -1; else front = (front + 1) % 5;",
    "front != -1",
  ],
};

/** At each step: the sentence, the output so far, the cells in the array and its indices. */
async function follow(lab) {
  const steps = [];
  const texts = (selector) =>
    [...lab.shadowRoot.querySelectorAll(selector)].map(({ textContent }) => textContent.replace(/\s/g, ""));
  for (let step = 1; step <= lab.length; step++) {
    lab.seek(step);
    await new Promise((resolve) => setTimeout(resolve));
    steps.push({
      why: texts(".why")[0],
      output: texts(".so-far pre")[0] ?? "",
      held: texts(".array [data-filled] .held"),
      places: texts(".array li:not([data-outside]) .index"),
    });
  }
  return steps;
}

for (const [name, [title, ...parts]] of Object.entries(HABITS)) {
  test(`${name} is drawn with just the cells that wait in it`, async ({ lab }) => {
    await lab.run(search(...parts));
    await expect(lab.element.locator(".structure h2")).toContainText(`${title} · 0`);
    await lab.press("Array");
    const [steps, waiting, said] = [await lab.ask(follow), new Set(), []];
    for (const [at, { why, output, held, places }] of steps.entries()) {
      const [, sign, cell] = output.slice(steps[at - 1]?.output.length).match(/([+-])(.*)/) ?? [];
      said.push(...(why.match(/(?<=adds)\(.*?\)/) ?? []));
      if (!sign) continue;
      waiting[sign === "+" ? "add" : "delete"](`(${cell})`);
      expect(new Set(held), `step ${at + 1}`).toEqual(waiting);
      expect(places.length).toBeLessThanOrEqual(title === "Queue" ? 5 : 20);
    }
    expect(said).toEqual(
      steps
        .at(-1)
        .output.match(/(?<=\+)\d,\d/g)
        .map((cell) => `(${cell})`),
    );
  });
}

test("a stack that grows downward is not drawn, and nor is a route that only grows", async ({ lab }) => {
  await lab.run(search("P a[10]; int top = 10;", "a[--top] = p;", "P p = a[top++];", "top < 10"));
  await expect(lab.element.locator(".structure")).toHaveCount(0);
  const { maze } = await lab.run({
    language: "c",
    source: `${MAZE}
      int rows[40], cols[40], n;
      int go(int r, int c) {
        if (maze[r][c]) return 0;
        maze[r][c] = 2;
        rows[n] = r, cols[n] = c, n++;
        if (r == 4 && c == 5) return 1;
        for (int d = 0; d < 4; d++)
          if (go(r + dr[d], c + dc[d])) return 1;
        n--;
        return 0;
      }
      int main(void) { go(1, 1); }`,
  });
  expect(maze).toContain("#S..#.#");
  await expect(lab.element.locator(".structure h2", { hasText: "Queue" })).toHaveCount(0);
});

test("a search that goes east and south by turns is not taken for the loading of its maze", async ({
  lab,
}) => {
  const { maze, marked } = await lab.run({
    language: "c",
    source: `${MAZE}
      int main(void) {
        struct { int r, c, d; } s[30];
        int top = 1;
        s[1].r = 1, s[1].c = 1, s[1].d = 0;
        maze[1][1] = 2;
        while (top > 0) {
          int r = s[top].r, c = s[top].c;
          if (r == 4 && c == 5) break;
          if (s[top].d == 4) { top--; continue; }
          int d = s[top].d++;
          if (maze[r + dr[d]][c + dc[d]]) continue;
          maze[r + dr[d]][c + dc[d]] = 2;
          top++;
          s[top].r = r + dr[d], s[top].c = c + dc[d], s[top].d = 0;
        }
      }`,
  });
  expect([maze.split("/")[1], marked.length]).toEqual(["#S..#.#", 8]);
  await lab.element.getByRole("slider").press("End");
  await expect(lab.element.locator(".structure h2")).toContainText(/8\scells.*top = 8/);
});

test("a misspelt field of a program is refused", async ({ lab }) => {
  await lab.setProgram({ language: "c", source: "int main() {}", stdin: "3" });
  await expect(lab.problem).toContainText("stdin");
});
