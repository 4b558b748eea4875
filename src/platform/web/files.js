// The imports of files.c. Saves are kept in localStorage, where a write is whole and its failure is
// known at once. Any other file that is written, such as a screenshot, is a download.

/** `given` is a Map from names to the bytes of files that the page has fetched. */
function fileImports(module, given) {
  const isSave = (path) => path.startsWith("pawl/");

  function load(path) {
    try {
      const text = isSave(path) ? localStorage.getItem(path) : null;
      return text === null ? null : Uint8Array.from(text, (letter) => letter.charCodeAt(0));
    } catch {
      return null; // storage is turned off
    }
  }

  function save(path, bytes) {
    let text = "";
    for (let at = 0; at < bytes.length; at += 8192) {
      text += String.fromCharCode(...bytes.subarray(at, at + 8192));
    }
    try {
      localStorage.setItem(path, text);
      return true;
    } catch {
      return false;
    }
  }

  return {
    readFile(name, address) {
      const path = module.string(name);
      const bytes = given.get(path) ?? load(path);
      return bytes ? module.give(bytes, address) : -1;
    },
    writeFile(name, address, size) {
      const path = module.string(name);
      const bytes = module.view(Uint8Array, address, size);
      if (isSave(path)) return save(path, bytes);
      offerDownload(path.split("/").pop(), new Blob([bytes]));
      return true;
    },
  };
}
