import type { ReactNode } from 'react';
import { TABLE_FORMATS } from '../../analysis/export/formats.ts';
import type { Table } from '../../analysis/export/table.ts';
import { Icon } from '../controls/Icon.tsx';
import { Menu, type MenuAction } from '../controls/Menu.tsx';
import { download, fileName } from './download.ts';
import { type Caption, pngFile, svgFile } from './image.ts';

/** CSV, LaTeX and Markdown. */
export function tableExports(table: () => Table | Promise<Table>): MenuAction[] {
  return Object.values(TABLE_FORMATS).map(({ label, extension, mediaType, write }) => ({
    label,
    run: async () => {
      const made = await table();
      download(new File([write(made)], fileName(made.title, extension), { type: mediaType }));
    },
  }));
}

/** SVG and PNG. */
export function imageExports(figure: () => SVGSVGElement | null | undefined, caption: Caption): MenuAction[] {
  return Object.entries({ SVG: svgFile, PNG: pngFile }).map(([label, toFile]) => ({
    label,
    run: async () => {
      const svg = figure();
      if (svg) download(await toFile(svg, caption));
    },
  }));
}

export function ExportMenu({ of, actions }: { of: string; actions: MenuAction[] }): ReactNode {
  return (
    <Menu label={`Export ${of}`} actions={actions}>
      <Icon name="download" />
    </Menu>
  );
}
