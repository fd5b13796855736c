import { type Command, InvalidArgumentError, Option } from 'commander';
import { z } from 'zod';

/** One option for each field of a schema: `charSize` is `--char-size`. */
export function addSettingOptions(
  command: Command,
  schema: z.ZodObject<Record<string, z.ZodNumber | z.ZodEnum>>,
  defaults: Record<string, number> = {},
): void {
  for (const [name, field] of Object.entries(schema.shape)) {
    const flag = `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
    if (field instanceof z.ZodEnum) {
      command.addOption(new Option(`${flag} <name>`, field.description).choices(field.options.map(String)));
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
