// An install from git has no build yet. npm also runs this at every `npx arclens` in a clone, which must not build again.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('dist')) {
  await import('./install.mjs');
  // Standard output belongs to the command.
  execSync('npm run build', { stdio: ['ignore', process.stderr, process.stderr] });
}
