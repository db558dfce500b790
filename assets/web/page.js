// The cover that shows progress and failures. The game calls report and fail.
"use strict";

globalThis.offguard = (() => {
  const element = (id) => document.getElementById(id);
  let blurred = false;
  let unsaved = false;
  let level = "";
  let link = location.hash;
  const isLink = (text) => text.includes("#map=");

  const page = {
    // "loading", "running" or "failed".
    state: "loading",
    // The game's latest description of its screen, as JSON. It provides describe.
    get status() {
      return page.state === "running" ? page.describe() : "";
    },

    // The level that was being played when this page was reloaded, or "".
    reloadedFrom: String(history.state?.level ?? ""),

    // Whether the page has lost the focus since this was last asked. A hidden tab draws no frames to notice it by.
    takeBlur() {
      const was = blurred;
      blurred = false;
      return was;
    },

    // Where a shared link leads.
    address: location.origin + location.pathname,

    // The shared link that has been gone to or pasted since this was last asked, or null.
    takeLink() {
      const was = link;
      link = "";
      return isLink(was) ? was : null;
    },

    progress(text, fraction) {
      element("stage").textContent = text;
      element("progress").value = fraction;
    },

    // The first report means that the game has drawn a frame.
    report(isUnsaved, device, resumable) {
      unsaved = isUnsaved;
      document.body.dataset.device = device;
      level = resumable;
      remember();
      if (page.state === "loading") {
        enter("running");
      }
    },

    // Only the first failure is shown; later ones follow from it.
    fail(message) {
      if (page.state === "failed") {
        return;
      }
      const started = page.state === "running";
      const noGraphics = !started && !document.createElement("canvas").getContext("webgl2");
      const badOptions = !started && !noGraphics && location.search !== "";
      element("headline").textContent = started ? "The game has stopped" : "The game cannot start";
      element("reason").textContent = noGraphics ? "This browser has no WebGL 2, or it is turned off. Turning on hardware acceleration may help." : message;
      element("retry").textContent = badOptions ? "Open the title screen" : "Try again";
      element("retry").search = badOptions ? "" : location.search;
      enter("failed");
    },
  };

  // The history keeps its state through a reload, and gives none to a new visit.
  function remember() {
    if (level !== (history.state?.level ?? "")) {
      history.replaceState({ level }, "");
    }
  }

  // Going to another link in this tab loads nothing, and begins a new entry in the history.
  addEventListener("hashchange", () => {
    link = location.hash;
    remember();
  });

  addEventListener("paste", (event) => {
    link = event.clipboardData.getData("text/plain");
  });

  document.addEventListener("visibilitychange", () => {
    blurred ||= document.hidden;
  });

  addEventListener("beforeunload", (event) => {
    if (unsaved && page.state === "running") {
      event.preventDefault();
    }
  });

  function enter(state) {
    page.state = state;
    element("cover").hidden = state === "running";
    element("loading").hidden = state !== "loading";
    element("failure").hidden = state !== "failed";
    dispatchEvent(new Event("offguardstate"));
  }

  return page;
})();
