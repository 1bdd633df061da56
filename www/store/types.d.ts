// The store's types, for the layers above it.

export type { Activity, Feature } from "./features.js";
export type { Job } from "./jobs.js";
export type { JsonStorage, Lab } from "./lab.js";
export type { Lesson, Page, Place } from "./lessons.js";
export type { State, Tool } from "./state.js";
export type { Moment } from "./timeline.js";
export type { Workspace, WorkspaceName } from "./workspace.js";
