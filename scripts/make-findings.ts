// Renews the tables of docs/smith-2018.md: npm run findings
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseReport } from '../src/analysis/report.ts';
import { writeWhole } from '../src/cli/files.ts';
import { withFindings } from './findings.ts';

const PAGE = join(import.meta.dirname, '../docs/smith-2018.md');
const REPORT = join(import.meta.dirname, '../public/studies/smith-2018.json');

const report = parseReport(await readFile(REPORT, 'utf8'), REPORT);
await writeWhole(PAGE, [await withFindings(await readFile(PAGE, 'utf8'), report)]);
