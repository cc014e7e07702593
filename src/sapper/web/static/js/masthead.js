/** What stands above every screen: the links between them, the settings and the help. */

import { Help } from "./help.js";
import { _ } from "./i18n.js";
import { useKeys } from "./keys.js";
import { goTo, place } from "./navigation.js";
import { SCREENS } from "./screens.js";
import { Settings } from "./settings.js";
import { html, Tool, useState } from "./ui.js";

export function Masthead() {
  const [dialog, setDialog] = useState("");
  const current = place.use().name;
  const close = () => setDialog("");
  const toScreens = Object.entries(SCREENS).map(([name, { key }]) => [key, () => goTo(name)]);
  useKeys({ "?": () => setDialog("help"), ...Object.fromEntries(toScreens) });
  const links = Object.entries(SCREENS).map(
    ([name, { label }]) =>
      html`<a href="#${name}" aria-current=${name === current ? "page" : null}>${label}</a>`,
  );
  return html`<div class="masthead row">
      <h1 class="row"><img src="static/logo.svg" alt="" width="28" height="28" /><span>sapper</span></h1>
      <nav aria-label=${_("Screens")}>${links}</nav>
      <${Tool} icon="settings" label=${_("Settings")} class="quiet"
        onClick=${() => setDialog("settings")} />
      <${Tool} icon="help" label=${_("How to play")} id="help" class="quiet"
        onClick=${() => setDialog("help")} />
    </div>
    ${dialog === "settings" && html`<${Settings} onClose=${close} />`}
    ${dialog === "help" && html`<${Help} onClose=${close} />`}`;
}
