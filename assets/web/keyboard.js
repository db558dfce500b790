// Keeps the keyboard on the game's canvas, where Ebitengine cancels the browser's
// own action for every key and button, and shows a hint while the page lacks focus.
"use strict";

(() => {
  const running = () => offguard.state === "running";

  function followFocus() {
    const focused = document.hasFocus();
    document.getElementById("focus-hint").hidden = focused || !running();
    if (focused && running()) {
      document.querySelector("canvas").focus({ preventScroll: true });
    }
  }
  for (const type of ["focus", "blur", "focusin", "offguardstate"]) {
    addEventListener(type, followFocus);
  }

  // Reloading, zooming, the address bar, full screen and the developer tools stay the browser's.
  function belongsToBrowser(event) {
    if (event.ctrlKey || event.metaKey) {
      return ["r", "l", "+", "=", "-", "0"].includes(event.key.toLowerCase());
    }
    return event.key === "F11" || event.key === "F12";
  }

  addEventListener("keydown", (event) => {
    if (offguard.state === "failed" || belongsToBrowser(event)) {
      event.stopPropagation();
    }
  }, { capture: true });
})();
