// The list of keys that `?` opens.

import { useTranslator } from "../ui/context.js";
import { Dialog } from "../ui/dialog.jsx";

const LISTED = {
  play: "Space",
  step: "→  PageDown",
  back: "←  PageUp",
  ends: "Home  End",
  marks: "[  ]",
  pages: "Shift+←  Shift+→",
  undo: "Ctrl+Z  Ctrl+Y",
  present: "P",
  cursor: "↑ ↓ ← →",
  apply: "Enter  Space",
  tools: "W  M  S  D",
  zoom: "+  −",
};

export function KeysDialog() {
  const { t } = useTranslator();
  return (
    <Dialog title={t("button.keys")}>
      <table class="keys">
        <tbody>
          {Object.entries(LISTED).map(([name, keys]) => (
            <tr>
              <th scope="row">
                <kbd>{keys}</kbd>
              </th>
              <td>{t(`keys.${name}`)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
