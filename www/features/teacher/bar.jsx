// The teacher's bar, under the header. The lab below it stays whole, since pages are made by using it.

import { byLanguage } from "../../state/lesson-file.js";
import { useWords } from "../../ui/context.js";
import { Button, IconButton } from "../../ui/controls.jsx";

/** @import { WholeLab } from "../models.js" */

/** @param {{ lab: WholeLab }} props */
export function DeskBar({ lab }) {
  const { t } = useWords();
  const { desk } = lab;
  if (!desk.isOpen || lab.presenting) return null;
  return (
    <section class="desk bar" aria-label={t("desk.label")}>
      {desk.visit ? <Visiting lab={lab} /> : <Making lab={lab} />}
      <IconButton name="close-desk" onPress={() => desk.close()} />
    </section>
  );
}

/** @param {{ lab: WholeLab }} props */
function Making({ lab: { desk, dialogs, isOnTask } }) {
  const words = useWords();
  const { t, pick } = words;
  const { data, isStored } = desk.draft;
  const count = data.pages.length;
  const [number, isChanging] = [desk.selectedNumber, desk.isChanging && desk.selected !== undefined];
  const hint = isChanging ? "desk.changing" : count === 0 ? "desk.hint" : "desk.summary";
  const title = pick(byLanguage(data.title)) || t("desk.untitled");
  return (
    <>
      <p data-warning={!isStored || undefined}>
        {t(isStored ? hint : "desk.not-stored", { title, count, number })}
      </p>
      {desk.selected && (
        <Button
          key="update"
          class={isChanging ? "primary" : undefined}
          off={isOnTask}
          onPress={() => desk.updatePage()}
        >
          {t("desk.update", { number })}
        </Button>
      )}
      <Button
        key="add"
        class={isChanging ? undefined : "primary"}
        off={isOnTask}
        onPress={() => desk.addPage()}
      >
        {t("desk.add")}
      </Button>
      <Button onPress={() => dialogs.open("pages")}>{t("desk.pages")}</Button>
      <Button off={count === 0} onPress={() => desk.tryAsStudent(words)}>
        {t("desk.try")}
      </Button>
      <Button off={count === 0} onPress={() => dialogs.open("hand-out")}>
        {t("desk.hand-out")}
      </Button>
      <Button onPress={() => desk.openMarks()}>{t("desk.marks")}</Button>
    </>
  );
}

/** @param {{ lab: WholeLab }} props */
function Visiting({ lab: { desk, classwork, guide } }) {
  const words = useWords();
  const { t } = words;
  const student = classwork.lent?.homework.student ?? "";
  if (desk.visit?.kind === "review") {
    return (
      <>
        <p>{t("desk.reviewing", { student })}</p>
        <Button class="primary" onPress={() => desk.openMarks()}>
          {t("desk.to-marks")}
        </Button>
      </>
    );
  }
  return (
    <>
      <p>{t("desk.trying", { student })}</p>
      <Button onPress={() => desk.tryAsStudent(words, guide.page?.own ? guide.page.number : 1)}>
        {t("desk.another")}
      </Button>
      <Button class="primary" onPress={() => desk.endVisit()}>
        {t("desk.to-editing")}
      </Button>
    </>
  );
}
