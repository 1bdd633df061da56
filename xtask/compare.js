// Only the benchmark's comparison of dist/ with the release.
// `cargo xtask compare` runs it: node xtask/compare.js RELEASED_PAGE [WORD]

import { compareWithRelease } from "./bench/release.js";

const [released, word] = process.argv.slice(2);
await compareWithRelease(released, word);
