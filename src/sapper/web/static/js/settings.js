/** The settings dialog. `store/preferences.py` declares what is in it. */

import { Blocks } from "./blocks.js";
import { Dialog } from "./dialog.js";
import { withValues } from "./form.js";
import { _ } from "./i18n.js";
import { session } from "./play/session.js";
import { preferences } from "./preferences.js";
import { html, useState } from "./ui.js";

/** @param {{onClose: () => void}} props */
export function Settings({ onClose }) {
  // Python tidies a name as it saves it, which must not disturb the typing.
  const [entered, setEntered] = useState({});
  const [problem, setProblem] = useState("");
  const values = { ...preferences.use(), ...entered };
  /** @type {(name: string, value: string | boolean) => void} */
  async function change(name, value) {
    setEntered((before) => ({ ...before, [name]: value }));
    setProblem((await session.prefer({ [name]: value }))?.refusals.join(" ") ?? "");
  }
  return html`<${Dialog} id="settings" title=${_("Settings")} isLong problem=${problem}
    dismiss=${_("Done")} onClose=${onClose}>
    <${Blocks} blocks=${withValues(session.known.settings ?? [], values)} onChange=${change} />
  <//>`;
}
