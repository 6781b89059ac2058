// Changing what a Pokémon has: its ability, item and types.
import type { Cause } from '../../core/events.js';
import { POSITIONS } from '../../core/vocabulary.js';
import { Memory } from './ai-offsets.js';
import { abilityOf, itemOf, memberAt, unionOf } from './battler.js';
import type { Gen3Machine } from './machine.js';
import { Active, Field, Party, Spot, Kind } from './offsets.js';
import { because, member, reportBlocked } from './report.js';
import { isPlayedByGame } from './owners.js';

export function refreshTraits(b: Gen3Machine, p: number): void {
  const { s, rules } = b;
  s[Active.Traits + p] = rules.abilities[s[Active.Ability + p]].traits | rules.items[s[Active.Item + p]].traits;
  s[Field.Traits] = unionOf(b, Active.Traits);
}

/** A fainted Pokémon's ability and item stop counting. */
export function stripPowers(b: Gen3Machine, p: number): void {
  b.s[Active.Ability + p] = b.s[Active.Item + p] = 0;
  refreshTraits(b, p);
}

export function gainAbility(b: Gen3Machine, p: number, ability: number, cause: Cause, source: number): void {
  b.s[Active.Ability + p] = ability;
  refreshTraits(b, p);
  b.events?.push({
    type: 'ability',
    position: POSITIONS[p],
    ability: abilityOf(b, p).id,
    ...because(p, cause, source),
  });
}

function isNotedBySide(b: Gen3Machine, p: number): boolean {
  return b.rules.switches.aiNotesBySide && b.s[Field.Kind] === Kind.Trainer && !isPlayedByGame(b, p);
}

/** `RecordAbilityBattle`: the AI puts an ability down to the Pokémon here. */
export function noteAbility(b: Gen3Machine, p: number, ability: number): void {
  b.s[Active.SeenAbility + p] = ability;
  if (isNotedBySide(b, p)) b.s[Memory.LastAbility] = ability;
}

/** The AI has seen this Pokémon's ability at work. */
export function reveal(b: Gen3Machine, p: number): void {
  noteAbility(b, p, b.s[Active.Ability + p]);
}

/** `RecordItemEffectBattle`, which only Leftovers and a Focus Band call. */
export function revealItem(b: Gen3Machine, p: number): void {
  if (isNotedBySide(b, p)) b.s[Memory.LastItem] = b.s[Active.Item + p];
}

/** The Pokémon's own ability has stopped something, which is announced. */
export function blockWithAbility(b: Gen3Machine, p: number): void {
  reveal(b, p);
  reportBlocked(b, p, abilityOf(b, p).cause);
}

/** Sets the battle copy's item, and leaves the party's record alone. */
export function setItem(b: Gen3Machine, p: number, item: number): void {
  b.s[Active.Item + p] = item;
  refreshTraits(b, p);
}

export function reportItem(
  b: Gen3Machine,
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
export function consumeItem(b: Gen3Machine, p: number): Cause {
  const { cause } = itemOf(b, p);
  const item = b.s[Active.Item + p];
  reportItem(b, p, item, 'use');
  b.s[Spot.UsedItem + p] = item;
  b.s[Party.Item + memberAt(b, p)] = 0;
  setItem(b, p, 0);
  return cause;
}

export function becomeType(b: Gen3Machine, p: number, type: number, cause: Cause): void {
  b.s[Active.Type1 + p] = b.s[Active.Type2 + p] = type;
  b.events?.push({ type: 'typechange', position: POSITIONS[p], types: [b.rules.dex.types.ids[type + 1]], cause });
}
