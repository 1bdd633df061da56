// The files in a zip that a course site has exported.

import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { MazeError, mazeError } from "../../engine/errors.js";
import { tooLarge } from "../../engine/lessons.js";

const MOST_ZIP_BYTES = 200_000_000;
const MOST_UNPACKED_BYTES = 50_000_000;
const MOST_FILES = 10_000;
/** A zip can lie about its sizes, so the bytes are counted as they come, after each piece of this size. */
const PIECE_BYTES = 8192;
/** macOS and Windows put these beside the real files. */
const CLUTTER = /\/$|(^|\/)(__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$)/;

/** @param {File} file */
export const isZip = ({ name }) => /\.zip$/i.test(name);

/** One limit for all the zips of a delivery, those inside others too. */
export class Unpacker {
  #bytes = 0;
  #files = 0;

  /**
   * @param {File} zip
   * @param {(name: string) => boolean} isWanted Any other file comes out empty.
   */
  async filesIn(zip, isWanted) {
    if (zip.size > MOST_ZIP_BYTES) throw tooLarge(MOST_ZIP_BYTES);
    const [bytesBefore, filesBefore] = [this.#bytes, this.#files];
    try {
      const bytes = new Uint8Array(await zip.arrayBuffer());
      this.#checkList(bytes, isWanted);
      return this.#unpack(bytes, zip.name, isWanted);
    } catch (error) {
      [this.#bytes, this.#files] = [bytesBefore, filesBefore];
      throw error instanceof MazeError ? error : mazeError("unreadable", "error.zip");
    }
  }

  /** The list at the end of a zip shows at once whether it is cut short or says that it is too large. @param {Uint8Array} bytes @param {(name: string) => boolean} isWanted */
  #checkList(bytes, isWanted) {
    let stated = this.#bytes;
    unzipSync(bytes, {
      filter: ({ name, originalSize }) => {
        if (++this.#files > MOST_FILES)
          throw mazeError("too-large", "error.many-files", { most: MOST_FILES });
        stated += isWanted(name) ? originalSize : 0;
        checkUnpacked(stated);
        return false;
      },
    });
  }

  /** @param {Uint8Array} bytes @param {string} folder @param {(name: string) => boolean} isWanted */
  #unpack(bytes, folder, isWanted) {
    /** @type {{ name: string, parts: BlobPart[] }[]} */
    const entries = [];
    const unzip = new Unzip((entry) => {
      if (CLUTTER.test(entry.name)) return;
      const parts = /** @type {BlobPart[]} */ ([]);
      if (entries.push({ name: entry.name, parts }) > MOST_FILES)
        throw mazeError("too-large", "error.many-files", { most: MOST_FILES });
      entry.ondata = (error, part) => {
        // A damaged entry is left short, and is then named as damaged while the rest are read.
        if (error) return;
        this.#bytes += part.length;
        parts.push(/** @type {BlobPart} */ (part));
      };
      if (isWanted(entry.name) && entry.compression in { 0: "stored", 8: "deflated" }) entry.start();
    });
    unzip.register(UnzipInflate);
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      unzip.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
      checkUnpacked(this.#bytes);
    }
    return entries.map(({ name, parts }) => new File(parts, `${folder}/${name}`));
  }
}

/** @param {number} bytes */
function checkUnpacked(bytes) {
  if (bytes > MOST_UNPACKED_BYTES)
    throw mazeError("too-large", "error.zip-too-large", { limit: MOST_UNPACKED_BYTES / 1e6 });
}
