import { create } from 'zustand';

type Theme = 'light' | 'dark';

const STORED = 'arclens.theme';
const prefersDark = matchMedia('(prefers-color-scheme: dark)');

/** The one that the user chose, or else the system's. */
function currentTheme(): Theme {
  const stored = localStorage.getItem(STORED);
  if (stored === 'light' || stored === 'dark') return stored;
  return prefersDark.matches ? 'dark' : 'light';
}

export const useTheme = create<Theme>(currentTheme);

function applyTheme(): void {
  document.documentElement.dataset.theme = currentTheme();
  useTheme.setState(currentTheme());
}
applyTheme();
prefersDark.addEventListener('change', applyTheme);

export function chooseTheme(theme: Theme): void {
  localStorage.setItem(STORED, theme);
  applyTheme();
}
