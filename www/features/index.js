// Every feature. Each may import only from those before it, and only from their index.js.

export const FEATURES = [editor, watch, compare, experiment, predict, breakIt, program, worksheet, lessons, exporting, homework, teacher];

for (const feature of FEATURES) install(feature);
