import { Actions, weigh } from '../../src/parser/actions.ts';
import { initialConfiguration } from '../../src/parser/path.ts';

export const RELATIONS = { names: ['root', 'a', 'b'], atRoot: [0], elsewhere: [1, 2] };
export const actions = new Actions(RELATIONS);

/** The greedy path under `outputsFor([s0, s1, s2, b0])`, with every action on offer. */
export function pathUnder(length, outputsFor) {
  const end = initialConfiguration(length);
  const choices = [];
  while (!end.isFinal) {
    const outputs = outputsFor([end.stackItem(0), end.stackItem(1), end.stackItem(2), end.front]);
    choices.push(weigh(actions.allowedIn(end), outputs, 0));
    end.apply(choices.at(-1)[0].action.transition, choices.at(-1)[0].action.label);
  }
  return { end, choices, token: 0 };
}
