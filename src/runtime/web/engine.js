// Plays a game with the whole engine (main.c).

/** The options of a desktop game that a page takes from its address, as in `?seed=7`. */
function optionLine(seed) {
  const words = ["seed", "steps", "replay"].filter((name) => page.options.has(name))
    .map((name) => `--${name}=${page.options.get(name).replace(/\n/g, "")}`);
  for (const name of ["headless", "hash"]) if (page.options.has(name)) words.push(`--${name}`);
  if (seed !== undefined) words.push(`--seed=${seed}`);
  return words.map((word) => `${word}\n`).join("");
}

/** A movie that the canvas player has begun goes on from its `seed` and `step`. */
async function playGame({ seed, step = 0 } = {}) {
  const DONE = 0, READY = 3; // LaunchStatus
  const { canvas } = page, replays = page.options.getAll("replay").slice(0, 1);
  const [code, cargo, replay] = await fetchFiles(["engine.wasm", "game.pawl", ...replays]);
  const module = new WasmModule(), binding = new WebGlBinding(module);
  const pageWindow = new PageWindow(module, canvas, binding);
  await module.instantiate(code, {
    ...binding.imports(),
    ...pageWindow.imports(),
    ...audioImports(module),
    ...fileImports(module, new Map([[replays[0], replay]])),
  });
  const engine = module.exports, launch = engine.create();
  let status = engine.start(launch, module.store(cargo), cargo.length, module.store(optionLine(seed)));
  let isLost = false;
  if (status === READY) engine.skipTo(launch, step);

  // A hidden tab gets no frames, and the time that it spent so is not made up.
  document.addEventListener("visibilitychange", () => engine.resume(launch));
  canvas.addEventListener("webglcontextlost", (event) => {
    if (status !== READY) return;
    event.preventDefault(); // which asks for another
    isLost = true;
    engine.loseGraphics(launch);
    showState("lost", "Waiting for the graphics to come back…");
  });
  canvas.addEventListener("webglcontextrestored", () => {
    binding.open(canvas);
    engine.regainGraphics(launch);
    isLost = false;
  });

  eachFrame(() => {
    if (isLost) return true;
    if (status === READY) {
      if (pageWindow.address) pageWindow.pollGamepads();
      status = engine.frame(launch);
    }
    const state = status === READY ? "playing" : status === DONE ? "ended" : "failed";
    if (state !== document.body.dataset.state) showState(state, state === "failed" ? module.lastError : "");
    return status === READY;
  });
}
