// Checks the browser, downloads the game and runs it.
"use strict";

(() => {
  const { wasm: file, bytes } = document.currentScript.dataset;

  function checkBrowser() {
    if (location.protocol === "file:") {
      throw new Error("Browsers do not load WebAssembly from a file. Put this folder on a web server, or run “make serve”.");
    }
    if (typeof WebAssembly !== "object") {
      throw new Error("This browser has no WebAssembly, or it is turned off.");
    }
    if (typeof Go !== "function") {
      throw new Error("Could not load wasm_exec.js, which belongs beside this page.");
    }
  }

  // Progress is against the size from the build: Content-Length counts compressed bytes, or is absent.
  function showProgress(received) {
    const megabytes = (count) => (count / 1e6).toFixed(1);
    const total = Math.max(Number(bytes) || 0, received);
    offguard.progress(`Loading… ${megabytes(received)} of ${megabytes(total)} MB`, received / total);
  }

  function loseDownload(error) {
    throw new Error(`Could not download ${file}: ${error.message}.`);
  }

  async function readWithProgress(response) {
    const reader = response.body.getReader();
    const parts = [];
    let received = 0;
    const showing = setInterval(() => showProgress(received), 200); // each change repaints the cover
    try {
      for (let part; !(part = await reader.read().catch(loseDownload)).done; received += part.value.length) {
        parts.push(part.value);
      }
    } finally {
      clearInterval(showing);
    }
    offguard.progress("Lighting the lamps…", 1);
    return parts;
  }

  // Some hosts give the file the wrong type, or send it gzipped without saying so.
  async function compileParts(parts) {
    const sent = new Blob(parts).stream();
    const plain = parts[0]?.[0] === 0x1f ? sent.pipeThrough(new DecompressionStream("gzip")) : sent;
    try {
      return await WebAssembly.compileStreaming(new Response(plain, { headers: { "Content-Type": "application/wasm" } }));
    } catch (error) {
      throw new Error(`The file ${file} is damaged, or the server sent something else in its place.\n\n${error.message}`);
    }
  }

  // Given the response itself, the browser compiles it as it arrives, and may keep the code for the next visit.
  // Counting the bytes slows that, so it waits until there is a wait to show.
  async function load() {
    const patience = 500; // milliseconds
    // Revalidating keeps a cached game from meeting a newer wasm_exec.js.
    const response = await fetch(file, { cache: "no-cache" }).catch(loseDownload);
    if (!response.ok) {
      loseDownload(new Error(`the server answered ${response.status} ${response.statusText}`.trim()));
    }
    const copy = response.clone();
    const compiled = WebAssembly.compileStreaming(response).catch(() => null);
    const quick = await Promise.race([compiled, new Promise((resolve) => setTimeout(resolve, patience))]);
    if (quick) {
      return quick;
    }
    const parts = await readWithProgress(copy);
    return await compiled ?? compileParts(parts);
  }

  // The browser starts its storage on first use, which can overlap the download. If it refuses, the game says so.
  async function wakeStorage() {
    await Promise.all([indexedDB.databases(), localStorage.length, navigator.locks.query()]);
  }

  // Logs Go's standard error as errors, and returns a function that gives the last words of the program.
  function watchStandardError() {
    const standardError = 2;
    const keptCharacters = 1 << 16;
    const decoder = new TextDecoder();
    const write = fs.writeSync.bind(fs);
    let kept = "";
    let unfinished = "";
    fs.writeSync = (descriptor, data) => {
      if (descriptor !== standardError) {
        return write(descriptor, data);
      }
      const text = decoder.decode(data, { stream: true });
      kept = (kept + text).slice(-keptCharacters);
      const lines = (unfinished + text).split("\n");
      unfinished = lines.pop();
      lines.forEach((line) => console.error(line));
      return data.length;
    };
    return () => kept.match(/^(panic|fatal error): .*/m)?.[0] ?? kept.trim().split("\n").pop();
  }

  async function run(module) {
    const go = new Go();
    const lastWords = watchStandardError();
    go.exit = (code) => offguard.fail(lastWords() || `The program ended with exit code ${code}.`);
    await go.run(await WebAssembly.instantiate(module, go.importObject));
  }

  async function start() {
    checkBrowser();
    const loading = load();
    wakeStorage().catch(() => {});
    await run(await loading);
  }

  // A trap inside a callback, such as running out of memory, ends the game without an exit.
  addEventListener("error", (event) => {
    if (event.error instanceof RangeError || event.error?.name === "RuntimeError") {
      offguard.fail(event.message);
    }
  });
  start().catch((error) => offguard.fail(error.message));
})();
