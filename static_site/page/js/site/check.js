/** Says so if the browser cannot run the game. A classic script, so that old browsers read it. */

(() => {
  const needs = {
    WebAssembly: typeof WebAssembly === "object" && "Tag" in WebAssembly,
    "web workers": typeof Worker === "function",
    "gzip streams": typeof DecompressionStream === "function",
    "recent CSS": CSS.supports("color", "light-dark(red, red)"),
  };
  const missing = Object.entries(needs).filter((need) => !need[1]);
  let reason = "";
  if (location.protocol === "file:") {
    reason = "sapper must come from a web server. In its folder, run: python3 -m http.server";
  } else if (missing.length) {
    const names = missing.map((need) => need[0]).join(", ");
    reason = `This browser cannot run sapper: it lacks ${names}. Please use a current Firefox, Chrome, Edge or Safari.`;
  }
  if (!reason) return;
  document.documentElement.className = "unsupported";
  const message = document.getElementById("unsupported");
  if (message) message.textContent = reason;
})();
