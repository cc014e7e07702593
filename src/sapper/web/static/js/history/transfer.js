/** Export and import. */

import { complain } from "../alerts.js";
import { call, reasonFor, Unreachable } from "../api.js";
import { button, html, note } from "../dom.js";
import { sentence } from "../format.js";

const PART_BYTES = 4_000_000;
const MOST_PROBLEMS = 5;
const KEEP_DOWNLOAD_MS = 60_000;

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
}

export class Transfer {
  buttons = html("div", { class: "transfer" });
  report = html("div", { class: "prose", role: "status" });
  #picker = html("input", { type: "file", multiple: "", hidden: "" });
  /** One import at a time, since the server keeps one file for each tab. */
  #importing = Promise.resolve();
  #onImport;

  /** @param {() => void} onImport */
  constructor(onImport) {
    this.#onImport = onImport;
    this.#picker.addEventListener("change", () => {
      this.importAll([...(this.#picker.files ?? [])]);
      this.#picker.value = "";
    });
    const exporter = button("Export", () => this.#export(exporter), {
      title: "Save all your games and progress as one file",
    });
    const importer = button("Import", () => this.#picker.click(), {
      title: "Merge an export, or add replays from other programs",
    });
    this.buttons.append(importer, exporter, this.#picker);
  }

  /** @param {File[]} files */
  importAll(files) {
    if (files.length) this.#importing = this.#importing.then(() => this.#import(files));
    return this.#importing;
  }

  /** @param {HTMLButtonElement} exporter */
  async #export(exporter) {
    if (exporter.ariaBusy) return;
    exporter.ariaBusy = "true";
    const name = `sapper-${new Date().toLocaleDateString("sv")}.jsonl.gz`;
    await call("export").then((blob) => download(blob, name), complain);
    exporter.ariaBusy = null;
  }

  /** @param {File[]} files One that is refused does not stop the rest. */
  async #import(files) {
    const max = files.reduce((sum, file) => sum + file.size, 0);
    const bar = html("progress", { max, value: 0, "aria-label": "Importing" });
    this.report.replaceChildren(bar);
    /** @type {string[]} */
    const problems = [];
    let told = "";
    for (const [index, file] of files.entries()) {
      try {
        const answer = await sendInParts(file, index === 0, bar);
        told = answer.told;
        problems.push(...answer.skipped);
      } catch (error) {
        problems.push(
          error instanceof DOMException ? `${file.name} cannot be read` : reasonFor(error),
        );
        if (error instanceof Unreachable) break;
      }
    }
    const shown = problems.slice(0, MOST_PROBLEMS).map(sentence).map(note);
    const unshown = problems.length - shown.length;
    if (unshown) shown.push(note(`And ${unshown} more.`));
    this.report.replaceChildren(html("p", {}, told || "Nothing was imported."), ...shown);
    this.#onImport();
  }
}

/**
 * @param {File} file
 * @param {boolean} first Of the files that are counted together.
 * @param {HTMLProgressElement} bar
 * @returns {Promise<{told: string, skipped: string[]}>}
 */
async function sendInParts(file, first, bar) {
  const about = { name: file.name, size: file.size, date: file.lastModified / 1000, first };
  for (let offset = 0; ; offset += PART_BYTES) {
    const part = await file.slice(offset, offset + PART_BYTES).arrayBuffer();
    const length = part.byteLength;
    const answer = await call("import", { ...about, offset }, part);
    bar.value += length;
    if (answer) return answer;
  }
}
