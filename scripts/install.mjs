// Installs the packages if they are missing or older than the lock file. Plain JavaScript: nothing is installed yet.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
  // During `npm install --global` from git, npm passes that setting on.
  execSync('npm ci --include=dev --ignore-scripts --global=false', { stdio: 'inherit' });
}
