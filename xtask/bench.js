// The benchmark: `cargo xtask bench [DIR]`. It fails only on a wrong answer, never on a time.

import { cpus } from "node:os";
import { init } from "../dist/maze-lab.mjs";
import { compareMarking } from "./bench/marking.js";
import { measurePage } from "./bench/page.js";
import { compareWithPeer } from "./bench/peer.js";
import { measureReaders } from "./bench/readers.js";
import { compareWithRelease } from "./bench/release.js";
import { measureRunning } from "./bench/running.js";
import { measureScale } from "./bench/scale.js";
import { measureTesting } from "./bench/testing.js";

const [released, maps] = process.argv.slice(2);
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
await init();
compareWithPeer(maps);
measureScale();
measureReaders();
await compareWithRelease(released);
await measurePage();
await measureRunning();
await compareMarking(released);
await measureTesting();
