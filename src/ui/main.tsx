import '../base/no-eval.ts';
import '@fontsource-variable/inter/wght.css';
import './styles/theme.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/panels.css';
import './styles/charts.css';
import './styles/shell.css';
import { createRoot } from 'react-dom/client';
import { App } from './shell/App.tsx';
import { showError } from './state/activity.ts';
import { keepSiteOffline } from './state/offline.ts';
import { start } from './state/opening.ts';

// An action that fails, such as an import or an export, says so in one place.
window.addEventListener('unhandledrejection', ({ reason }) => showError(reason));
start().finally(keepSiteOffline);

// Charts measure their labels, so the typeface has to be there first.
await Promise.allSettled([document.fonts.load('13px "Inter Variable"', 'x')]);
const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
