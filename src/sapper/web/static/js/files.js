/** Files, dropped, pasted or chosen: each goes to the screen that can use it. */

import { complain, toast } from "./alerts.js";
import { callWithFile } from "./api.js";
import { byId } from "./dom.js";
import { goTo } from "./navigation.js";

const isAnalysing = () => !byId("analysis-screen").hidden;

/** @param {File} file What a review cannot take, the analysis board may: it gives its own reason. */
function identify(file) {
  const found = callWithFile("review-file", file);
  return isAnalysing() ? found.catch(() => null) : found;
}

/** @param {File} file */
async function isPicture(file) {
  const start = await file
    .slice(0, 12)
    .text()
    .catch(() => "");
  return file.type.startsWith("image/") || /^(.PNG|GIF8|RIFF.*WEBP|.{4}..JFIF)/s.test(start);
}

/** @param {File[]} files */
async function importFiles(files) {
  if (byId("history-screen").hidden) await goTo("history");
  await (await import("./history/screen.js")).importFiles(files);
}

/** @param {File} file */
export async function openFile(file) {
  try {
    if (/\.(jsonl|gz)$/i.test(file.name)) return await importFiles([file]);
    if (await isPicture(file))
      return await (await import("./analysis/screen.js")).showPicture(file);
    const found = await identify(file);
    if (found?.review) await (await import("./review/screen.js")).showFile(found);
    else if (found?.code && !isAnalysing()) await goTo(`board=${found.code}`);
    else await (await import("./analysis/screen.js")).showFile(file);
  } catch (error) {
    complain(error);
  }
}

export function listenForFiles() {
  const picker = byId("file", HTMLInputElement);
  picker.addEventListener("change", () => {
    if (picker.files?.length) openFile(picker.files[0]);
    picker.value = "";
  });
  for (const id of ["analysis-open", "replay-open"]) {
    byId(id).addEventListener("click", () => picker.click());
  }

  addEventListener("paste", (event) => {
    const [file] = event.clipboardData?.files ?? [];
    if (!file || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    openFile(file);
  });
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    document.body.classList.remove("dropping");
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length) return;
    event.preventDefault();
    if (!byId("history-screen").hidden) return importFiles(files);
    if (files.length > 1) toast(`One file at a time: this is ${files[0].name}`);
    openFile(files[0]);
  });
}
