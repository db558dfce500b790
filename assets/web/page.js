// The cover that shows progress and failures. The game calls report and fail.
"use strict";

globalThis.offguard = (() => {
  const element = (id) => document.getElementById(id);

  const page = {
    // "loading", "running" or "failed".
    state: "loading",
    // The game's latest description of its screen, as JSON.
    status: "",

    progress(text, fraction) {
      element("stage").textContent = text;
      element("progress").value = fraction;
    },

    // The first report means that the game has drawn a frame.
    report(json) {
      page.status = json;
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
      const badOptions = !started && location.search !== "";
      element("headline").textContent = started ? "The game has stopped" : "The game cannot start";
      element("reason").textContent = message;
      element("retry").textContent = badOptions ? "Open the first level" : "Try again";
      element("retry").search = badOptions ? "" : location.search;
      enter("failed");
    },
  };

  function enter(state) {
    page.state = state;
    element("cover").hidden = state === "running";
    element("loading").hidden = state !== "loading";
    element("failure").hidden = state !== "failed";
    dispatchEvent(new Event("offguardstate"));
  }

  return page;
})();
