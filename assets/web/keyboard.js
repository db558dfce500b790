// Keeps the keyboard on the game's canvas, where Ebitengine cancels the browser's
// own action for every key and button, and shows a hint while the page lacks focus.
"use strict";

(() => {
  const running = () => offguard.state === "running";

  function followFocus() {
    const focused = document.hasFocus();
    document.getElementById("focus-hint").hidden = focused || !running();
    // A text field types through a hidden textarea, and the soft keyboard stays only while that has the focus.
    if (focused && running() && !(document.activeElement instanceof HTMLTextAreaElement)) {
      document.querySelector("canvas").focus({ preventScroll: true });
    }
  }
  for (const type of ["focus", "blur", "focusin", "offguardstate"]) {
    addEventListener(type, followFocus);
  }

  // Reloading, zooming, the address bar, full screen and the developer tools stay the browser's.
  function belongsToBrowser(event) {
    if ((event.ctrlKey && !event.altKey) || event.metaKey) { // Windows reports AltGr as Ctrl with Alt
      // Browsers go by a key's place when its letter is not Latin.
      const printed = /^[ -~]$/.test(event.key) ? event.key : event.code.replace(/^(Key|Digit)/, "");
      const pastesLink = printed.toLowerCase() === "v" && event.target instanceof HTMLCanvasElement;
      return pastesLink || ["r", "l", "+", "=", "-", "0"].includes(printed.toLowerCase());
    }
    return event.key === "F11" || event.key === "F12";
  }

  addEventListener("keydown", (event) => {
    if (offguard.state === "failed" || belongsToBrowser(event)) {
      event.stopPropagation();
    }
  }, { capture: true });
})();
