import { expect, test } from 'vitest';
import type { BattleSetup } from '../../index.js';
import { pickTeam, pickTeamInSteps, simulate, type Collection } from '../index.js';

const weak = (species: string) => ({ species, level: 12, moves: ['Tackle'] });
const team: Collection = {
  party: [weak('Wurmple'), weak('Taillow')],
  boxes: [
    ['Zubat', 'Wingull', 'Magikarp', 'Feebas', 'Ninjask'].map(weak),
    [{ species: 'Sableye', level: 20, moves: ['Leer'] }],
  ],
  owned: { tm06: 1 },
};
/** Only a Ghost is safe from it, and only Toxic hurts it. */
const foe = { party: [{ species: 'Snorlax', ability: 'Thick Fat', level: 60, moves: ['Tackle'] }] };
const setup: BattleSetup = { game: 'emerald', kind: 'wild', sides: [{ party: team.party }, foe] };
const options = { goal: 'flawless', effort: 150_000 } as const;

test('the pick finds the one Pokémon and the one TM that win, and says how to get there', () => {
  const { party, members, changes, tms, before, solution } = pickTeam(team, setup, options);
  const slot = party.findIndex(({ species }) => species === 'Sableye');
  expect([members[slot].place, party[slot].moves]).toEqual(['box2:1', expect.arrayContaining(['toxic'])]);
  expect(members[slot].role).toMatch(/Toxic.*; knocks out Snorlax/);
  expect(tms).toContain('tm06');
  expect(changes.join('\n')).toMatch(/Sableye \(box 2, slot 1\)[^]*teach it Toxic with TM06/);
  expect([before.flawless, simulate(solution, 50).flawless]).toEqual([0, 50]);
  expect(solution.setup.sides[0].party).toEqual(party);
});

test('a pick that is stopped at once still gives a team, with those who must come', () => {
  const steps = pickTeamInSteps(team, setup, { ...options, effort: 1e9, include: ['Magikarp'], exclude: ['Taillow'] });
  let step = steps.next();
  while (!step.done) step = steps.next(true);
  const species = step.value.party.map((set) => set.species);
  expect([species.includes('Magikarp'), species.includes('Taillow')]).toEqual([true, false]);
});
