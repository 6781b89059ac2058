// Changing what a Pokémon has: its ability, item and types.
import type { Cause } from '../core/events.js';
import { POSITIONS } from '../core/vocabulary.js';
import { abilityOf, anyones, itemOf, memberAt } from './battler.js';
import type { Emerald } from './machine.js';
import { because, member, reportBlocked } from './report.js';
import { Field, Mon, Party, Spot } from './state.js';

export function refreshTraits(b: Emerald, p: number): void {
  const { s, rules } = b;
  s[Mon.Traits + p] = rules.abilities[s[Mon.Ability + p]].traits | rules.items[s[Mon.Item + p]].traits;
  s[Field.Traits] = anyones(s, Mon.Traits);
}

/** A fainted Pokémon's ability and item stop counting. */
export function stripPowers(b: Emerald, p: number): void {
  b.s[Mon.Ability + p] = b.s[Mon.Item + p] = 0;
  refreshTraits(b, p);
}

export function gainAbility(b: Emerald, p: number, ability: number, cause: Cause, source: number): void {
  b.s[Mon.Ability + p] = ability;
  refreshTraits(b, p);
  b.events?.push({
    type: 'ability',
    position: POSITIONS[p],
    ability: abilityOf(b, p).id,
    ...because(p, cause, source),
  });
}

/** `RecordAbilityBattle`: the AI has seen this Pokémon's ability at work. */
export function reveal(b: Emerald, p: number): void {
  b.s[Mon.SeenAbility + p] = b.s[Mon.Ability + p];
}

/** The Pokémon's own ability has stopped something, and says so. */
export function blockWithAbility(b: Emerald, p: number): void {
  reveal(b, p);
  reportBlocked(b, p, abilityOf(b, p).cause);
}

/** Sets the battle copy's item, and leaves the party's record alone. */
export function setItem(b: Emerald, p: number, item: number): void {
  b.s[Mon.Item + p] = item;
  refreshTraits(b, p);
}

export function reportItem(
  b: Emerald,
  p: number,
  item: number,
  change: 'gain' | 'use' | 'lose',
  cause?: Cause,
  source = p,
): void {
  if (item === 0) return;
  b.events?.push({ type: 'item', ...member(b, p), item: b.rules.items[item].id, change, ...because(p, cause, source) });
}

/** Uses up the held item, and returns it as the cause of whatever it does. */
export function consumeItem(b: Emerald, p: number): Cause {
  const { cause } = itemOf(b, p);
  const item = b.s[Mon.Item + p];
  reportItem(b, p, item, 'use');
  b.s[Spot.UsedItem + p] = item;
  b.s[Party.Item + memberAt(b, p)] = 0;
  setItem(b, p, 0);
  return cause;
}

export function becomeType(b: Emerald, p: number, type: number, cause: Cause): void {
  b.s[Mon.Type1 + p] = b.s[Mon.Type2 + p] = type;
  b.events?.push({ type: 'typechange', position: POSITIONS[p], types: [b.rules.dex.types.ids[type + 1]], cause });
}
