// The imports of audio.c. Blocks of the mix are scheduled end to end, a little ahead of the ear.
// That needs no worklet, and so neither shared memory nor a secure origin.

function audioImports(module) {
  const LEAST_LEAD = 0.05, MOST_LEAD = 0.3; // seconds; the lead grows each time it runs out
  let context = null, timer = 0;

  // A browser lets sound start only from a press.
  function followPage() {
    if (context) (document.hidden ? context.suspend() : context.resume()).catch(() => {});
  }
  for (const type of ["keydown", "pointerdown", "pointerup"]) addEventListener(type, followPage, true);
  document.addEventListener("visibilitychange", followPage);

  function scheduleBlock(out, frames, time) {
    const address = module.exports.renderAudio(out);
    const mix = module.view(Float32Array, address, 2 * frames);
    const buffer = context.createBuffer(2, frames, context.sampleRate);
    for (let side = 0; side < 2; side++) {
      const samples = buffer.getChannelData(side);
      for (let i = 0; i < frames; i++) samples[i] = mix[2 * i + side];
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(time);
  }

  return {
    openAudio(out, rate, frames) {
      if (!window.AudioContext) return;
      context = new AudioContext({ sampleRate: rate, latencyHint: "interactive" });
      let lead = LEAST_LEAD * rate, next = 0; // in frames
      timer = setInterval(() => {
        if (context.state !== "running") return;
        const now = Math.ceil(context.currentTime * rate);
        if (next < now) {
          if (next > 0) lead = Math.min(1.25 * lead, MOST_LEAD * rate);
          next = now + frames / 2;
        }
        for (; next < now + lead; next += frames) scheduleBlock(out, frames, next / rate);
      }, 8);
    },
    closeAudio() {
      clearInterval(timer);
      context?.close();
      context = null;
    },
    audioIsRunning: () => context?.state === "running",
  };
}
