// A student's work as the browser keeps it.

import { catalog } from "../../engine/catalog.js";
import { listed, questionsFrom } from "./homework.js";
import { studentKey } from "./names.js";

/** @import { JsonStorage } from "../../store/types.js" */
/** @import { Given, Homework } from "./homework.js" */

/** @typedef {{ answers: Given[], sketches: Given[] }} StoredWork */

/** @param {Homework} homework */
const workKey = ({ lesson, attempt = "-", student }) =>
  `maze-lab.answers ${lesson.id} ${attempt} ${studentKey(student)}`;

/** @param {"homework" | "sent"} name @param {Homework} homework */
export const version1Key = (name, { lesson, student }) =>
  `maze-lab.${name} ${lesson.data?.version1?.fingerprint} ${studentKey(student)}`;

/** @param {JsonStorage} local @param {Homework} homework @returns {StoredWork | undefined} */
export function readWork(local, homework) {
  const stored = local.read(workKey(homework));
  return stored?.version === catalog.formatVersion ? stored : undefined;
}

/** It stays where it is, since a page that was handed out then still reads it. @param {JsonStorage} local @param {Homework} homework @returns {StoredWork} */
export function readVersion1Work(local, homework) {
  const stored = local.read(version1Key("homework", homework));
  const { answers = {}, sketches = {} } = stored?.version === 1 ? stored : {};
  const questionOf = questionsFrom(homework.lesson.data?.version1?.questions ?? {});
  return { answers: listed(answers, questionOf), sketches: listed(sketches, questionOf) };
}

/** @param {JsonStorage} local @param {Homework} homework @returns Whether the browser took it. */
export const writeWork = (local, homework) =>
  local.write(workKey(homework), {
    version: catalog.formatVersion,
    answers: [...homework.answers.values()],
    sketches: [...homework.sketches.values()],
  });

/** @param {JsonStorage} local @param {Homework} homework */
export function removeWork(local, homework) {
  for (const key of [workKey(homework), version1Key("homework", homework)]) local.write(key, undefined);
}
