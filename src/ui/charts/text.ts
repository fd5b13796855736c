const context = new OffscreenCanvas(1, 1).getContext('2d');

/** The width in pixels of a line in the page's typeface. */
export function textWidth(text: string, size: number, weight = 400): number {
  if (!context) throw new Error('This browser cannot measure text.');
  context.font = `${weight} ${size}px "Inter Variable", system-ui, sans-serif`;
  return context.measureText(text).width;
}

/** The text, or as much of its start and end as fits: names of runs tend to differ at either end. */
export function fitText(text: string, width: number, size: number): string {
  const letters = [...text];
  let fitted = text;
  for (let kept = Math.min(letters.length - 1, 80); kept > 1 && textWidth(fitted, size) > width; kept--) {
    fitted = `${letters.slice(0, Math.ceil(kept / 2)).join('')}…${letters.slice(-Math.floor(kept / 2)).join('')}`;
  }
  return fitted;
}

export function wrapText(text: string, width: number, size: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
