import { expect, test } from 'vitest';
import { adviseFollower, expectedChoices, Follower, readReport } from '../index.js';

// Roxanne heals once a Potion would not be wasted. After one Scratch her Linoone may be on either side of that line.
const party = [{ species: 'Torchic', level: 15, moves: ['Scratch'] }];
const foe = { species: 'Linoone', level: 15, moves: ['Swift'] };

function afterScratch(hp) {
  const start = Follower.start({
    game: 'emerald',
    sides: [{ party }, { trainer: 'roxanne1', party: [{ ...foe, hp }] }],
  });
  let reply = start.report(readReport(start, 'scratch, swift'));
  while (reply.kind === 'question') reply = start.report(reply.answers[0].report);
  return reply.follower;
}

const { maxHp } = afterScratch(undefined).battle.view().sides[1].party[0];
const line = maxHp - 20;
const follower = afterScratch(maxHp - afterScratch(undefined).foeHp[0].most + line).edit({
  p1: { party: { 1: { hp: 1 } } },
});
const healing = follower
  .positions()
  .filter(({ battle }) => battle.view().sides[1].party[0].hp < line)
  .reduce((sum, { chance }) => sum + chance, 0);

test("a trainer's chance to heal is that of the foe's HP being low enough", () => {
  expect(healing).toBeGreaterThan(0.02);
  expect(healing).toBeLessThan(0.98);
  const [{ choices }] = expectedChoices(follower);
  expect(choices.find(({ choice }) => choice.includes('potion')).chance).toBeCloseTo(healing);
});

test('advice searches both the position in which the trainer heals and the one in which it attacks', () => {
  const { method, ranking } = adviseFollower(follower, { iterations: 20 });
  expect([method, ranking.map(({ choices }) => choices.p1a)]).toEqual(['search', ['move 1']]);
  expect(ranking[0].high).toBeLessThanOrEqual(healing + 1e-6);
});
