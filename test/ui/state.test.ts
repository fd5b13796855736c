import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readAddress, writeAddress } from '../../src/ui/state/address.ts';
import { assignSlots, slotOf } from '../../src/ui/state/slots.ts';

describe('the address', () => {
  test('is empty for the defaults', () => {
    expect(writeAddress(readAddress(''))).toBe('#');
  });

  test('gives back any names that were written to it', () => {
    const name = fc.oneof(
      fc.string({ unit: 'grapheme', minLength: 1 }),
      fc.constantFrom('+CHAR', '__proto__', '[]', '#&='),
    );
    fc.assert(
      fc.property(name, name, name, (system, category, query) => {
        const state = {
          ...readAddress(''),
          baseline: system,
          hiddenSystems: [system],
          filters: [
            { kind: 'category' as const, dimension: 'feat:Case' as const, categories: [category], exclude: true },
            { kind: 'search' as const, query, system },
          ],
          params: { system },
        };
        expect(readAddress(new URL(writeAddress(state), 'http://localhost').hash)).toEqual(state);
      }),
      { seed: 1 },
    );
  });

  test('makes of any link a state that it can write and read again', () => {
    const name = fc.constantFrom(
      'view',
      'metric',
      'filters',
      'switches',
      'hiddenSystems',
      'params',
      '__proto__',
      'toString',
      '',
    );
    const filter = fc.record({
      kind: fc.constantFrom('category', 'search', 'verdict'),
      dimension: name,
      query: name,
      categories: fc.array(name),
    });
    const value = fc.oneof(
      fc.json({ maxDepth: 2 }),
      fc.array(filter).map((filters) => JSON.stringify(filters)),
      fc.constantFrom('%', '%ff', 'UAS', '{"__proto__":{"subtypes":true}}'),
    );
    const property = fc.property(fc.array(fc.tuple(name, value)), (fields) => {
      const state = readAddress(`#${fields.map((field) => field.join('=')).join('&')}`);
      expect([Array.isArray(state.filters), state.switches.subtypes, state.params.sentence]).toEqual([
        true,
        undefined,
        undefined,
      ]);
      const address = writeAddress(state);
      expect(writeAddress(readAddress(address))).toBe(address);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test('keeps what is sound in a damaged link', () => {
    const state = readAddress('#view=explore&metric=BLEU&filters=[{"kind":"cat&hiddenSystems=3&switches=null');
    expect(state).toEqual({ ...readAddress(''), view: 'explore' });
  });
});

describe('colours and markers', () => {
  test('stay with a system while others come and go', () => {
    const first = assignSlots(['stanza', 'udpipe'], new Map());
    const second = assignSlots(['bert', 'spacy', 'udpipe'], first);
    expect(second.get('udpipe')).toBe(first.get('udpipe'));
    expect(new Set(second.values())).toEqual(new Set([0, 1, 2]));
  });

  test('differ between systems that the study does not have', () => {
    const slots = assignSlots(['stanza'], new Map());
    expect(['mine', 'yours', 'stanza', 'mine'].map((system) => slotOf(system, slots))).toEqual([1, 2, 0, 1]);
  });

  test('are the same for one of the paper’s systems in any study, but never shared', () => {
    const alone = assignSlots(['+CHAR'], new Map());
    expect(assignSlots(['BASELINE', '+CHAR', 'stanza'], new Map()).get('+CHAR')).toBe(alone.get('+CHAR'));
    const late = assignSlots(['BASELINE', 'stanza'], assignSlots(['stanza'], new Map()));
    expect(late.get('BASELINE')).not.toBe(late.get('stanza'));
  });
});
