/** Light or dark: the system's choice, until the player makes another. */

import { byId, setPressed } from "./dom.js";
import { recall, remember } from "./memory.js";

export function setUpTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = () => (system.matches ? "dark" : "light");
  let chosen = recall("localStorage", "theme") ?? "";

  function apply() {
    document.documentElement.dataset.theme = chosen;
    setPressed("theme", (chosen || systemTheme()) === "dark");
  }

  byId("theme").addEventListener("click", () => {
    const other = (chosen || systemTheme()) === "dark" ? "light" : "dark";
    chosen = other === systemTheme() ? "" : other;
    remember("localStorage", "theme", chosen);
    apply();
  });
  system.addEventListener("change", apply);
  apply();
}
