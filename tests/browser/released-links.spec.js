// Links and elements show what they showed in the release 51e651a.

import { expect, Lab, PAGE, table, test } from "./helpers.js";
import { observe, panels, part, tab } from "./recordings.js";

const LINKS = table("51e651a/links.tsv").map(([link, ...seen]) => [link, seen.join("\t")]);
const [TYPED, WRITTEN] = [LINKS.slice(0, -8), LINKS.slice(-8)];

async function expectShown(lab, seen, name) {
  await expect.poll(() => observe(lab), name).toBe(seen);
  await expect(part(lab, "error"), name).toBeHidden();
}

// These are followed within one page, since a load for each would take most of a minute.
test("typed links, with every built-in page, open as in the release", async ({ lab, page }) => {
  for (const [link, seen] of TYPED) {
    await page.goto(PAGE + link);
    await expectShown(lab, seen, link);
  }
});

test("links that the release wrote open as they did", async ({ page }) => {
  for (const [link, seen] of WRITTEN) {
    await expectShown(await new Lab(page).open(link), seen, link);
  }
});

test("a link says how the run is shown, and what a program is held to", async ({ page }) => {
  const run = "#v=1&maze=S00/010/00D&algorithm=dfs&directions=S,E";
  const lab = await new Lab(page).open(`${run}&base=1&unit=move&speed=16&code=python`);
  await expect(part(lab, "sentence")).toContainText(/\(3,\s3\)/);
  await expect(tab(lab, "Python")).toHaveAttribute("aria-selected", "true");
  await lab.press("Step");
  expect(await lab.index()).toBeGreaterThan(1);
  await lab.menu("Speed");
  await expect(lab.field("Play runs")).toHaveValue("16");

  await lab.open(`${run}&exercise=worksheet&answers=off`);
  await expect(lab.field("With the answer key")).not.toBeChecked();

  for (const [names, checked] of [
    ["", true],
    ["&expect=algorithm", false],
  ]) {
    await lab.open(`${run}&exercise=check${names}`);
    await lab.menu("Options");
    await expect(lab.element.getByRole("checkbox", { name: "Order of directions" })).toBeChecked({ checked });
  }
});

test("elements show the release's panels, maze, run and step", async ({ site, page }) => {
  const rows = table("51e651a/elements.tsv");
  await site(rows.map(([html]) => html).join(""), { files: { "/maze.txt": "S..\n.#.\n..D" } });
  for (const [nth, [html, parts, ...seen]] of rows.entries()) {
    const lab = await new Lab(page, page, nth).ready();
    await lab.element.scrollIntoViewIfNeeded();
    await expectShown(lab, seen.join("\t"), html);
    // Compare has gained a legend.
    const wanted =
      html.includes('view="compare"') && !html.includes("panels=")
        ? parts.replace("board", "board legend")
        : parts;
    await expect.poll(() => panels(lab), html).toBe(wanted);
  }
});

test("attributes and their properties are live", async ({ site }) => {
  const lab = await (await site("<maze-lab></maze-lab>")).ready();
  const assign = (properties) => lab.ask((lab, values) => Object.assign(lab, values).ready, properties);
  const recorded = (link) => LINKS.find(([other]) => other === `#v=1&${link}`)[1];

  await assign({ lesson: "wall", page: 2 });
  await expectShown(lab, recorded("lesson=wall&page=2"));
  await assign({ hand: "left", step: "end" });
  await expectShown(lab, recorded("lesson=wall&page=2&hand=left&step=end"));
  await lab.ask((lab) => ["hand", "step"].map((name) => lab.removeAttribute(name)));
  await assign({ lesson: "stack-or-queue", page: 3 });
  await expectShown(lab, recorded("lesson=stack-or-queue&page=3"));
  await assign({ page: 1 });
  await lab.press("Next");
  await expectShown(lab, recorded("lesson=stack-or-queue&page=2"));
  await expect(lab.element).toHaveAttribute("page", "1");

  const maze = await lab.drawing();
  await assign({ readonly: true });
  await lab.click(1, 2);
  expect(await lab.drawing()).toBe(maze);
  await assign({ readonly: false });
  await lab.click(1, 2);
  expect(await lab.drawing()).not.toBe(maze);

  await assign({ controls: "none" });
  await expect.poll(() => panels(lab)).toBe("board legend sentence");
  await assign({ controls: "player", panels: "structure" });
  await expect.poll(() => panels(lab)).toBe("board table transport");

  const picture = () => lab.board.evaluate((canvas) => canvas.toDataURL());
  await lab.rest();
  const plain = await picture();
  await lab.ask((lab) => lab.setAttribute("values", "on"));
  await expect.poll(picture).not.toBe(plain);

  const options = { algorithm: "recursive", directions: "S,E", mark: "take", unmark: "on", paths: "all" };
  await assign({ ...options, panels: "structure", page: 2, lang: "ko" });
  for (const [name, value] of Object.entries({ ...options, panels: "structure", page: 2, lang: "ko" })) {
    await expect(lab.element).toHaveJSProperty(name, value);
    await expect(lab.element).toHaveAttribute(name, String(value));
  }
  await lab.setMaze("S../.../..D");
  await lab.ask((lab) => lab.seek(lab.length));
  expect(await lab.ask(({ result }) => result.routeCount)).toBe(6);
  await expect(part(lab, "routes")).toBeVisible();
  await expect(part(lab, "transport")).toContainText(/\p{Script=Hangul}/u);
});

test("methods move along the run, and events bubble with the release's details", async ({ site }) => {
  const lab = await (await site('<maze-lab algorithm="bfs" speed="instant">S.D</maze-lab>')).ready();
  const [steps, finishes, changes, scores, errors] = await Promise.all(
    ["step", "finish", "change", "score", "error"].map((name) => lab.record(`maze-${name}`)),
  );
  await lab.ask((lab) => [lab.seek(3), lab.step(), lab.step(), lab.back(), lab.pause()]);
  await expect.poll(async () => (await steps()).at(-1)).toEqual({ index: 4 });
  await lab.ask((lab) => lab.play());
  await expect.poll(finishes).toMatchObject([{ algorithm: "bfs", outcome: "found", moves: 2 }]);

  await lab.setMaze("S..D/....");
  await expect.poll(changes).toHaveLength(1);
  await lab.ask((lab) => lab.setAttribute("challenge", "mud"));
  await lab.press("Mud");
  await lab.drag([0, 1], [0, 2]);
  await expect.poll(scores).toEqual([{ exercise: "break", challenge: "mud", score: 1, total: 1 }]);

  await lab.ask((lab) => lab.setAttribute("mark", "never"));
  await expect.poll(errors).toEqual(["bad-option"]);
  await expect(part(lab, "error")).toBeVisible();
});

test("each CSS variable has an effect", async ({ site }) => {
  const names = "background panel text accent wall floor visited start destination".split(" ");
  const colours = names.map((_, at) => `${20 * at + 11}, 77, 201`);
  const style = names.map((name, at) => `--maze-${name}: rgb(${colours[at]});`).join("");
  const lab = await site(
    `<maze-lab lesson="gates" step="40" style="${style} --maze-font: cursive; --maze-font-size: 17px"></maze-lab>`,
  );
  await lab.ready();
  const coloursOnShow = async () => {
    const painted = await lab.board.evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return [...new Set(new Uint32Array(data.buffer))].map((pixel) =>
        [0, 8, 16].map((shift) => (pixel >> shift) & 255).join(", "),
      );
    });
    const styled = await lab.ask(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll("*")]
        .map((node) => getComputedStyle(node))
        .flatMap(({ color, backgroundColor }) => [color, backgroundColor]),
    );
    return names.filter((_, at) => painted.includes(colours[at]) || styled.includes(`rgb(${colours[at]})`));
  };
  await expect.poll(coloursOnShow).toEqual(names);
  await expect(part(lab, "lab")).toHaveCSS("font-family", "cursive");
  await expect(part(lab, "lab")).toHaveCSS("font-size", "17px");
});
