// A wasm module and its memory, with the little of WASI that the C library asks for.

class WasmModule {
  /** Call `instantiate` next. `imports` may refer to the module, and to its `exports`. */
  constructor() {
    this.decoder = new TextDecoder();
    this.encoder = new TextEncoder();
    this.unfinished = ["", "", ""]; // the last line of each stream
    this.lastError = "";
  }

  async instantiate(bytes, imports) {
    const BAD_FILE = 8, NOT_SUPPORTED = 52;
    const answered = {
      fd_write: (stream, parts, count, written) => this.write(stream, parts, count, written),
      fd_close: () => BAD_FILE,
      fd_seek: () => BAD_FILE,
      fd_fdstat_get: () => BAD_FILE,
      fd_prestat_get: () => BAD_FILE,
      environ_get: () => 0,
      environ_sizes_get: (...counts) => {
        for (const count of counts) this.view(Uint32Array, count, 1)[0] = 0;
        return 0;
      },
      proc_exit: () => {
        throw new Error(this.lastError || "the game has stopped");
      },
    };
    // A game's own C may ask for anything else.
    const wasi = new Proxy(answered, { get: (known, name) => known[name] ?? (() => NOT_SUPPORTED) });
    const page = { milliseconds: () => performance.now(), random: Math.random, ...imports };
    const { instance } = await WebAssembly.instantiate(bytes, { page, wasi_snapshot_preview1: wasi });
    this.exports = instance.exports;
    this.exports._initialize();
  }

  /** A view of `count` items. It is good only until the memory next grows. */
  view(Type, address, count) {
    return new Type(this.exports.memory.buffer, address >>> 0, count);
  }

  /** The string at an address, which ends at a NUL unless it has a size. */
  string(address, size = this.view(Uint8Array, address).indexOf(0)) {
    return this.decoder.decode(this.view(Uint8Array, address, size));
  }

  /** Copies bytes or a string, and then a NUL, into memory that the caller owns. */
  store(contents) {
    const bytes = typeof contents === "string" ? this.encoder.encode(contents) : contents;
    const address = this.exports.allocate(bytes.length + 1);
    this.view(Uint8Array, address).set(bytes);
    return address;
  }

  /** Calls `use` with the address of a string that lasts until it returns. */
  lend(text, use) {
    const address = this.store(text);
    const result = use(address);
    this.exports.release(address);
    return result;
  }

  /** For imports that return a size, and copy only when they are given somewhere to. */
  give(bytes, address) {
    if (address) this.view(Uint8Array, address).set(bytes);
    return bytes.length;
  }

  write(stream, parts, count, written) {
    const words = this.view(Uint32Array, parts, 2 * count);
    let size = 0;
    for (let i = 0; i < words.length; i += 2) {
      const bytes = this.view(Uint8Array, words[i], words[i + 1]);
      this.unfinished[stream] += this.decoder.decode(bytes, { stream: true });
      size += bytes.length;
    }
    const lines = this.unfinished[stream].split("\n");
    this.unfinished[stream] = lines.pop();
    for (const line of lines) {
      if (stream === 2) console.warn((this.lastError = line));
      else console.log(line);
    }
    this.view(Uint32Array, written, 1)[0] = size;
    return 0;
  }
}
