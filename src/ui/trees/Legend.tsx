import type { ReactNode, Ref } from 'react';
import { type ArcKind, arcKinds, DOUBTFUL_BELOW, percent } from '../../analysis/trees/explain.ts';
import { allTrees, type SentenceTrees } from '../../analysis/trees/sentence-trees.ts';

interface Key {
  meaning: string;
  sample: ReactNode;
}

function arcKey(kind: ArcKind, meaning: string): Key {
  const sample = (
    <g className="arc" data-kind={kind}>
      <path className="line" d="M1 7H23" />
    </g>
  );
  return { meaning, sample };
}

const WORD_FRAME = { x: 3, y: 1.5, width: 18, height: 11, rx: 3 };

function sampleText(text: string, className: string): ReactNode {
  return (
    <text className={className} x={12} y={7} fontSize={10}>
      {text}
    </text>
  );
}

/** The marks of errors, and those other marks that this sentence has. */
export function keysOf(sentence: SentenceTrees, markMeaning?: string): Key[] {
  const trees = allTrees(sentence);
  const nodes = trees.flatMap((tree) => tree.nodes);
  const scored = nodes.some(({ verdict }) => verdict);
  const aligned = nodes.filter(({ position }) => position !== undefined).length;
  const kinds = new Set(trees.flatMap((tree) => arcKinds(sentence, tree)));
  const keys = [
    scored && arcKey('wrong head', 'wrong head'),
    scored && arcKey('wrong label', 'wrong label'),
    scored && arcKey('missed', 'missed gold arc'),
    scored && { meaning: 'wrong tag', sample: sampleText('TAG', 'tag wrong') },
    kinds.has('disputed') && arcKey('disputed', 'another model has another arc'),
    kinds.has('doubtful') && arcKey('doubtful', `confidence under ${percent(DOUBTFUL_BELOW)}`),
    nodes.some(({ insight }) => insight?.count === 0) && {
      meaning: 'unknown word',
      sample: sampleText('abc', 'unknown'),
    },
    (aligned < nodes.length || aligned < trees.length * sentence.words.length) && {
      meaning: 'tokenised differently',
      sample: <rect className="unaligned" {...WORD_FRAME} />,
    },
    nodes.some(({ head }) => head === 'elsewhere') && {
      meaning: 'head in another sentence',
      sample: sampleText('…', 'label'),
    },
    markMeaning !== undefined && {
      meaning: markMeaning,
      sample: <rect className="marked" {...WORD_FRAME} />,
    },
  ];
  return keys.filter((key) => key !== false);
}

export function Legend({ ref, keys }: { ref: Ref<HTMLUListElement>; keys: Key[] }): ReactNode {
  return (
    <ul ref={ref} className="tree-legend" aria-label="Legend">
      {keys.map(({ meaning, sample }) => (
        <li key={meaning}>
          <svg className="tree" width={24} height={14} aria-hidden="true">
            <g className="drawing">{sample}</g>
          </svg>
          {meaning}
        </li>
      ))}
    </ul>
  );
}
