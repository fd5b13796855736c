// Makes an install from git work. npm also runs this at every `npx arclens` in a clone, which must not build again.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

/**
 * For a global install, npm prepares its temporary clone with a second install that is global too. That leaves a link
 * to the clone in the package's place, so the package would be unpacked into the clone, and deleted with it.
 */
function removeLinkToTemporaryClone() {
  const { npm_config_global: isGlobal, npm_config_cache: cache } = process.env;
  if (isGlobal !== 'true' || !process.cwd().startsWith(realpathSync(cache))) return;
  const place = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'arclens');
  if (!existsSync(place) || realpathSync(place) !== process.cwd()) return;
  unlinkSync(place);
  mkdirSync(place);
}

if (existsSync('dist')) {
  removeLinkToTemporaryClone();
} else {
  await import('./install.mjs');
  // Standard output belongs to the command.
  execSync('npm run build', { stdio: ['ignore', process.stderr, process.stderr] });
}
