import type { Battle } from '../../core/battle.js';
import { argumentCheck as check } from '../../core/check.js';
import { PARTY_SIZE, SIDES, type Side } from '../../core/vocabulary.js';
import { findMember, membersOf } from '../members.js';
import { GOALS, stakesOf, type Goal, type Stakes } from './stakes.js';

/** What to play for. Pokémon are given by nickname, species, or party number from 1. */
export interface StakeOptions {
  readonly goal?: Goal | undefined;
  /** Each counts as ten Pokémon among the survivors. Under the other goals, losing one is a failure. */
  readonly keep?: readonly (string | number)[] | undefined;
  /** Losing one of these costs next to nothing. */
  readonly expendable?: readonly (string | number)[] | undefined;
  /** Let it use items from the bag. Default false, but for `catch`. */
  readonly useBag?: boolean | undefined;
}

export const STAKE_FIELDS = ['goal', 'keep', 'expendable', 'useBag'] as const;

const LONGEST_NAME = 100;

/** A side's stakes, with each of its Pokémon numbered as a member by its slot in `battle`. */
export function readStakes(battle: Battle, options: StakeOptions, usualGoal: Goal, side: Side = 'p1'): Stakes {
  const index = SIDES.indexOf(side);
  const own = battle.party(side).length;
  const members = membersOf(battle, index).slice(0, own);
  const maskOf = (field: 'keep' | 'expendable'): number =>
    check.list(options[field] ?? [], field, 0, PARTY_SIZE).reduce((mask: number, who) => {
      const typed = typeof who === 'number' ? String(who) : check.text(who, field, LONGEST_NAME);
      return mask | (1 << findMember(members, typed, 'bad-argument', field));
    }, 0);
  const [keep, expendable] = [maskOf('keep'), maskOf('expendable')];
  const both = members.find((_, slot) => keep & expendable & (1 << slot));
  if (both) check.fail('expendable', `${both.name} cannot be both kept and expendable.`);

  const { kind, sides } = battle.view();
  const goal = check.word(options.goal ?? usualGoal, 'goal', GOALS);
  if (goal === 'fastest' && kind === 'link') check.fail('goal', 'The goal fastest is for battles against the game.');
  if (options.useBag && kind === 'link') check.fail('useBag', 'A link battle has no bag.');
  if (goal === 'catch' && kind !== 'wild') check.fail('goal', 'Only a wild Pokémon can be caught.');
  if (goal === 'catch' && !Object.keys(sides[0].bag).some((item) => battle.dex.items.get(item).battleUse === 'ball'))
    check.fail('goal', 'There is no ball in the bag.');
  const standing = sides[index].party
    .slice(0, own)
    .reduce((mask, { hp }, slot) => (hp > 0 ? mask | (1 << slot) : mask), 0);
  return stakesOf(goal, { standing, keep, expendable }, check.boolean(options.useBag ?? false, 'useBag'));
}
