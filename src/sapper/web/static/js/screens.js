/**
 * The screens, by address. Each is loaded when first needed, and exports a `screen`.
 * @type {Record<string, import("./types.js").ScreenEntry>}
 */
export const SCREENS = {
  play: { label: "Play", load: () => import("./play/screen.js") },
  train: { label: "Train", key: "e", styles: "train.css", load: () => import("./train/screen.js") },
  analysis: {
    label: "Analyse",
    styles: "analysis.css",
    load: () => import("./analysis/screen.js"),
  },
  review: {
    label: "Review",
    key: "v",
    styles: "review.css",
    load: () => import("./review/screen.js"),
  },
  history: {
    label: "History",
    key: "shift+t",
    styles: "history.css",
    load: () => import("./history/screen.js"),
  },
  stats: { label: "Stats", key: "t", load: () => import("./stats/screen.js") },
};
