import { useEffect, useMemo, useState } from 'react';
import { layOutArcs } from '../../analysis/trees/arc-layout.ts';
import { type Drawing, FONT_SIZE, type Measure } from '../../analysis/trees/drawing.ts';
import type { SentenceTrees } from '../../analysis/trees/sentence-trees.ts';
import { layOutTopDown } from '../../analysis/trees/top-down-layout.ts';
import { textWidth } from '../charts/text.ts';

export type Layout = 'arcs' | 'top-down';

/** Labels and tags are bold when they are wrong, so that is the room they get. */
const WEIGHT = { word: 400, repeat: 400, tag: 600, label: 600, title: 600 };

function rememberingMeasure(): Measure {
  const widths = new Map<string, number>();
  return (text, kind) => {
    const key = `${kind} ${text}`;
    const width = widths.get(key) ?? textWidth(text, FONT_SIZE[kind], WEIGHT[kind]);
    widths.set(key, width);
    return width;
  };
}

/** The sentence laid out in the page's typeface, and again once the font for a script seen here first has loaded. */
export function useDrawing(sentence: SentenceTrees, layout: Layout): Drawing {
  const [measure, setMeasure] = useState(rememberingMeasure);
  useEffect(() => {
    const forget = (): void => setMeasure(rememberingMeasure);
    document.fonts.addEventListener('loadingdone', forget);
    return () => document.fonts.removeEventListener('loadingdone', forget);
  }, []);
  return useMemo(
    () => (layout === 'arcs' ? layOutArcs : layOutTopDown)(sentence, measure),
    [sentence, layout, measure],
  );
}
