import { arcLabel, headNode } from './drawing.ts';
import { nestingLevels } from './nesting.ts';
import { hasSameWords, type SentenceTrees, type Tree, type TreeNode } from './sentence-trees.ts';
import { texFonts, texText } from './tex-fonts.ts';

// In points. TeX does the measuring, so the widths of characters are only estimates, on the safe side.
const LEVEL_HEIGHT = 13;
const WORD_CHARACTER = 4.4;
const TAG_CHARACTER = 4.6;
const LABEL_CHARACTER = 3.7;
const LABEL_ROOM = 12;

const STYLES = [
  '\\depstyle{wrong head}{edge style={red!75!black, thick, densely dashed}, label style={text=red!75!black}}',
  '\\depstyle{wrong label}{edge style={blue!75!black, thick, dotted}, label style={text=blue!75!black}}',
];

/** One `dependency` environment: a tree over its words, and perhaps another on the same words below. */
interface Picture {
  above: Tree;
  below?: Tree;
}

function picturesOf(sentence: SentenceTrees): Picture[] {
  const { gold, systems } = sentence;
  const pictures = systems.map((tree) =>
    gold && hasSameWords(tree, sentence) ? { above: gold, below: tree } : { above: tree },
  );
  return gold && !pictures.some(({ below }) => below) ? [{ above: gold }, ...pictures] : pictures;
}

function edges({ nodes }: Tree, column: (node: number) => number, below: boolean): string[] {
  const attached = [...nodes.keys()].filter((node) => nodes[node].head !== 'none');
  const levels = nestingLevels(
    attached.map((node) => {
      const head = headNode(nodes[node], node);
      if (head === undefined) return { from: node - 0.5, to: node + 0.5, upright: true };
      return { from: Math.min(node, head), to: Math.max(node, head), upright: false };
    }),
  );
  return attached.map((node, arc) => {
    const { verdict } = nodes[node];
    const head = headNode(nodes[node], node);
    const label = texText(arcLabel(nodes[node], node));
    const height = levels[arc] * LEVEL_HEIGHT;
    const options = [
      ...(below ? ['edge below'] : []),
      ...(verdict?.arc && verdict.arc !== 'right' ? [verdict.arc] : []),
    ];
    // \deproot stands four unit distances from the middle of its word, and below the words ignores `edge height`.
    return head === undefined
      ? `\\deproot[${[...options, `edge unit distance=${(height + 8) / 4}pt`].join(', ')}]{${column(node)}}{${label}}`
      : `\\depedge[${[...options, `edge height=${height}pt`].join(', ')}]{${column(head)}}{${column(node)}}{${label}}`;
  });
}

function cellWidths({ above, below }: Picture): number[] {
  return above.nodes.map(({ form, tag = '' }, node) =>
    Math.max(form.length * WORD_CHARACTER, Math.max(tag.length, below?.nodes[node].tag?.length ?? 0) * TAG_CHARACTER),
  );
}

/** The space to add after each word so that the label of an arc to the next word, or from no word, has room. */
function gapsOf(picture: Picture): number[] {
  const { above, below } = picture;
  const widths = cellWidths(picture);
  const gaps = widths.map(() => 0);
  const widen = (after: number, gap: number): void => {
    gaps[after] = Math.max(gaps[after], Math.ceil(gap));
  };
  for (const { nodes } of below ? [above, below] : [above]) {
    for (const [node, word] of nodes.entries()) {
      const head = headNode(word, node);
      const label = arcLabel(word, node).length * LABEL_CHARACTER + LABEL_ROOM;
      if (head === undefined && word.head !== 'none') {
        for (const after of [Math.max(node - 1, 0), node]) widen(after, label - widths[node] - LABEL_ROOM / 2);
      } else if (head !== undefined && Math.abs(head - node) === 1) {
        widen(Math.min(node, head), label - (widths[node] + widths[head]) / 2);
      }
    }
  }
  return gaps;
}

function tagCell({ tag = '', verdict }: TreeNode): string {
  return `\\scriptsize ${verdict?.wrongTag ? `\\color{red!75!black}\\underline{${texText(tag)}}` : texText(tag)}`;
}

function formCell({ form, position }: TreeNode): string {
  return position === undefined ? `\\fbox{${texText(form)}}` : texText(form);
}

function environment(picture: Picture, sentence: SentenceTrees): string[] {
  const { above, below } = picture;
  const count = above.nodes.length;
  const column = (node: number): number => (sentence.rightToLeft ? count - node : node + 1);
  const order = [...above.nodes.keys()].sort((a, b) => column(a) - column(b));
  const gaps = gapsOf(picture);
  const separator = (at: number): string => {
    const gap = gaps[Math.min(order[at], order[at + 1])];
    return at === count - 1 ? '\\\\' : gap > 0 ? `\\&[${gap}pt]` : '\\&';
  };
  const forms = order.map((node, at) => `{${formCell(above.nodes[node])}} ${separator(at)}`).join(' ');
  const tagRows = [above, ...(below ? [below] : [])]
    .filter(({ nodes }) => nodes.some(({ tag }) => tag))
    .map(({ nodes }) => `${order.map((node) => `{${tagCell(nodes[node])}}`).join(' \\& ')} \\\\`);
  const tokens = hasSameWords(above, sentence) ? sentence.tokens : [];
  const caption = below ? `${above.name} above, ${below.name} below` : above.name;
  return [
    '\\begin{dependency}',
    '  \\begin{deptext}[column sep=2pt, row sep=0pt]',
    ...[forms, ...tagRows].map((row) => `    ${row}`),
    '  \\end{deptext}',
    ...[
      ...tokens.map(({ first, last }) => `\\wordgroup[gray]{1}{${column(first)}}{${column(last)}}{token${first + 1}}`),
      ...edges(above, column, false),
      ...(below ? edges(below, column, true) : []),
      `\\node[anchor=north west, font=\\scriptsize] at (current bounding box.south west) {${texText(caption)}};`,
    ].map((line) => `  ${line}`),
    '\\end{dependency}',
  ];
}

/** A whole LaTeX document with a page for each system. Each `dependency` environment can be pasted into a paper. */
export function treesToTikz(sentence: SentenceTrees, settings: string[]): string {
  const body = picturesOf(sentence).flatMap((picture) => environment(picture, sentence));
  const { engine, preamble } = texFonts(body.join('\n'));
  const comments = [
    `Sentence ${sentence.name}`,
    ...settings,
    'Dashed: wrong head. Dotted: wrong label. Underlined: wrong tag. Framed: tokenised differently.',
    `Compile with ${engine}.`,
  ];
  return [
    ...comments.map((comment) => `% ${comment.replace(/\p{Cc}/gu, ' ')}`),
    '\\documentclass[multi=dependency, border=6pt]{standalone}',
    ...preamble,
    '\\usepackage{tikz-dependency}',
    ...STYLES,
    '\\begin{document}',
    ...body,
    '\\end{document}',
    '',
  ].join('\n');
}
