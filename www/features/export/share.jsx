// Share: a link, code to embed, and the page as a file.

import { useLayoutEffect, useState } from "preact/hooks";
import { fragmentFor, sharedLinkOf } from "../../store/link.js";
import { useHost, useTranslator } from "../../ui/context.js";
import { Button } from "../../ui/controls.jsx";
import { Copyable, Dialog } from "../../ui/dialog.jsx";
import { usePackChoice } from "../packs/index.js";
import { hasOutputOnShow } from "../program/index.js";
import { programOnShow } from "../runner/index.js";
import { scriptFile } from "./page-source.js";
import { addressWith, elementCode, iframeCode, pageFile } from "./snippets.js";

const PAGE_FILE = "maze-lab.html";

/** Whether a link to this page would be of no use to others. */
export const isLocalPage = () =>
  !/^https?:/.test(location.protocol) || /^(localhost|127\.|\[::1\])/.test(location.hostname);

export function ScriptButton() {
  const { download } = useHost();
  // The byte-order mark makes a browser read the script as UTF-8 in a page of any encoding.
  return (
    <Button onPress={() => download("maze-lab.js", `\ufeff${scriptFile()}`)}>
      {useTranslator().t("share.script")}
    </Button>
  );
}

export function ShareDialog() {
  const { lab, isStandalone, isSandboxed, download } = useHost();
  // It shows the lab as it stands, so the lab must stand still.
  useLayoutEffect(() => lab.timeline.pause(), []);
  const { t } = useTranslator();
  const [{ link, code, page }] = useState(() => ({
    link: addressWith(fragmentFor(sharedLinkOf(lab))),
    code: elementCode(lab),
    page: isSandboxed ? pageFile(lab) : "",
  }));
  const program = programOnShow(lab.state);
  const packs = usePackChoice(program?.language);
  const isPublic = isStandalone && /^https?:/.test(location.protocol);
  return (
    <Dialog title={t("share.title")}>
      <div class="bar">
        <p>{t(!isStandalone ? "share.embedded" : isLocalPage() ? "share.local" : "share.offline")}</p>
        <Button
          class="primary"
          off={!packs.isReady}
          onPress={() => download(PAGE_FILE, pageFile(lab, packs.scripts()))}
        >
          {t("share.download")}
        </Button>
      </div>
      {packs.field}
      {hasOutputOnShow(lab.state) && <p class="note">{t("share.output")}</p>}
      {isStandalone && <Copyable label={t("share.link")} text={link} rows={2} />}
      <Copyable
        label={t(isPublic ? "share.iframe" : "share.iframe-file")}
        text={iframeCode(isPublic ? link : PAGE_FILE)}
        rows={2}
      />
      <Copyable label={t("share.element")} text={code} rows={4}>
        <ScriptButton />
      </Copyable>
      {program && <p class="note">{t("packs.beside")}</p>}
      {isSandboxed && <Copyable label={t("share.page-text")} text={page} rows={2} />}
    </Dialog>
  );
}
