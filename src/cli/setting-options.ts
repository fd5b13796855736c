import { type Command, InvalidArgumentError, Option } from 'commander';
import { z } from 'zod';

/** One option for each field of a schema: `charSize` is `--char-size`. */
export function addSettingOptions(
  command: Command,
  schema: z.ZodObject<Record<string, z.ZodNumber | z.ZodEnum>>,
  defaults: Record<string, number | string> = {},
  shortFlags: Record<string, string> = {},
): void {
  for (const [name, field] of Object.entries(schema.shape)) {
    const short = name in shortFlags ? `${shortFlags[name]}, ` : '';
    const flag = `${short}--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
    if (field instanceof z.ZodEnum) {
      command.addOption(
        new Option(`${flag} <name>`, field.description).choices(field.options.map(String)).default(defaults[name]),
      );
      continue;
    }
    const parse = (text: string): number => {
      const { data } = field.safeParse(text.trim() === '' ? undefined : Number(text));
      if (data !== undefined) return data;
      throw new InvalidArgumentError(
        `Give a ${field.isInt ? 'whole ' : ''}number from ${field.minValue} to ${field.maxValue}.`,
      );
    };
    command.option(`${flag} <n>`, field.description ?? '', parse, defaults[name]);
  }
}
