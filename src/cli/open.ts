import { existsSync } from 'node:fs';
import { access, constants } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { counted, InputError, quote } from '../base/errors.ts';
import { isZip } from '../study/path-clues.ts';
import { type EncodingOptions, encodingOption } from './encodings.ts';
import { refuseFile } from './files.ts';
import { canBeOpened, findFiles } from './find-files.ts';
import { wholeNumber } from './options.ts';

/** Fixed, because what the browser stores belongs to one port. */
const DEFAULT_PORT = 4718;

const EXAMPLES = `Examples:
  arclens                               the built-in sample
  arclens gold.conllu stanza.conllu     one parser's output against gold
  arclens open results/ --no-browser    every CoNLL-U file under a folder
`;

function refusePort(port: number): (error: NodeJS.ErrnoException) => never {
  return ({ code, message }) => {
    const cause = code === 'EADDRINUSE' ? 'is in use, perhaps by another arclens' : `cannot be used (${message})`;
    throw new InputError(`port ${port} ${cause}. Choose another with --port N, or any free one with --port 0.`);
  };
}

async function openDashboard(
  named: string[],
  options: EncodingOptions & { port: number; browser: boolean },
): Promise<void> {
  const { port, browser } = options;
  if (named.includes('-')) throw new InputError('the dashboard cannot open standard input. Save it to a file first.');
  const { openStudy, studyLocations } = await import('./open-study.ts');
  const files = await findFiles(named, options, canBeOpened, studyLocations);
  for (const zip of named.filter(isZip)) await openStudy(zip);
  for (const { location } of files) await access(location, constants.R_OK).catch(refuseFile(location));
  // The built command is dist/cli/arclens.js.
  const site = fileURLToPath(new URL(/* @vite-ignore */ '../site/', import.meta.url));
  if (!existsSync(site)) throw new InputError('the dashboard is not built. Run `npm run build`.', { file: site });

  const { ADDRESS, serve } = await import('./open-server.ts');
  const server = await serve(site, files, port).catch(refusePort(port));
  const url = `http://${ADDRESS}:${(server.address() as AddressInfo).port}/`;
  console.log(url);
  console.error(
    `Serving the dashboard${files.length > 0 ? ` and ${counted(files.length, 'file')}` : ''}. Ctrl+C stops.`,
  );
  if (browser) {
    const { default: open } = await import('open');
    await open(url).catch(() => console.error('notice: no browser could be started. Open the address yourself.'));
  }
}

/** `open` is the default command, so a mistyped command would otherwise be taken for a missing file. */
function refuseUnknownCommand(program: Command): void {
  const [first] = program.args;
  const commands = program.commands.map((command) => command.name());
  if (first !== undefined && /^\w+$/.test(first) && !commands.includes(first) && !existsSync(first)) {
    throw new InputError(`${quote(first)} is no command, file or folder. The commands are ${commands.join(', ')}.`);
  }
}

export function addOpenCommand(program: Command): void {
  program
    .hook('preSubcommand', refuseUnknownCommand)
    .command('open', { isDefault: true })
    .description('serve the dashboard on this machine and open it in the browser (the default)')
    .argument('[FILE|FOLDER...]', 'gold files, training files and outputs; zips of them; a study; a saved report')
    .option('--port <N>', 'the port on 127.0.0.1; 0 takes any free one', wholeNumber(0, 65535), DEFAULT_PORT)
    .addOption(encodingOption())
    .option('--no-browser', 'only print the address')
    .addHelpText('before', EXAMPLES)
    .action(openDashboard);
}
