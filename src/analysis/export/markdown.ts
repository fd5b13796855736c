import { markUp, numericColumns, settingsText, type Table } from './table.ts';

/** Renderers disagree on a backslash before these, but all know their entities. */
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

function escapeMarkdown(text: string): string {
  return text
    .replace(/\p{Cc}/gu, ' ')
    .replace(/[&<>]/g, (character) => ENTITIES[character])
    .replace(/[\\`*_[\]|~$]/g, '\\$&')
    .trim();
}

/** A table in GitHub Flavored Markdown, under its title and above its settings. */
export function tableToMarkdown(table: Table): string {
  const [header, ...rows] = markUp(table, escapeMarkdown, (text) => `**${text}**`);
  const rule = numericColumns(table).map((numeric) => (numeric ? '---:' : ':---'));
  const lines = [header, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |\n`);
  const settings = table.settings.length > 0 ? `\nSettings: ${escapeMarkdown(settingsText(table))}\n` : '';
  return `**${escapeMarkdown(table.title)}**\n\n${lines.join('')}${settings}`;
}
