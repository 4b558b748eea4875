// Paints Pawl's word stream (paint/stream.h; the layout is in docs/movies.md) on a 2D canvas.
"use strict";

/**
 * Paints one frame, first giving the canvas the frame's size.
 * @param {CanvasRenderingContext2D} context
 * @param {Uint32Array} words  the stream, which may be a view of a larger memory
 * @returns {number} how many figures it painted
 */
function pawlPaint(context, words) {
  const MAGIC = 0x53574150, VERSION = 1, FLAT = 0, ALONG = 1, EVEN_ODD = 1 << 16, PIXEL = 256;
  if (words[0] !== MAGIC) throw new Error("this is not one of Pawl's paint streams");
  if (words[1] !== VERSION) {
    throw new Error(`the paint stream is version ${words[1]}, and this script reads ${VERSION}`);
  }
  const floats = new Float32Array(words.buffer, words.byteOffset, words.length);
  const [width, height, background, figures] = words.subarray(2, 6);
  let at = 6;

  const css = (ink) =>
    `rgba(${ink & 255},${(ink >>> 8) & 255},${(ink >>> 16) & 255},${(ink >>> 24) / 255})`;

  function readGradient(form, stops) {
    const gradient = form === ALONG
      ? context.createLinearGradient(0, 0, 1, 0)
      : context.createRadialGradient(0, 0, 0, 0, 0, 1);
    for (let i = 0; i < stops; i++) gradient.addColorStop(floats[at + stops + i], css(words[at + i]));
    at += 2 * stops;
    return gradient;
  }

  function readPath() {
    context.beginPath();
    const contours = words[at++];
    if (contours === 0) context.arc(floats[at++], floats[at++], floats[at++], 0, 2 * Math.PI);
    for (let i = 0; i < contours; i++) {
      const points = words[at++];
      context.moveTo(words[at++] / PIXEL, words[at++] / PIXEL);
      for (let j = 1; j < points; j++) context.lineTo(words[at++] / PIXEL, words[at++] / PIXEL);
    }
  }

  if (context.canvas.width !== width) context.canvas.width = width;
  if (context.canvas.height !== height) context.canvas.height = height;
  context.resetTransform();
  let ink = background; // that fillStyle holds, or -1: parsing a colour is slow
  context.fillStyle = css(ink);
  context.fillRect(0, 0, width, height);
  for (let i = 0; i < figures; i++) {
    const head = words[at++], form = head & 255, rule = head & EVEN_ODD ? "evenodd" : "nonzero";
    if (form === FLAT) {
      if (words[at] !== ink) context.fillStyle = css((ink = words[at]));
      at++;
      readPath();
      context.fill(rule);
      continue;
    }
    ink = -1;
    context.fillStyle = readGradient(form, (head >>> 8) & 255);
    const matrix = floats.subarray(at, (at += 6));
    readPath();
    // The path keeps the transform that it was made under, so this moves only the gradient.
    context.setTransform(...matrix);
    context.fill(rule);
    context.resetTransform();
  }
  return figures;
}

if (typeof module === "object") module.exports = { pawlPaint };
