// The packs: when they are fetched, from where, what happens if that fails, and downloads that hold one.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { built, expect, Lab, read, test } from "./helpers.js";
import { python } from "./programs.js";

const ELEMENT = "<maze-lab></maze-lab>";
const SUM = python("print(1 + 1)");

function packsAskedFor(page) {
  const asked = new Set();
  page.on("request", (request) => asked.add(request.url().match(/([\w/]+)-\d+\.js/)?.[1]));
  return () =>
    [...asked]
      .filter(Boolean)
      .map((path) => path.replace(/^\d+/, ""))
      .sort();
}

test("each pack is fetched at its first need, and no sooner", async ({ site, page }) => {
  const asked = packsAskedFor(page);
  const lab = await (await site(ELEMENT)).ready();
  await lab.press("Play", "Share");
  await page.keyboard.press("Escape");
  expect(asked()).toEqual([]);
  await lab.element.getByRole("tab", { name: "My program" }).click();
  await lab.element.locator(".cm-editor").waitFor();
  expect(asked()).toEqual(["/runtimes/editor"]);
  await lab.run(SUM);
  expect(asked()).toEqual(["/runtimes/editor", "/runtimes/python", "/runtimes/replay"]);
});

test("a host can name the packs' folder, and a link cannot", async ({ site, page }) => {
  const asked = packsAskedFor(page);
  const lab = await (await site('<maze-lab runtimes="/elsewhere" view="program"></maze-lab>')).ready();
  await expect(lab.sentence).toContainText("/elsewhere/editor-0.js");
  await page.goto(new URL("/lab.html#v=1&view=program&runtimes=/planted", page.url()).href);
  await expect(lab.problem).toContainText("runtimes");
  await lab.element.locator(".cm-editor").waitFor();
  expect(asked()).toEqual(["/elsewhere/editor", "/runtimes/editor"]);
});

test("a pack that is missing or cut short is named, loses nothing, and is tried again", async ({
  site,
  page,
}) => {
  const whole = read(built("runtimes/python-2.js"));
  const answers = [undefined, whole.slice(0, 1000), whole];
  const lab = await (await site(ELEMENT, { files: { "/runtimes/editor-0.js": undefined } })).ready();
  // A script that is cut short is a syntax error, which the browser reports before the page can.
  await page.evaluate(() => addEventListener("error", (event) => event.preventDefault()));
  await page.route("**/python-2.js*", (route) => {
    const body = answers.shift();
    return route.fulfill({ status: body ? 200 : 404, body, contentType: "text/javascript" });
  });
  await lab.element.getByRole("tab", { name: "My program" }).click();
  await expect(lab.sentence).toContainText(/could not fetch .*editor-0\.js/);
  await lab.field("Paste or type your program").fill(SUM.source);
  await lab.press("Run");
  await expect(lab.sentence).toContainText(/could not fetch .*python-2\.js/);
  await lab.press("Run");
  await expect(lab.sentence).toContainText("python-2.js is cut short");
  await lab.press("Run");
  await expect(lab.sentence).toContainText("Your program finished");
  await lab.field("The language of my program").selectOption("other");
  await expect(lab.field("Paste what your program printed")).toBeVisible();
});

test("fetching shows its progress and can be cancelled", async ({ site, page }) => {
  const lab = await (await site(ELEMENT)).ready();
  await page.route("**/python-4.js*", () => {});
  const result = lab.run(SUM);
  await expect(lab.sentence).toContainText(/what it needs to run Python\. That is \d+ MB/);
  await expect
    .poll(() => lab.element.locator("progress").evaluate(({ value }) => value))
    .toBeGreaterThan(0.3);
  await lab.press("Cancel");
  expect(await result).toMatchObject({ ending: "stopped", steps: 0 });
  await expect(lab.button("Run")).toBeVisible();
});

const OWN = "'self' 'wasm-unsafe-eval'";
for (const [policy, expected] of [
  ["script-src ORIGIN/maze-lab.js 'wasm-unsafe-eval'", /security policy blocks/],
  [`script-src ${OWN}`, /Programs cannot be started here/],
  [`script-src ${OWN} 'unsafe-inline' data:; worker-src 'none'`, /Programs cannot be started here/],
  // The docs give this one.
  [
    `default-src 'self'; style-src 'unsafe-inline'; script-src ${OWN} 'unsafe-inline' data:; worker-src data:`,
    /^2\n$/,
  ],
]) {
  test(`under the policy ${policy} a run gives ${expected}`, async ({ site }) => {
    const headers = { "content-security-policy": policy.replace("ORIGIN", "127.0.0.1:*") };
    const lab = await (await site(ELEMENT, { headers })).ready();
    expect(await lab.run(SUM).then(({ output }) => output, String)).toMatch(expected);
  });
}

async function download(lab, button, info) {
  await lab.field("Let the download run programs in").selectOption({ label: "Python (13 MB more)" });
  await expect(lab.button(button)).toBeEnabled();
  const [file] = await Promise.all([lab.page.waitForEvent("download"), lab.press(button)]);
  await file.saveAs(info.outputPath(file.suggestedFilename()));
  return info.outputPath(file.suggestedFilename());
}

test("a downloaded page that includes a pack runs its program with no other file, and can pass it on", async ({
  lab,
  page,
}, info) => {
  await lab.setProgram(SUM);
  for (const _ of ["from the built page", "from the download"]) {
    await lab.press("Share");
    const path = await download(lab, "Download this page", info);
    await page.goto("about:blank");
    await page.goto(pathToFileURL(path).href);
    await new Lab(page).ready();
    await lab.element.locator(".cm-editor").waitFor();
    expect(await lab.ask(async (one) => (await one.runProgram()).output)).toBe("2\n");
  }
});

test("a SCORM zip can include a pack", async ({ lab, page }, info) => {
  await lab.menu("Lessons");
  await lab.element.locator(".teacher-entry").click();
  await lab.element.locator(".teacher .primary").click();
  await page.keyboard.press("Escape");
  await lab.press("Hand out");
  const zip = unzipSync(
    readFileSync(
      await download(lab, read("www/content/locales/en.json").match(/"hand-out.scorm": "(.*)"/)[1], info),
    ),
  );
  await page.route("https://course.invalid/", (route) =>
    route.fulfill({ body: strFromU8(zip["index.html"]), contentType: "text/html" }),
  );
  await page.goto("https://course.invalid/");
  expect((await (await lab.ready()).run(SUM)).output).toBe("2\n");
});
