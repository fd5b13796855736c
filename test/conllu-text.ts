/** CoNLL-U from sentences written as `form/UPOS/head/relation form/UPOS/head/relation …`. */
export function conlluText(...sentences: string[]) {
  const wordLine = (word: string, at: number) => {
    const [form, upos = '_', head = '_', deprel = '_'] = word.split('/');
    return `${at + 1}\t${form}\t_\t${upos}\t_\t_\t${head}\t${deprel}\t_\t_\n`;
  };
  return sentences.map((sentence) => `${sentence.split(' ').map(wordLine).join('')}\n`).join('');
}
