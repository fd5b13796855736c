import type { ReactNode } from 'react';
import { dimensionTitle, LEXICON_DIMENSIONS } from '../../analysis/dimension-names.ts';
import type { Table } from '../../analysis/export/table.ts';
import type { Category } from '../../analysis/results.ts';
import { Empty } from '../controls/states.tsx';
import { FilePickers } from '../data/FilePickers.tsx';
import { useStudy } from '../state/study.ts';
import { openSentences } from '../state/view.ts';
import { CategoryChart } from './CategoryChart.tsx';
import { Exhibit, type Presentation } from './Exhibit.tsx';
import { MAX_LINES_WITH_WHISKERS } from './marks.tsx';
import { averageText, isPoint, type Measure, type Series, scaleLength } from './plot.ts';
import {
  dimensionName,
  inCategory,
  intervalSettings,
  measureName,
  type Scores,
  type ScoresQuery,
  scoreAxis,
  seriesOf,
  tableCell,
  useScores,
} from './scores.ts';

interface BreakdownExhibitProps {
  /** For a difference, it names the baseline. */
  query: ScoresQuery;
  measure?: Measure;
  /** It comes before the title. */
  label?: string;
  /** Categories to leave out. */
  omit?: string[];
  plotHeight?: number;
  controls?: ReactNode;
}

/** A chart stays quick and legible up to here; the table has every category. */
const MAX_CHARTED = 60;

const THIN = 'hollow points rest on under 30 words, or under half the treebanks';

/** Every system's score in each category of one dimension. */
export function BreakdownExhibit({
  query,
  measure = 'value',
  label,
  omit = [],
  plotHeight,
  controls,
}: BreakdownExhibitProps): ReactNode {
  const { contents } = useStudy().outline;
  const titleOf = (query: ScoresQuery): string =>
    `${label ? `${label}: ` : ''}${measureName(measure, query)} by ${dimensionName(query.dimension)}`;

  const present = (scores: Scores, query: ScoresQuery): Presentation => {
    const { dimension, metric, baseline } = query;
    const signed = measure === 'difference';
    const categories = scores.categories.filter(({ name }) => !omit.includes(name));
    const omitted = scores.categories.filter(({ name }) => omit.includes(name)).map(({ name }) => name);
    const all = seriesOf(
      scores,
      measure,
      categories.map(({ name }) => name),
    ).filter(({ system }) => !signed || system !== baseline);
    const series = all.filter(({ points }) => points.some(isPoint));
    const absent = all.filter((one) => !series.includes(one)).map(({ system }) => system);
    const joined = scaleLength(dimension, categories);
    const select = (category: string): void => openSentences([inCategory(dimension, category)], { metric });

    const average = dimension === 'language' ? [] : averageText(query.average, scores.treebanks.length);
    const remarks = [
      ...(omitted.length > 0 ? [`${omitted.join(', ')} not shown`] : []),
      ...(absent.length > 0 && series.length > 0 ? [`not given by ${absent.join(', ')}`] : []),
    ];
    const thin = series.some(({ points }) => points.some((point) => isPoint(point) && point.score.thin));
    const whiskers =
      contents.live && (signed || measure === 'value') && (!joined || series.length <= MAX_LINES_WITH_WHISKERS);
    const caption = [
      ...average,
      ...remarks,
      whiskers && 'whiskers are 95% intervals',
      thin && THIN,
      categories.length > MAX_CHARTED &&
        `the chart has the first ${MAX_CHARTED} of ${categories.length} categories, and the table all`,
    ];
    const settings = [...average, ...remarks, ...intervalSettings(scores), ...(thin ? [THIN] : [])];
    return {
      table: {
        title: titleOf(query),
        settings,
        ...breakdownCells(dimensionTitle(dimension), categories, all, signed),
      },
      selectRow: contents.live ? (row) => select(categories[row].name) : undefined,
      caption,
      empty:
        LEXICON_DIMENSIONS.includes(dimension) && !contents.dimensions.includes(dimension) ? <NoLexicon /> : undefined,
      chart: series.length > 0 && (
        <CategoryChart
          xTitle={dimensionTitle(dimension)}
          yTitle={scoreAxis(measure, metric)}
          categories={categories.slice(0, MAX_CHARTED)}
          series={series.map(({ system, points }) => ({ system, points: points.slice(0, MAX_CHARTED) }))}
          joined={joined}
          signed={signed}
          plotHeight={plotHeight}
          onSelect={contents.live ? select : undefined}
        />
      ),
    };
  };
  return <Exhibit title={titleOf(query)} controls={controls} answer={useScores(query)} present={present} />;
}

function breakdownCells(
  title: string,
  categories: Category[],
  series: Series[],
  signed: boolean,
): Pick<Table, 'columns' | 'rows'> {
  const tested = series.some(({ points }) => points.some((point) => isPoint(point) && point.test));
  const testColumns = (system: string): Table['columns'] =>
    tested ? ['p', 'Holm p'].map((name) => ({ title: series.length > 1 ? `${system} ${name}` : name, digits: 4 })) : [];
  const columns = series.flatMap(({ system }) => [{ title: system, digits: 2, signed }, ...testColumns(system)]);
  const rows = categories.map(({ name, words }, at) => {
    const rivals = series.map(({ points }) => points[at]);
    const cells = rivals.flatMap((point) => {
      const test = isPoint(point) ? point.test : undefined;
      return [tableCell(point, signed ? [] : rivals), ...(tested ? [test?.p ?? '', test?.adjustedP ?? ''] : [])];
    });
    return [name, words, ...cells];
  });
  return { columns: [{ title }, { title: 'Words', digits: 0 }, ...columns], rows };
}

function NoLexicon(): ReactNode {
  const { live } = useStudy().outline.contents;
  return live ? (
    <Empty title="Frequencies need a training file" action={<FilePickers />}>
      A word’s frequency is counted in the training data, never in the evaluation set. Add the treebank’s training file,
      and this chart appears.
    </Empty>
  ) : (
    <Empty title="This report has no frequencies">
      Make it again with <code>arclens eval --train FILE --by frequency,count</code>.
    </Empty>
  );
}
