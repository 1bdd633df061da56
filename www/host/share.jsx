// Share: a link, code to embed, and the page as a file.

import { useState } from "preact/hooks";
import { fragmentOf } from "../state/link.js";
import { useWords } from "../ui/context.js";
import { Button } from "../ui/controls.jsx";
import { Copyable, Dialog } from "../ui/dialogs/dialog.jsx";
import { download } from "./files.js";
import { elementCode, iframeCode, pageFile, scriptFile } from "./snippets.js";

const PAGE_FILE = "maze-lab.html";

/** @param {{ shell: import("./shell.jsx").Shell }} props */
export function ShareDialog({ shell: { lab, isStandalone } }) {
  const { t } = useWords();
  const [{ link, code, page }] = useState(() => ({
    link: location.href.split("#")[0] + fragmentOf(lab),
    code: elementCode(lab),
    page: pageFile(lab),
  }));
  const isPublic = isStandalone && /^https?:/.test(location.protocol);
  const isLocal = !isPublic || /^(localhost|127\.|\[::1\])/.test(location.hostname);
  // A sandbox drops a download without a word, so there the file's text is on offer too.
  const isSandboxed = origin === "null" && parent !== window;
  // The byte-order mark makes a browser read the script as UTF-8 in a page of any encoding.
  const saveScript = () => download("maze-lab.js", `\ufeff${scriptFile()}`);
  return (
    <Dialog dialogs={lab.dialogs} title={t("share.title")}>
      <div class="bar">
        <p>{t(!isStandalone ? "share.embedded" : isLocal ? "share.local" : "share.offline")}</p>
        <Button class="primary" onPress={() => download(PAGE_FILE, page)}>
          {t("share.download")}
        </Button>
      </div>
      {isStandalone && <Copyable label={t("share.link")} text={link} rows={2} />}
      <Copyable
        label={t(isPublic ? "share.iframe" : "share.iframe-file")}
        text={iframeCode(isPublic ? link : PAGE_FILE)}
        rows={2}
      />
      <Copyable label={t("share.element")} text={code} rows={4}>
        <Button onPress={saveScript}>{t("share.script")}</Button>
      </Copyable>
      {isSandboxed && <Copyable label={t("share.page-text")} text={page} rows={2} />}
    </Dialog>
  );
}
