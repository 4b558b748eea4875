// Plays a movie on a 2D canvas (movie.c), with the keys that it has on the desktop.

class MoviePlayer {
  constructor(module, movie) {
    Object.assign(this, { module, movie, isPaused: false, painted: "", work: [] });
    this.context = page.canvas.getContext("2d", { alpha: false });
    this.overlay = Object.assign(document.createElement("pre"), { hidden: true });
    this.listeners = new AbortController();
    const { signal } = this.listeners;
    document.body.append(this.overlay);
    addEventListener("keydown", (event) => this.press(event), { signal });
    page.canvas.addEventListener("click", () => this.pause(!this.isPaused), { signal });
    page.canvas.addEventListener("contextrestored", () => (this.painted = ""), { signal });
    document.addEventListener("visibilitychange", () => this.pause(this.isPaused), { signal });
    this.pause(page.options.has("steps"));
    for (let left = Number(page.options.get("steps")); left > 0; left--) this.call("forward");
  }

  call(name, ...values) {
    return this.module.exports[name](this.movie, ...values);
  }

  figures() {
    const [step, rate, clock, scene, scenes] = this.module.view(Float64Array, this.call("figures"), 5);
    return { step, rate, clock: clock || step / rate, scene, scenes };
  }

  pause(isPaused) {
    this.isPaused = isPaused;
    this.call("advance", false);
  }

  press(event) {
    const move = { ArrowUp: "forward", ArrowDown: "back", KeyJ: "skip" }[event.code];
    if (event.ctrlKey || event.metaKey || event.altKey || (event.repeat && !move)) return;
    if (move) {
      this.pause(true);
      this.call(move);
    } else if (event.code === "Space") {
      this.pause(!this.isPaused);
    } else if (event.code === "KeyD") {
      this.overlay.hidden = !this.overlay.hidden;
      this.painted = "";
    } else if (event.code === "KeyP") {
      const name = `movie-${this.figures().clock.toFixed(2).padStart(7, "0")}.png`;
      page.canvas.toBlob((blob) => offerDownload(name, blob));
    } else {
      return;
    }
    event.preventDefault();
  }

  describe(shapes) {
    const { rate, clock, scene, scenes } = this.figures(), period = 1000 / rate;
    const mean = (part) => (this.work.reduce((sum, each) => sum + each[part], 0) / this.work.length).toFixed(1);
    const totals = this.work.map(({ build, paint }) => build + paint);
    const late = totals.filter((total) => total > period).length;
    this.overlay.textContent = [
      `Clock ${clock.toFixed(2)}   scene ${scene + 1} of ${Math.max(scenes, 1)}`,
      `${shapes} shapes   build ${mean("build")} ms   paint ${mean("paint")} ms (canvas)`,
      `Worst ${Math.max(...totals).toFixed(1)} ms   ${late} of ${totals.length} over ${period.toFixed(1)} ms`,
      "Space pause   Up forward   Down back\nJ skip   P screenshot   D hide",
    ].join("\n");
  }

  /** Returns false if the movie has come to something that only the engine can show. */
  draw() {
    const TIMED_FRAMES = 90, started = performance.now();
    this.call("advance", !this.isPaused);
    const { width, height, density } = pixelsOf(page.canvas, 8192);
    const picture = this.isPaused ? `${this.figures().step} ${width} ${height}` : "";
    if (picture && picture === this.painted) return true;
    this.painted = picture;
    const stream = this.call("paint", width, height, density, !this.isPaused);
    if (!stream) return false;
    const [address, size] = this.module.view(Uint32Array, stream, 2), built = performance.now();
    const shapes = pawlPaint(this.context, this.module.view(Uint32Array, address, size / 4));
    this.work = [...this.work.slice(1 - TIMED_FRAMES), { build: built - started, paint: performance.now() - built }];
    if (!this.overlay.hidden) this.describe(shapes);
    if (document.body.dataset.state !== "playing") showState("playing");
    return true;
  }

  close() {
    this.listeners.abort();
    this.overlay.remove();
  }
}

// A canvas has one kind of context for life, so the engine gets a new one.
function handToEngine(place) {
  const canvas = page.canvas.cloneNode();
  page.canvas.replaceWith(canvas);
  page.canvas = canvas;
  document.body.append(Object.assign(document.createElement("script"), {
    src: addressOf("engine.js"),
    onload: () => playGame(place).catch(showFailure),
    onerror: () => showFailure(new Error("engine.js could not be loaded")),
  }));
}

async function playMovie() {
  if (["engine", "replay", "headless", "hash"].some((name) => page.options.has(name))) return handToEngine();
  const [code, cargo] = await fetchFiles(["movie.wasm", "game.pawl"]);
  const module = new WasmModule();
  await module.instantiate(code, {});
  const seed = Number(page.options.get("seed") ?? Math.random() * 2 ** 32) >>> 0;
  const movie = module.exports.open(module.store(cargo), cargo.length, seed);
  if (!movie) return handToEngine();
  const player = new MoviePlayer(module, movie);
  eachFrame(() => {
    if (player.draw()) return true;
    player.close();
    handToEngine({ seed, step: player.figures().step });
    return false;
  });
}
