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

  const size = (value) => [value ?? []].flat().reduce((sum, array) => sum + array.length, 0);

  function transaction(name) {
    if (this.closed) throw new DOMException("closed", "InvalidStateError");
    const table = tables[name];
    const done = new EventTarget();
    const request = (run) => {
      const result = {};
      const finish = () => {
        result.result = run();
        fire(done, done.error ? "abort" : "complete");
      };
      stalled ? stalled.push(finish) : setImmediate(finish);
      return result;
    };
    const get = (key) => {
      bytesRead += size(table.get(key));
      return table.get(key);
    };
    const put = (value, key) => {
      if (size([...new Map(table).set(key, value).values()].flat()) > quota) {
        done.error = new DOMException("no room", "QuotaExceededError");
      } else {
        table.set(key, value);
      }
    };
    const objectStore = () => ({
      getAllKeys: () => request(() => [...table.keys()]),
      get: (key) => request(() => get(key)),
      put: (value, key) => request(() => put(value, key)),
      delete: (key) => request(() => table.delete(key)),
    });
    return Object.assign(done, { objectStore, commit() {} });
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
