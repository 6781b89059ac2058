import { describe, expect, test } from 'vitest';
import { scenario } from '../../testing/index.js';
import { builtInPack } from '../index.js';

const packs = [builtInPack('clauses')];

describe.each(['red', 'emerald'] as const)('%s', (game) => {
  test('Sleep Clause stops a second sleeper; without it there can be two', () => {
    const second = (setup: object) => {
      const duel = scenario(game, { p1: 'Parasect', p2: ['Snorlax', 'Machamp'], ...setup });
      duel.play({ p1: 'Spore' });
      return duel.play({ p1: 'Spore', p2: 'switch 2' });
    };
    expect(second({ packs })).toShow('blocked p2a effect:sleepclause');
    expect(second({ packs })).not.toShow('status p2a');
    expect(second({})).toShow('status p2a slp');
  });

  test('Sleep Clause neither counts Rest nor stops it', () => {
    const hurt = (species: string) => ({ species, hp: 50 });
    const duel = scenario(game, { p1: 'Parasect', p2: [hurt('Snorlax'), 'Machamp', hurt('Golem')], packs });
    duel.play({ p2: 'Rest' });
    expect(duel.play({ p1: 'Spore', p2: 'switch 2' })).toShow('status p2a slp');
    duel.play({ p2: 'switch 3' });
    expect(duel.play({ p2: 'Rest' })).toShow('status p2a slp');
  });

  test('Freeze Clause stops a second freeze', () => {
    const freezes = (status: 'frz' | 'par') =>
      scenario(game, { p1: 'Jynx', p2: ['Snorlax', { species: 'Machamp', status }], packs })
        .play({ p1: 'Ice Punch' }, { secondary: true })
        .includes('status p2a frz');
    expect([freezes('frz'), freezes('par')]).toEqual([false, true]);
  });
});
