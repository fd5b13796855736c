import latinFont from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?url';
import { create, rgb } from 'd3';
import { textWidth, wrapText } from '../charts/text.ts';
import { fileName } from './download.ts';

/** What an exported figure says of itself: a title above, and the settings behind it below. */
export interface Caption {
  title: string;
  notes: string[];
  /** A list on the page, each item an SVG sample and its meaning, to be drawn under the figure. */
  legend?: () => Element | null;
}

const MARGIN = 16;
const TITLE_SIZE = 14;
const TITLE_WEIGHT = 600;
const TITLE_HEIGHT = 28;
const NOTE_SIZE = 10;
const NOTE_HEIGHT = 14;
const KEY_HEIGHT = 20;
const KEY_GAP = 4;
const MIN_WIDTH = 360;
/** Pixels per point in a PNG, and the longest side that every browser's canvas takes. */
const PNG_SCALE = 3;
const MAX_CANVAS_SIDE = 16_384;

const INHERITED = [
  ...['fill', 'fill-opacity', 'stroke', 'stroke-width', 'stroke-opacity', 'stroke-dasharray', 'stroke-linecap'],
  ...['stroke-linejoin', 'paint-order', 'font-family', 'font-size', 'font-weight', 'font-style', 'text-anchor'],
  ...['font-variant-numeric', 'direction', 'visibility', 'dominant-baseline'],
];
const NOT_INHERITED = { opacity: '1', 'unicode-bidi': 'normal', 'text-decoration-line': 'none' };

/** A mixed colour is computed as `color(srgb 1 0.5 0)`, which SVG 1.1 and so many drawing programs do not know. */
function withPlainColours(value: string): string {
  return value.replace(/color\(srgb ([^)]+)\)/g, (_, channels: string) => {
    const [red, green, blue, opacity] = channels.split(/[ /]+/).map(Number);
    return rgb(255 * red, 255 * green, 255 * blue, opacity).formatRgb();
  });
}

/** Replaces classes and variables by their values, children first, while their parents' classes still apply. */
function inlineStyles(element: SVGElement, inherited?: CSSStyleDeclaration): void {
  const style = getComputedStyle(element);
  for (const child of element.children) if (child instanceof SVGElement) inlineStyles(child, style);
  const differs = (name: string, usual?: string): boolean => style.getPropertyValue(name) !== usual;
  const declarations = [
    ...INHERITED.filter((name) => differs(name, inherited?.getPropertyValue(name))),
    ...Object.entries(NOT_INHERITED).flatMap(([name, usual]) => (differs(name, usual) ? [name] : [])),
  ].map((name) => `${name}:${withPlainColours(style.getPropertyValue(name))}`);
  for (const name of ['class', 'style', 'tabindex', 'role', 'fill', 'stroke']) element.removeAttribute(name);
  // The page's policy forbids setting the attribute itself.
  if (declarations.length > 0) element.style.cssText = declarations.join(';');
}

/** A copy in the light theme that needs no style sheet. Elements marked `data-screen-only` are left out. */
function selfContained(figure: SVGSVGElement): SVGSVGElement {
  const stage = document.createElement('div');
  stage.dataset.theme = 'light';
  stage.style.color = 'var(--text)';
  const copy = stage.appendChild(document.importNode(figure, true));
  for (const element of copy.querySelectorAll('[data-screen-only]')) element.remove();
  figure.after(stage);
  inlineStyles(copy);
  stage.remove();
  return copy;
}

async function fontFace(): Promise<string> {
  const bytes = new Uint8Array(await (await fetch(latinFont)).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `@font-face{font-family:"Inter Variable";font-weight:100 900;src:url(data:font/woff2;base64,${base64})}`;
}

interface PlacedKey {
  sample: SVGSVGElement;
  meaning: string;
  x: number;
  textX: number;
  y: number;
}

/** Sets a legend's keys in lines of at most `width`. */
function placeKeys(legend: Element | null | undefined, width: number): PlacedKey[] {
  let x = 0;
  let y = 0;
  return Array.from(legend?.querySelectorAll('svg') ?? [], (sample) => {
    const meaning = sample.nextSibling?.textContent ?? '';
    const indent = sample.width.baseVal.value + KEY_GAP;
    const length = indent + textWidth(meaning, NOTE_SIZE);
    if (x + length > width) [x, y] = [0, y + KEY_HEIGHT];
    const key = { sample: selfContained(sample), meaning, x, textX: x + indent, y };
    x += length + MARGIN;
    return key;
  });
}

/** A figure on the page, which has `width` and `height` attributes, as an SVG file that stands alone. */
export async function svgFile(figure: SVGSVGElement, { title, notes, legend }: Caption): Promise<File> {
  const inner = Math.max(figure.width.baseVal.value, MIN_WIDTH, textWidth(title, TITLE_SIZE, TITLE_WEIGHT));
  const lines = notes.flatMap((note) => wrapText(note, inner, NOTE_SIZE));
  const keys = placeKeys(legend?.(), inner);
  const keysTop = MARGIN + TITLE_HEIGHT + figure.height.baseVal.value + 8;
  const notesTop = keysTop + Math.max(0, ...keys.map(({ y }) => y + KEY_HEIGHT));
  const width = Math.ceil(inner + 2 * MARGIN);
  const height = Math.ceil(notesTop + lines.length * NOTE_HEIGHT + MARGIN);
  const copy = selfContained(figure);

  const svg = create('svg').attr('width', width).attr('height', height).attr('viewBox', `0 0 ${width} ${height}`);
  svg.attr('font-family', '"Inter Variable", Inter, Helvetica, Arial, sans-serif');
  svg.append('title').text(title);
  svg.append('style').text(await fontFace());
  svg.append('rect').attr('width', width).attr('height', height).attr('fill', '#fff');
  const write = (text: string, y: number, size: number, weight: number, fill: string, x = 0): void => {
    const line = svg
      .append('text')
      .attr('x', MARGIN + x)
      .attr('y', y)
      .text(text);
    line.attr('font-size', size).attr('font-weight', weight).attr('fill', fill);
  };
  write(title, MARGIN + TITLE_SIZE, TITLE_SIZE, TITLE_WEIGHT, '#1b1d21');
  const place = (part: SVGSVGElement, x: number, y: number): unknown =>
    svg
      .append('g')
      .attr('transform', `translate(${MARGIN + x} ${y})`)
      .append(() => part);
  place(copy, 0, MARGIN + TITLE_HEIGHT);
  for (const { sample, meaning, x, textX, y } of keys) {
    place(sample, x, keysTop + y);
    write(meaning, keysTop + y + NOTE_SIZE, NOTE_SIZE, 400, '#1b1d21', textX);
  }
  for (const [at, line] of lines.entries()) write(line, notesTop + (at + 1) * NOTE_HEIGHT, NOTE_SIZE, 400, '#5d626b');

  // XML has no way to write most control characters.
  const xml = svg
    .nodes()
    .map((node) => new XMLSerializer().serializeToString(node).replace(/[^\P{Cc}\t\n]/gu, '\uFFFD'));
  return new File(xml, fileName(title, 'svg'), { type: 'image/svg+xml' });
}

export async function pngFile(figure: SVGSVGElement, caption: Caption): Promise<File> {
  const image = new Image();
  image.src = URL.createObjectURL(await svgFile(figure, caption));
  await image.decode();
  const scale = Math.min(PNG_SCALE, MAX_CANVAS_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.floor(image.width * scale), Math.floor(image.height * scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new File([await canvas.convertToBlob()], fileName(caption.title, 'png'), { type: 'image/png' });
}
