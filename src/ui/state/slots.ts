import { PAPER_SYSTEMS } from '../../study/systems.ts';

/**
 * Gives each system the number of its colour and marker. A system keeps its number while others come and go, and one
 * of the paper's systems has the same number in every study where that is free.
 */
export function assignSlots(systems: string[], before: ReadonlyMap<string, number>): Map<string, number> {
  const slots = new Map([...before].filter(([system]) => systems.includes(system)));
  for (const system of systems.filter((name) => !slots.has(name))) {
    const taken = new Set(slots.values());
    let slot = PAPER_SYSTEMS.findIndex(({ name }) => name === system);
    if (slot < 0 || taken.has(slot)) for (slot = 0; taken.has(slot); ) slot++;
    slots.set(system, slot);
  }
  return slots;
}

const withGuests = new WeakMap<ReadonlyMap<string, number>, Map<string, number>>();

/** A system that has no run in the study, as a kept model may not, gets the next free number and keeps it. */
export function slotOf(system: string, slots: ReadonlyMap<string, number>): number {
  const known = withGuests.get(slots) ?? slots;
  if (!known.has(system)) withGuests.set(slots, assignSlots([...known.keys(), system], known));
  return (withGuests.get(slots) ?? slots).get(system) ?? 0;
}
