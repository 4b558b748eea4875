// What the engine and the canvas player share: loading, the canvas's size, and telling the player.

/** The page's parts, and the size and address of each of its files. */
const page = {
  canvas: document.querySelector("canvas"),
  status: document.getElementById("status"),
  files: JSON.parse(document.getElementById("files").textContent),
  options: new URLSearchParams(location.search),
};

/** `state` is loading, playing, lost, ended or failed. It is also an attribute of the body. */
function showState(state, message = "") {
  document.body.dataset.state = state;
  page.status.querySelector("p").textContent = message;
}

function showFailure(error) {
  const hint = location.protocol === "file:" ? ". A browser plays a game only from a web server" : "";
  showState("failed", `${error.message}${hint}`);
  console.error(error);
}

const addressOf = (name) => page.files[name]?.address ?? name;

/** Fetches files, showing how much of them has come. */
function fetchFiles(names) {
  const bar = page.status.querySelector("progress");
  bar.value = 0;
  bar.max = names.reduce((sum, name) => sum + (page.files[name]?.size ?? 0), 0);
  showState("loading");
  return Promise.all(names.map(async (name) => {
    const response = await fetch(addressOf(name), { mode: "same-origin" }).catch(() => null);
    if (!response?.ok) throw new Error(`${name} could not be loaded`);
    const reader = response.body.getReader(), parts = [];
    for (let part; !(part = await reader.read()).done; bar.value += part.value.length) parts.push(part.value);
    return new Uint8Array(await new Blob(parts).arrayBuffer());
  }));
}

/** The pixels that a canvas needs to be sharp, within a limit on each side. */
function pixelsOf(canvas, limit) {
  const across = Math.max(canvas.clientWidth, 1), down = Math.max(canvas.clientHeight, 1);
  const density = Math.min(devicePixelRatio, limit / across, limit / down);
  const fit = (side) => Math.max(Math.round(side * density), 1);
  return { width: fit(across), height: fit(down), density };
}

function offerDownload(name, blob) {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(blob) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/** Calls `draw` for each frame of the display, until it returns false or throws. */
function eachFrame(draw) {
  requestAnimationFrame(function frame() {
    try {
      if (draw()) requestAnimationFrame(frame);
    } catch (error) {
      showFailure(error);
    }
  });
}

page.status.querySelector("button").addEventListener("click", () => location.reload());
