export interface Sample {
  text: string;
  /** What to look for in its tree. */
  hint: string;
  isAmbiguous?: true;
}

/** By the code of a shipped model. */
export const SAMPLES: Record<string, Sample[]> = {
  en: [
    {
      text: 'I saw the man with the telescope.',
      hint: 'Who has the telescope? Compare the head of “telescope” with its second choice.',
      isAmbiguous: true,
    },
    {
      text: 'I saw the ship sail.',
      hint: 'A piece of cloth, or what the ship did? Change the tag of “sail” between NOUN and VERB.',
      isAmbiguous: true,
    },
    {
      text: 'Old men and women waited outside.',
      hint: 'Are the women old too? Both readings have the same tree in Universal Dependencies.',
      isAmbiguous: true,
    },
    {
      text: 'The old man the boats.',
      hint: 'A garden path: “man” is the verb. Tag it VERB, and see what becomes of “boats”.',
    },
    {
      text: 'What did you talk about?',
      hint: 'The arc from “What” to “about” has to cross another, which takes a SWAP. Does the parser find it?',
    },
    {
      text: 'The frumious blicket didn’t gorp my wugs.',
      hint: 'Made-up words are unknown, so the model has only their letters and their neighbours to go by.',
    },
  ],
  sv: [
    {
      text: 'Hon såg mannen med kikaren.',
      hint: '“She saw the man with the binoculars.” Who has them? See the second choice of “kikaren”.',
      isAmbiguous: true,
    },
    {
      text: 'Far, får får får?',
      hint: '“Father, do sheep get sheep?” The first “får” is a verb and the others are nouns, which is hard for a parser.',
      isAmbiguous: true,
    },
    {
      text: 'Den boken har jag aldrig velat läsa.',
      hint: '“That book I have never wanted to read.” The object stands far from its verb.',
    },
  ],
  fi: [
    {
      text: 'Kuusi palaa.',
      hint: '“The spruce is burning”, or “six pieces”? Try NOUN and VERB, then NUM and NOUN.',
      isAmbiguous: true,
    },
    {
      text: 'Hän näki miehen kaukoputkella.',
      hint: '“She saw the man with a telescope.” A case ending does the work of the preposition.',
    },
    {
      text: 'Hän sanoi, ettei juna pysähdy pikkuasemillakaan.',
      hint: '“He said that the train does not stop at small stations either.” The last word says “at small stations either”, so the model must go by its endings.',
    },
  ],
};
