// What a position takes for granted that could change the answer, in words.
import type { Battle } from '../../core/battle.js';
import type { BattleEvent } from '../../core/events.js';
import { machineOf } from '../../core/live-battle.js';
import { POSITIONS, SIDES, type Position, type Side } from '../../core/vocabulary.js';
import { effectName, listed, WEATHER_NAMES } from '../../formats/labels.js';
import { hasUnseenWild, unknownsOf } from '../knowledge/index.js';
import { membersOf } from '../members.js';
import type { PositionEdit } from './edit.js';

/** Something that was taken for granted. A command or a page adds its own way of saying otherwise, by `kind`. */
export interface Assumption {
  /**
   * `stages` and `weather`: an ability acted on entry. `bench`: who else is standing. `bag`: what the trainer has left.
   * `firstTurn`: Fake Out still works. `badgeBoosts`: Red's stages were given, not the moves that made them.
   * `count`: a hidden counter may be anything. `wild`: a wild Pokémon is left to chance.
   */
  readonly kind: 'stages' | 'weather' | 'bench' | 'bag' | 'firstTurn' | 'badgeBoosts' | 'count' | 'wild';
  /** The side whose edit would change it. */
  readonly side: Side;
  readonly text: string;
  /** For `stages` and `weather`, whose ability it was: `Mightyena's Intimidate`. */
  readonly cause?: string;
}

function whoIsAt(battle: Battle, position: Position): { side: Side; slot: number; name: string } {
  const index = POSITIONS.indexOf(position);
  const { slot } = battle.view().sides[index & 1].active[index >> 1];
  return { side: SIDES[index & 1], slot, name: membersOf(battle, index & 1)[slot - 1].name };
}

/** What abilities did as the leads came out, where the edit does not overrule it. */
export function entryAssumptions(opened: Battle, edit: PositionEdit): Assumption[] {
  if (!opened.dex.features.abilities) return [];
  const events = opened.opening();
  const lastWeather = events.findLast(({ type }) => type === 'weather');
  return events.flatMap((event: BattleEvent): Assumption[] => {
    if ((event.type !== 'boost' && event.type !== 'weather') || !event.cause?.startsWith('ability:')) return [];
    const ability = opened.dex.abilities.get(event.cause.slice('ability:'.length)).name;
    const cause = event.source ? `${whoIsAt(opened, event.source).name}'s ${ability}` : ability;
    if (event.type === 'weather') {
      if (event !== lastWeather || edit.weather !== undefined) return [];
      return [
        {
          kind: 'weather',
          side: 'p1',
          cause,
          text: `This counts the ${WEATHER_NAMES[event.weather]} that ${cause} brings.`,
        },
      ];
    }
    const { side, slot, name } = whoIsAt(opened, event.position);
    if (event.change === 0 || edit[side]?.party?.[slot]?.boosts?.[event.stat] !== undefined) return [];
    return [{ kind: 'stages', side, cause, text: `This counts ${cause}, which weakens ${name} as they meet.` }];
  });
}

/** What the trainer is taken to have in reserve, where the edit does not say. */
export function reserveAssumptions(battle: Battle, { p2 = {} }: PositionEdit): Assumption[] {
  const { party, active, trainer, bag } = battle.view().sides[1];
  const members = membersOf(battle, 1);
  const isUnsaid = (slot: number): boolean =>
    p2.party?.[slot]?.hp === undefined && !active.some((out) => out.slot === slot);
  const bench = party.filter(({ slot, hp }) => hp > 0 && isUnsaid(slot));
  const found: Assumption[] = [];
  if (bench.length > 0) {
    const names = listed(bench.map(({ slot }) => members[slot - 1].name));
    const health = bench.every(({ hp, maxHp }) => hp === maxHp) ? ', at full HP' : '';
    found.push({
      kind: 'bench',
      side: 'p2',
      text: `The opposing ${names} ${bench.length > 1 ? 'are' : 'is'} taken to be standing${health}.`,
    });
  }
  const items = Object.entries(bag).map(([id, count]) => `${count} × ${battle.dex.items.get(id).name}`);
  if (trainer !== null && items.length > 0 && p2.bag === undefined) {
    const scope = battle.dex.features.aiActsLate ? ' for this Pokémon' : '';
    found.push({
      kind: 'bag',
      side: 'p2',
      text: `${battle.names[1].name} is taken to have ${listed(items)} left${scope}.`,
    });
  }
  return found;
}

/** In Red each change of a stage applies the player's badges again, which the stages alone do not tell. */
export function badgeAssumptions(battle: Battle, { p1 = {} }: PositionEdit): Assumption[] {
  const { badges, active } = battle.view().sides[0];
  const isStaged = Object.values(p1.party?.[active[0].slot]?.boosts ?? {}).some(Boolean);
  const boosts = battle.dex.badges.some((badge, bit) => bit % 2 === 0 && badges.includes(badge));
  if (!battle.dex.features.stackingBadges || !isStaged || !boosts) return [];
  const text = 'Stacked badge boosts are not counted: in the game, each change of a stage applies the badges again.';
  return [{ kind: 'badgeBoosts', side: 'p1', text }];
}

/** Whoever could still use Fake Out only because nothing says that it has been out for a while. */
export function firstTurnAssumptions(
  battle: Battle,
  edit: PositionEdit,
  isFresh: (side: number, slot: number) => boolean,
): Assumption[] {
  return battle.view().sides.flatMap(({ active }, index) =>
    active.flatMap(({ position, slot, moves }): Assumption[] => {
      const { side, name } = whoIsAt(battle, position);
      const isSaid = edit[side]?.party?.[slot]?.effects?.firstturn !== undefined;
      if (isSaid || !isFresh(index, slot) || !moves.some(({ id }) => id === 'fakeout')) return [];
      return [{ kind: 'firstTurn', side, text: `${name} is taken to have just come out, so Fake Out works.` }];
    }),
  );
}

/** What nobody has seen, and so is weighed over all that it can be. */
export function unseenAssumptions(battle: Battle): Assumption[] {
  const counts = unknownsOf(battle).map(({ side, slot, effect, counts }): Assumption => {
    const { name } = membersOf(battle, SIDES.indexOf(side))[slot - 1];
    const range = `${counts[0].count} to ${counts[counts.length - 1].count}`;
    const text = `The count of ${name}'s ${effectName(effect, battle.dex)} is hidden, so each from ${range} is weighed.`;
    return { kind: 'count', side, text };
  });
  if (!hasUnseenWild(machineOf(battle))) return counts;
  const traits = battle.dex.features.dvs ? 'DVs' : 'IVs, nature and ability';
  return [
    ...counts,
    {
      kind: 'wild',
      side: 'p2',
      text: `A wild Pokémon's ${traits} are random unless given, so the odds are over all that it can be.`,
    },
  ];
}
