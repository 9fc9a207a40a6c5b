// Browser functions that only the builder needs. src/platform/loader.rs calls these.

/** PNG pixels for each pixel of the picture, so that the PNG stays sharp on a phone and on paper. */
const SCALE = 3;
/** Safari paints no larger canvas. */
const MOST_PIXELS = 16_000_000;

/**
 * @typedef {{ attributes: [string, string][], text: string | null }} Shape
 * @typedef {{ width: number, height: number, shapes: Shape[] }} Picture as in src/app/figure/picture.rs
 */

/**
 * The attributes of the board in a snippet, as JSON. Nothing in the snippet runs or loads.
 * @param {string} markup
 */
export function attributes(markup) {
  const page = new DOMParser().parseFromString(markup, "text/html");
  const board = page.querySelector("knobel-game") ?? page.querySelector("iframe[src], a[href]");
  return JSON.stringify([...(board?.attributes ?? [])].map(({ name, value }) => [name, value]));
}

/**
 * A diagram as a PNG. It is painted shape by shape, since a strict policy forbids an SVG as a blob.
 * @param {string} json
 * @returns {Promise<Blob | null>}
 */
export function paint(json) {
  /** @type {[Picture, { background: number, text: number }, number, string]} */
  const [picture, palette, margin, font] = JSON.parse(json);
  const [background, ink] = [palette.background, palette.text].map((colour) => `#${colour.toString(16).padStart(6, "0")}`);
  const [width, height] = [picture.width + 2 * margin, picture.height + 2 * margin];
  const scale = Math.min(SCALE, Math.sqrt(MOST_PIXELS / width / height));
  const canvas = Object.assign(document.createElement("canvas"), { width: width * scale, height: height * scale });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @param {string} paint */
  const colour = (paint = "none") => ({ currentColor: ink, none: "transparent" })[paint] ?? paint;
  pen.fillStyle = background;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(scale, scale);
  pen.translate(margin, margin);
  for (const { attributes, text } of picture.shapes) {
    const shape = Object.fromEntries(attributes);
    pen.fillStyle = colour(shape.fill);
    if (text === null) {
      Object.assign(pen, { strokeStyle: colour(shape.stroke), lineWidth: Number(shape["stroke-width"]), lineCap: "round" });
      pen.fill(new Path2D(shape.d));
      pen.stroke(new Path2D(shape.d));
    } else {
      Object.assign(pen, { font: `${shape["font-weight"]} ${shape["font-size"]}px ${font}`, textAlign: shape["text-anchor"].replace("middle", "center") });
      pen.fillText(text, Number(shape.x), Number(shape.y));
    }
  }
  return new Promise((resolve) => canvas.toBlob(resolve));
}
