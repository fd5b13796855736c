import { Queue } from '../base/queue.ts';
import { locateModel } from '../cli/locate-model.ts';
import { bytesOf } from './source.ts';
import { type FileSource, type Treebank, unwrap, wrap } from './treebank.ts';

export interface ParseOptions {
  /** Parse with the UPOS that a treebank has, instead of tagging it. */
  keepTags?: boolean;
}

export interface Parser {
  /**
   * Fills in HEAD and DEPREL, and UPOS if the model uses tags. A string is raw text, which the model splits first.
   * A treebank keeps its words and its other columns.
   */
  parse(input: string | Treebank, options?: ParseOptions): Promise<Treebank>;
  /** Frees the model's memory, which is not garbage-collected, once the parses that were asked for are done. */
  dispose(): Promise<void>;
}

/** tfjs has one stack of scopes, so work that overlapped would free the other's tensors. */
const tensorWork = new Queue();

/** Starting wasm adds handlers that throw again, which would end a program that handles its own errors. */
async function keepingErrorHandlers(work: () => Promise<void>): Promise<void> {
  const before: unknown[] = [...process.listeners('uncaughtException'), ...process.listeners('unhandledRejection')];
  await work();
  const isAdded = (listener: unknown): boolean => !before.includes(listener);
  for (const added of process.listeners('uncaughtException').filter(isAdded)) process.off('uncaughtException', added);
  for (const added of process.listeners('unhandledRejection').filter(isAdded)) process.off('unhandledRejection', added);
}

/** Opens a shipped model (`en`, `sv`, `fi`), or a file from `arclens parser train` or from the page. */
export async function loadParser(source: FileSource): Promise<Parser> {
  // Only now, so that reading, scoring and tagging never load TensorFlow.js.
  const { startWasm } = await import('../neural/backend.ts');
  const { checkTags, readAnnotatable } = await import('../pipeline/annotate.ts');
  const { LoadedModel } = await import('../pipeline/model.ts');
  const { readModel } = await import('../pipeline/model-file.ts');

  const stored = readModel(...(await bytesOf(typeof source === 'string' ? locateModel(source) : source)));
  await tensorWork.add(() => keepingErrorHandlers(startWasm));
  let model: InstanceType<typeof LoadedModel> | undefined = await tensorWork.add(() => new LoadedModel(stored));
  return {
    parse: (input, { keepTags } = {}) =>
      tensorWork.add(async () => {
        if (!model) throw new Error('This parser has been disposed of.');
        const words =
          typeof input === 'string'
            ? await readAnnotatable(new File([input], 'the text'), model, { format: 'raw' })
            : unwrap(input);
        const notices = keepTags && model.tags.length > 0 ? checkTags(words, model.tags) : [];
        return wrap({ ...(await model.annotate(words, keepTags)), notices: [...words.notices, ...notices] });
      }),
    dispose: () =>
      tensorWork.add(() => {
        model?.dispose();
        model = undefined;
      }),
  };
}
