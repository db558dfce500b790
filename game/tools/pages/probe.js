// Runs before a page's own scripts, and marks the start of each frame in the browser's trace.
globalThis.probe = (() => {
  const realNow = performance.now.bind(performance);
  const frameTime = 1000 / 60;
  let drawn = false;
  let onFrame = () => {};
  let held = null;

  const gl = WebGL2RenderingContext.prototype;
  const { drawElements } = gl;
  gl.drawElements = function (...args) {
    drawn = true;
    gl.drawElements = drawElements;
    drawElements.apply(this, args);
  };

  requestAnimationFrame(function frame() {
    requestAnimationFrame(frame);
    if (held) {
      held = { at: held.at + frameTime, real: realNow() };
    }
    onFrame();
  });

  // Calls done on each frame until it returns true.
  const until = (done) => new Promise((resolve, reject) => {
    onFrame = () => {
      if (globalThis.offguard?.state === "failed") {
        reject(new Error(document.getElementById("reason").textContent));
      } else if (done()) {
        onFrame = () => {};
        resolve(realNow());
      }
    };
  });

  return {
    // When the frame after the first that could be seen began, in milliseconds since the page was asked for.
    firstFrame: until(() => drawn && document.getElementById("cover")?.hidden !== false),

    // From now on the page's clock gains a sixtieth of a second a frame, however long software rendering takes.
    holdClock() {
      held = { at: realNow(), real: realNow() };
      performance.now = () => held.at + Math.min(realNow() - held.real, frameTime - 0.001);
    },

    // Marks some frames, and returns the game's ticks in them.
    async mark(frames) {
      const tick = () => JSON.parse(globalThis.offguard?.status ?? "{}").tick ?? 0;
      const before = tick();
      await until(() => {
        console.timeStamp("frame");
        return frames-- === 0;
      });
      return tick() - before;
    },
  };
})();
