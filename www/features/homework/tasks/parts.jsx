// What the views of several tasks share.

/** What to do, and what it is worth. @param {{ text: string, children?: ComponentChildren }} props */
export function TaskBar({ text, children }) {
  const { t } = useWords();
  const { page, homework, score } = taskOf(useLab().state);
  const values = { score: pointsFor(homework, page), total: page.task.points };
  return (
    <div class="bar task-bar" data-buttons={children && true}>
      <Prose text={text} />
      {children}
      <span class="worth" part="points">
        {t(score ? "task.points-won" : "task.points", values)}
      </span>
    </div>
  );
}

/** The verdict on the answer. @param {{ otherwise?: string }} props */
export function ScoreLine({ otherwise = "" }) {
  const { t, say } = useWords();
  const { isOpen, score } = taskOf(useLab().state);
  const text = score ? say(score.message) : isOpen ? otherwise : t("score.none");
  return <VerdictLine role="status" correct={score && score.share === 1} text={text} />;
}

export const RulesButton = () => <DialogButton dialog="rules">{useWords().t("task.rules")}</DialogButton>;

export function RulesDialog() {
  const { t } = useWords();
  const { state } = useLab();
  const settings = activityOf(state).settings(state);
  return (
    <Dialog title={t(`${settings.algorithm}.name`)}>
      <Rules settings={settings} options={Object.entries(optionsInForce(settings))} gaps={gapsOf(state)} />
    </Dialog>
  );
}
