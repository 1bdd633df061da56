// An animated GIF, made a frame at a time. A frame holds only the pixels that have changed.

import * as gifenc from "gifenc";

// Node finds no named exports in gifenc, and a bundler finds no default object.
const { applyPalette, GIFEncoder, quantize } =
  "quantize" in gifenc ? gifenc : /** @type {typeof gifenc} */ (Reflect.get(gifenc, "default"));

/** The last place in the palette is for the pixels that stay as they were. */
const UNCHANGED = 255;
/** A GIF's code for leaving a frame in place under the next one. */
const KEEP_FRAME = 1;

/**
 * A palette's colours are averages, so a wall that is drawn again would come out as a faint patch. This
 * gives each the exact colour of most of its pixels, by Boyer and Moore's majority vote.
 * @param {number[][]} palette @param {Uint32Array} pixels @param {Uint8Array} places Each pixel's place in the palette.
 */
function makeExact(palette, pixels, places) {
  const [winners, leads] = [new Uint32Array(palette.length), new Uint32Array(palette.length)];
  for (let at = 0; at < pixels.length; at++) {
    const place = places[at];
    if (leads[place] === 0) winners[place] = pixels[at];
    leads[place] += winners[place] === pixels[at] ? 1 : -1;
  }
  for (const place of palette.keys()) palette[place] = [...new Uint8Array(winners.buffer, 4 * place, 3)];
}

export class Gif {
  #encoder = GIFEncoder();
  /** @type {Uint32Array | undefined} */
  #previous;

  /**
   * It pauses between its stages, since a whole frame would hold a page for too long.
   * @param {{ data: Uint8Array | Uint8ClampedArray, width: number, height: number }} image
   * @param {number} delay In milliseconds.
   */
  *add({ data, width, height }, delay) {
    const [pixels, previous] = [new Uint32Array(data.buffer), this.#previous];
    const changes = new Uint32Array(pixels.length);
    let count = 0;
    for (let at = 0; at < pixels.length; at++)
      if (pixels[at] !== previous?.[at]) changes[count++] = pixels[at];
    const changed = new Uint8Array(changes.slice(0, count).buffer);
    yield;
    // Each frame has a palette of its own, since a colour may first appear late in a run.
    const palette = count > 0 ? quantize(changed, UNCHANGED) : [];
    yield;
    const colours = applyPalette(changed, palette);
    makeExact(palette, new Uint32Array(changed.buffer), colours);
    const indexes = new Uint8Array(pixels.length);
    for (let at = 0, next = 0; at < pixels.length; at++)
      indexes[at] = pixels[at] === previous?.[at] ? UNCHANGED : colours[next++];
    yield;
    this.#encoder.writeFrame(indexes, width, height, {
      palette: [...palette, ...Array(UNCHANGED + 1 - palette.length).fill([0, 0, 0])],
      delay,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    this.#previous = pixels;
  }

  finish() {
    this.#encoder.finish();
    return this.#encoder.bytes();
  }
}
