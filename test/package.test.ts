// The package as a user has it: packed, and unpacked into a project outside this one, with no other package beside it.
import { execFileSync } from 'node:child_process';
import { accessSync, constants, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { BIN, scratchFolder } from './command.ts';

const ROOT = resolve(import.meta.dirname, '..');
const SAMPLE = 'node_modules/arclens/dist/site/sample/en';
const GOLD = `${SAMPLE}/gold.conllu`;
const MANUAL = readFileSync(join(ROOT, 'docs/library.md'), 'utf8');
const project = scratchFolder();

const node = (...args: string[]) =>
  execFileSync(process.execPath, args, { cwd: project, encoding: 'utf8', stdio: 'pipe' });
const arclens = (...args: string[]) => node('node_modules/arclens/dist/cli/arclens.js', ...args);
const withLibrary = (code: string) => node('--input-type=module', '-e', `import * as lib from 'arclens';\n${code}`);

beforeAll(() => {
  const packed = execFileSync('npm', ['pack', '--ignore-scripts', '--silent', '--pack-destination', project], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  const installed = join(project, 'node_modules/arclens');
  mkdirSync(installed, { recursive: true });
  execFileSync('tar', ['-xzf', join(project, packed.trim()), '-C', installed, '--strip-components=1']);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
});
afterAll(() => rmSync(project, { recursive: true }));

it('the examples of the manual compile under strict types, and print what the commands do', () => {
  const examples = Array.from(MANUAL.matchAll(/```ts\n(.*?)```/gs), ([, code]) => code);
  const misuse = "import { score } from 'arclens';\n// @ts-expect-error\nscore('gold.conllu', 'system.conllu');\n";
  for (const [at, code] of [...examples, misuse].entries()) writeFileSync(join(project, `example${at}.ts`), code);
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', skipLibCheck: false, types: [] };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  node(join(ROOT, 'node_modules/typescript/bin/tsc'));

  writeFileSync(join(project, 'parsed.conllu'), arclens('parser', 'parse', 'en', GOLD));
  const report = arclens('eval', GOLD, 'parsed.conllu', '--by', 'distance', '--format', 'json');
  const [{ metrics, by }] = JSON.parse(report).systems;
  expect(node('example0.js').trim().split('\n')).toEqual([
    `LAS ${((100 * metrics.LAS.correct) / metrics.LAS.gold).toFixed(2)}`,
    ...by.distance.map(({ category, UAS, words }) => `arc length ${category}: ${UAS} of ${words}`),
    'The/det/2 dog/nsubj/3 chased/root/0 a/det/5 cat/obj/3 ./punct/3',
    'It/nsubj/2 ran/root/0 ./punct/2',
  ]);

  const [tagged, refusal] = node('example1.js').split(/\n\n+/);
  expect(tagged).toMatch(/^1\tThe\t_\tDET\t.*\n2\treport\t_\tNOUN\t.*\n3\twas\t_\tAUX\t/);
  expect(refusal).toBe('missing.conllu: no such file or directory\n');
  arclens('tagger', 'train', GOLD, '--tag-order', '3', '--out', 'command.tagger');
  expect(readFileSync(join(project, 'en.tagger')).equals(readFileSync(join(project, 'command.tagger')))).toBe(true);
});

it('builds a command that runs as it is, as `npx` and `npm link` need after a second build', () => {
  expect(() => accessSync(BIN, constants.X_OK)).not.toThrow();
});

it('exports the names that the manual lists, and no others', () => {
  const listed = Array.from(MANUAL.split('| Options of')[0].matchAll(/^\| `(\w+)/gm), ([, name]) => name);
  expect(withLibrary('console.log(Object.keys(lib).join())').trim().split(',')).toEqual(listed.sort());
});

it('trains a parser, whose overlapping calls agree with the command and leave the error handlers alone', () => {
  arclens('parser', 'train', GOLD, '--dev', GOLD, '--out', 'own.model', '--preset', 'small', '--epochs', '1');
  const printed = withLibrary(`
    const [gold, parser] = await Promise.all([lib.read('${GOLD}'), lib.loadParser('own.model')]);
    const [one, two] = await Promise.all([parser.parse(gold), parser.parse(gold), parser.dispose()]);
    const late = await parser.parse('Too late.').catch((error) => error.message);
    const handlers = process.listenerCount('uncaughtException') + process.listenerCount('unhandledRejection');
    console.log(JSON.stringify([one.toConllu(), two.toConllu(), late, handlers]));`);
  const parsed = arclens('parser', 'parse', 'own.model', GOLD);
  expect(JSON.parse(printed)).toEqual([parsed, parsed, 'This parser has been disposed of.', 0]);
});

it('reads another encoding only when it is named', () => {
  const printed = withLibrary(`
    const file = new File([Uint8Array.of(0xe8, 97, 115, 10)], 'czech.txt');
    console.log([...(await lib.read(file, { encoding: 'latin2' })).sentences()][0].words[0].form);
    await lib.read(file).catch((error) => console.log(error.message));`);
  expect(printed).toMatch(/^čas\nczech.txt:1: this is not UTF-8/);
});

it('refuses a breakdown or a setting that it cannot give, by name', () => {
  const printed = withLibrary(`
    const gold = await lib.read('${GOLD}');
    for (const call of [
      () => lib.breakDown(gold, gold, 'colour'),
      () => lib.breakDown(gold, gold, 'frequency'),
      () => lib.breakDown(gold, gold, 'upos', { metric: 'XPOS' }),
      () => lib.trainTagger(gold, { tagOrder: 9 }),
      () => lib.score(gold, lib.read('${GOLD}')),
    ]) await Promise.resolve().then(call).catch((error) => console.log(String(error)));`);
  expect(printed.trim().split('\n')).toEqual([
    expect.stringMatching(/^InputError: "colour" is no dimension/),
    expect.stringMatching(/^InputError: frequency needs the option train/),
    expect.stringMatching(/^InputError: these files do not give XPOS/),
    expect.stringMatching(/^InputError: tagOrder: /),
    expect.stringMatching(/^TypeError: .*`await` missing/),
  ]);
});
