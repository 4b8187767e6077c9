// A board as a canvas, for saving. An SVG is redrawn shape by shape, since a strict policy would refuse it as an image.
import { create } from "../dom.js";

const MARGIN = 16;
/** Enough for a slide. */
const LEAST_WIDTH = 1600;

/** @param {ShadowRoot} root */
export function pictureOf(root) {
  const board = root.querySelector("canvas, svg.board");
  if (!(board instanceof SVGSVGElement)) return /** @type {HTMLCanvasElement | null} */ (board);
  const { width, height } = board.viewBox.baseVal;
  const scale = Math.max(2, LEAST_WIDTH / Math.max(width, height));
  const canvas = create("canvas");
  [canvas.width, canvas.height] = [width, height].map((side) => Math.ceil((side + 2 * MARGIN) * scale));
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = getComputedStyle(board.closest(".element") ?? board).backgroundColor;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(scale, scale);
  pen.translate(MARGIN, MARGIN);
  pen.lineCap = pen.lineJoin = "round";
  for (const child of board.children) draw(pen, child);
  return canvas;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Element} shape
 */
function draw(pen, shape) {
  const style = getComputedStyle(shape);
  if (!(shape instanceof SVGGraphicsElement) || style.display === "none") return;
  pen.save();
  for (const { matrix } of shape.transform.baseVal)
    pen.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
  pen.globalAlpha *= Number(style.opacity);
  [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [style.fill, style.stroke, Number.parseFloat(style.strokeWidth)];
  pen.setLineDash(style.strokeDasharray === "none" ? [] : style.strokeDasharray.split(",").map(Number.parseFloat));
  /** @param {string} name */
  const length = (name) => Number(shape.getAttribute(name));
  const outline = new Path2D(shape.getAttribute("d") ?? "");
  if (shape instanceof SVGRectElement)
    outline.roundRect(length("x"), length("y"), length("width"), length("height"), length("rx"));
  if (shape instanceof SVGCircleElement) outline.arc(length("cx"), length("cy"), length("r"), 0, 2 * Math.PI);
  const alpha = pen.globalAlpha;
  pen.globalAlpha = alpha * Number(style.fillOpacity);
  if (style.fill !== "none") pen.fill(outline);
  if (shape instanceof SVGTextElement) {
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    pen.textAlign = style.textAnchor === "middle" ? "center" : style.textAnchor === "end" ? "end" : "start";
    pen.fillText(shape.textContent ?? "", length("x"), length("y"));
  }
  pen.globalAlpha = alpha * Number(style.strokeOpacity);
  if (style.stroke !== "none") pen.stroke(outline);
  pen.globalAlpha = alpha;
  for (const child of shape.children) draw(pen, child);
  pen.restore();
}
