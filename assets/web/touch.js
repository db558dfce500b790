// Ebitengine looks at the fingers once a frame, and does not listen for touchcancel. This
// keeps a quick tap down until a frame has seen it, and lifts a finger that the system has taken.
"use strict";

(() => {
  const afterAFrame = (then) => requestAnimationFrame(() => requestAnimationFrame(then));
  const onCanvas = (event) => event.isTrusted && event.target instanceof HTMLCanvasElement;
  let landings = 0;
  let seen = 0;
  let latest = null;

  function lift({ target, targetTouches }) {
    const end = new Event("touchend", { bubbles: true, cancelable: true });
    target.dispatchEvent(Object.assign(end, { targetTouches }));
  }

  addEventListener("touchstart", (event) => {
    const landing = ++landings;
    latest = event;
    afterAFrame(() => { seen = landing; });
  }, { capture: true });

  addEventListener("touchmove", (event) => { latest = event; }, { capture: true });

  addEventListener("touchend", (event) => {
    if (event.isTrusted) {
      latest = event;
    }
    if (onCanvas(event) && seen !== landings) {
      event.stopPropagation();
      afterAFrame(() => latest === event && lift(event)); // a later event has said where the fingers are
    }
  }, { capture: true });

  addEventListener("touchcancel", (event) => onCanvas(event) && lift(event), { capture: true });
})();
