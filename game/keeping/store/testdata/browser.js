// Gives Node the parts of a browser that the store uses.
{
  const define = (name, get) => Object.defineProperty(globalThis, name, { get, configurable: true });
  const fire = (target, name) => target.dispatchEvent(new Event(name));
  const page = new EventTarget();
  Object.assign(globalThis, {
    define,
    items: new Map(),
    tables: {},
    quota: Infinity, // of IndexedDB, in bytes
    bytesRead: 0,
    stalled: null, // while this is a list, transactions wait in it
    connections: [],
    document: new EventTarget(),
    addEventListener: page.addEventListener.bind(page),
    removeEventListener: page.removeEventListener.bind(page),
    hidePage: () => fire(page, "pagehide"),
    lockHolder: null,
  });

  define("localStorage", () => ({
    length: items.size,
    key: (i) => [...items.keys()][i],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem: (key, value) => items.set(key, value),
  }));

  const size = (values) => values.flat().reduce((sum, value) => sum + (value?.byteLength ?? 0), 0);

  function transaction() {
    if (this.closed) throw new DOMException("closed", "InvalidStateError");
    const done = new EventTarget();
    const requests = [];
    const request = (run) => requests[requests.push({ run }) - 1];
    const read = (values) => {
      bytesRead += size(values);
      return values;
    };
    const objectStore = (name) => ({
      getAll: () => request(() => read([...tables[name].values()])),
      get: (key) => request(() => read([tables[name].get(key)])[0]),
      put: (value, key) => request(() => (tables[name] = new Map(tables[name]).set(key, value))),
      delete: (key) => request(() => tables[name].delete(key)),
    });
    const finish = () => {
      const before = { ...tables };
      requests.forEach((r) => (r.result = r.run()));
      if (tables.slots !== before.slots && size([...tables.slots.values()]) > quota) {
        Object.assign(tables, before);
        done.error = new DOMException("no room", "QuotaExceededError");
      }
      fire(done, done.error ? "abort" : "complete");
    };
    return Object.assign(done, { objectStore, commit: () => (stalled ? stalled.push(finish) : setImmediate(finish)) });
  }

  define("indexedDB", () => ({
    open() {
      const result = { transaction, close() {}, createObjectStore: (name) => (tables[name] = new Map()) };
      const request = Object.assign(new EventTarget(), { result });
      connections.push(result);
      setImmediate(() => {
        if (!tables.slots) fire(request, "upgradeneeded");
        fire(request, "success");
      });
      return request;
    },
  }));

  define("navigator", () => ({
    locks: {
      async request(name, options, use) {
        await new Promise(setImmediate);
        if (lockHolder) return use(null);
        const lock = (lockHolder = { name });
        await use(lock);
        if (lockHolder === lock) lockHolder = null;
      },
    },
  }));
}
