// Red as its makers seem to have meant it.
import type { BuiltInPack, BuiltInRule, RedAttack, RedHooks } from '../rule-types.js';
import { gamesOf } from './generations.js';

const CERTAIN = 256;

function fix(id: string, name: string, description: string, hooks: Partial<RedHooks>): BuiltInRule {
  return { id, name, description, red: (rules) => rules.hook(name, hooks) };
}

function focusedCritChance(chance: number, { user, baseSpeed, highCrit }: RedAttack): number {
  if (!user.has('focusenergy')) return chance;
  const unfocused = (baseSpeed >> 1) * (highCrit ? 8 : 1);
  return Math.min(4 * unfocused, CERTAIN - 1);
}

export const RED_FIXES: BuiltInPack = {
  name: 'red-fixes',
  description: "Mends Red's best-known bugs.",
  games: gamesOf(1),
  rules: [
    {
      id: 'ghost-hits-psychic',
      name: 'Ghost hits Psychic',
      description: 'Ghost moves do double damage to Psychic types, not none.',
      data: { game: 'red', chart: [{ attack: 'ghost', defend: 'psychic', tenths: 20 }] },
    },
    fix('true-message', 'True message', 'The message follows both of the types, not the last row of the chart.', {
      messageMultiplier: (_, { multiplier }) => multiplier,
    }),
    fix('minimum-damage', 'Minimum damage', 'Damage that rounds down to 0 is 1, not a miss.', {
      chartDamage: (damage, { multiplier }) => (multiplier > 0 ? Math.max(damage, 1) : damage),
    }),
    fix('ai-both-types', 'AI sees both types', 'Trainers rate a move by both of the types, not the first row.', {
      aiMultiplier: (_, { multiplier }) => multiplier,
    }),
    fix('sure-hits', 'Sure hits', 'A move with 100% accuracy does not miss 1 time in 256.', {
      hitChance: (chance) => (chance === CERTAIN - 1 ? CERTAIN : chance),
    }),
    fix('focus-energy', 'Focus Energy helps', 'Focus Energy makes critical hits four times as likely, not a quarter.', {
      critChance: focusedCritChance,
    }),
  ],
};
