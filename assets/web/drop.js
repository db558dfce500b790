// Ebitengine reads a dropped file through its entry on the disk. A file that is dragged
// out of a mail, an archive or another page has none, so this makes one up for it.
"use strict";

(() => {
  function entryFor(file) {
    const entry = { name: file.name, isFile: true, isDirectory: false, file: (found) => found(file) };
    const root = {
      name: "",
      fullPath: "/",
      getFile: (name, _, found, missing) => (name === file.name ? found(entry) : missing()),
      getDirectory: (_name, _options, _found, missing) => missing(),
      createReader() {
        const unread = [entry];
        return { readEntries: (read) => read(unread.splice(0)) };
      },
    };
    return { ...entry, filesystem: { root } };
  }

  const entryOnDisk = DataTransferItem.prototype.webkitGetAsEntry;
  DataTransferItem.prototype.webkitGetAsEntry = function () {
    const entry = entryOnDisk?.call(this);
    return entry?.filesystem ? entry : entryFor(this.getAsFile() ?? new File([], "The dropped file"));
  };
})();
