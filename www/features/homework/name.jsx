// The question for the student's name, which stands in for any task until it is answered.

import { useRef } from "preact/hooks";
import { mazeScene } from "../../board/scene.jsx";
import { Stage } from "../../board/stage.jsx";
import { LIMITS } from "../../store/teacher-lesson.js";
import { useHost, useTranslator } from "../../ui/context.js";
import { Button, Field, FileButton, Prose } from "../../ui/controls.jsx";
import { taskOf } from "./state.js";
import { signIn } from "./storage.js";

/** Signing in or out takes away what had the focus. @param {HTMLElement} root */
export function focusTask(root) {
  // The new view is rendered first, and a dialog that is closing gives the focus back.
  queueMicrotask(() => {
    const first =
      root.querySelector(".view .right :is([type=text], [type=radio], textarea)") ??
      root.querySelector(".view canvas");
    /** @type {HTMLElement | null} */ (first)?.focus({ preventScroll: true });
  });
}

export function NameView() {
  const { t } = useTranslator();
  const host = useHost();
  const { lab } = host;
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [{ page, homework }, scene] = [taskOf(lab.state), mazeScene(lab.state)];
  const blank = { ...scene.maze, tiles: new Uint8Array(scene.maze.tiles.length) };
  // A sandboxed frame may refuse a form, so this is not one.
  const begin = () => {
    if (!input.current?.reportValidity()) return;
    signIn(lab, homework.lesson, input.current.value);
    focusTask(host.root);
  };
  /** @param {KeyboardEvent} event */
  const beginOnEnter = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    begin();
  };
  return (
    <>
      <div class="column left">
        <Stage scene={page.vary ? { ...scene, maze: blank } : scene} />
      </div>
      <div class="column right">
        <div class="card task">
          <Prose class="why" text={t("name.ask")} />
          <div class="bar naming">
            <Field label={t("name.label")}>
              <input
                ref={input}
                type="text"
                required
                pattern=".*\S.*"
                autocomplete="off"
                maxLength={LIMITS.line}
                onKeyDown={beginOnEnter}
              />
            </Field>
            <Button class="primary" onPress={begin}>
              {t("name.begin")}
            </Button>
          </div>
          <p>{t(homework.lesson.pages.some(({ vary }) => vary) ? "name.varies" : "name.returning")}</p>
          <OpenHandIn />
        </div>
      </div>
    </>
  );
}

/** The way to bring work from another computer. */
export function OpenHandIn() {
  const { t } = useTranslator();
  return (
    <div class="bar">
      <p class="note">{t("name.elsewhere")}</p>
      <FileButton label={t("name.open")} onFiles={useHost().receiveFiles} />
    </div>
  );
}
