// Share: a link, code to embed, and the page as a file.

import { h } from "../dom.js";
import { download } from "../files.js";
import { fragmentOf } from "../link.js";
import { elementCode, iframeCode, pageFile, scriptFile } from "../snippets.js";
import { copyable, openDialog, textButton } from "./controls.js";

/** @import { Lab } from "../lab.js" */

const PAGE_FILE = "maze-lab.html";

/** @param {Lab} lab */
export function openShare(lab) {
  lab.player.pause();
  const standalone = lab.host.hasAttribute("standalone");
  const isPublic = standalone && /^https?:/.test(location.protocol);
  const isLocal = !isPublic || /^(localhost|127\.|\[::1\])/.test(location.hostname);
  const link = location.href.split("#")[0] + fragmentOf(lab);
  const [code, page] = [elementCode(lab), pageFile(lab)];
  // The byte-order mark makes a browser read the script as UTF-8 in a page of any encoding.
  const saveScript = textButton(lab, "share.script", () => download("maze-lab.js", `\ufeff${scriptFile()}`));
  openDialog(
    lab,
    "share.title",
    h(
      "div",
      { class: "bar" },
      h("p", {}, lab.text(!standalone ? "share.embedded" : isLocal ? "share.local" : "share.offline")),
      textButton(lab, "share.download", () => download(PAGE_FILE, page), { class: "primary" }),
    ),
    standalone ? copyable(lab, "share.link", () => link, 2) : "",
    copyable(
      lab,
      isPublic ? "share.iframe" : "share.iframe-file",
      () => iframeCode(isPublic ? link : PAGE_FILE),
      2,
    ),
    copyable(lab, "share.element", () => code, 4, saveScript),
    // A sandbox drops a download without a word, so there the file's text is on offer too.
    origin === "null" && parent !== window ? copyable(lab, "share.page-text", () => page, 2) : "",
  );
}
