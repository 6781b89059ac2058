import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Follower, readReport, unknownsOf } from '../index.js';
import { resample } from './belief.js';

const marshtomp = { species: 'Marshtomp', level: 22, moves: ['Water Gun', 'Growl', 'Tackle', 'Spore'] };
const against = (foe, own = [marshtomp]) =>
  Follower.start({ game: 'emerald', sides: [{ party: own }, { trainer: 'calvin1', party: foe }] });
const linoone = { species: 'Linoone', level: 25, moves: ['Headbutt', 'Tail Whip'] };
const start = against([linoone]);

const said = (follower, text, more = {}) => follower.report({ ...readReport(follower, text), ...more });
function after(follower, ...lines) {
  return lines.reduce((now, line) => {
    const reply = said(now, line);
    expect(reply).toMatchObject({ kind: 'done' });
    return reply.follower;
  }, follower);
}
const own = ({ battle }) => battle.view().sides[0].party[0];
const usualHp = said(start, 'water gun, headbutt').answers.map(({ report }) => report.hp.p1a);

test("an ordinary turn takes a choice, the foe's move and one number", () => {
  const move = start.report({ choices: { p1a: 'move 1' } });
  expect(move).toMatchObject({ kind: 'question', about: 'action', position: 'p2a' });
  expect(move.answers[0].chance).toBeGreaterThanOrEqual(move.answers[1].chance);
  const hp = start.report(move.answers.find(({ label }) => label === 'Headbutt').report);
  expect(hp).toMatchObject({ kind: 'question', about: 'hp', position: 'p1a' });
  const { follower } = start.report(hp.answers[0].report);
  expect(own(follower).hp).toBe(hp.answers[0].report.hp.p1a);
  expect(own(follower).moves[0].pp).toBe(24);
  const [{ least, most }] = follower.foeHp;
  expect(least).toBeLessThan(most);
  expect(follower.previous).toBe(start);
});

test('what is sure to follow need not be reported', () => {
  const { battle, story } = after(start, 'growl, tail whip');
  expect(battle.view().sides.map(({ active }) => active[0].boosts)).toEqual([{ def: -1 }, { atk: -1 }]);
  expect(story).toContain("Marshtomp's Defense drops to -1.");
});

test('a critical hit that was not reported is found from the HP', () => {
  const [{ report }] = said(start, 'water gun, headbutt, their crit').answers;
  expect(report.hp.p1a).toBeLessThan(Math.min(...usualHp));
  expect(after(start, `water gun, headbutt, ${report.hp.p1a}`).story).toContain('The hit on Marshtomp is critical.');
});

test('a hidden counter is narrowed by the turns that are reported', () => {
  const asleep = after(start, 'spore, tail whip', 'growl, their sleep', 'growl, their sleep');
  expect(unknownsOf(asleep.battle)[0].counts.map(({ count }) => count)).toEqual([1, 2, 3]);
});

test('it asks whether the foe fainted when that is open, and the risk is over every position', () => {
  const weak = start.edit({
    p1: { party: { 1: { hp: own(start).hp - usualHp[0] } } },
    p2: { party: { 1: { hp: 11 } } },
  });
  const risk = weak.riskOf({ p1a: 'move 2' });
  expect(risk).toBeGreaterThan(0.1);
  expect(risk).toBeLessThan(0.6);
  const [{ most }] = after(start, 'water gun, tail whip').foeHp;
  const edge = start.edit({ p2: { party: { 1: { hp: start.foeHp[0].most - most + 1 } } } });
  const { about, answers } = said(edge, 'water gun, tail whip');
  expect(about).toBe('events');
  expect(answers.map(({ report }) => edge.report(report).follower.battle.result).sort()).toEqual([null, 'p1']);
});

test.each([
  ['water gun, headbutt, 1', /^That leaves Marshtomp with .* HP, not 1\.$/],
  ['growl, tail whip, 20%', /^That leaves the bar of the foe's Linoone at 100%, and never near 20%\.$/],
  ['growl, tail whip, my paralysis', /^This cannot have happened with the rest: Marshtomp is now paralysed\.$/],
])('a report that cannot have happened is explained: %s', (line, reason) => {
  expect(said(start, line).reason).toMatch(reason);
});

test('a forced report is written into the nearest outcome', () => {
  const { follower } = said(start, 'water gun, headbutt, 1, 20%, my paralysis', { force: true });
  expect(own(follower)).toMatchObject({ hp: 1, status: 'par' });
  expect(own(follower).moves[0].pp).toBe(24);
  expect(follower.foeHp[0].most / start.foeHp[0].most).toBeCloseTo(0.2, 0.7);
});

test('a move that the AI would never pick can be forced', () => {
  const smart = against([{ ...linoone, moves: ['Headbutt', 'Thunder Wave'] }]);
  expect(said(smart, 'growl, thunder wave').reason).toMatch(/would not pick Thunder Wave/);
  expect(said(smart, 'growl, thunder wave', { force: true }).follower.story.join()).toMatch(/uses Thunder Wave/);
});

test('it follows a double battle', () => {
  const pair = [marshtomp, { ...marshtomp, species: 'Taillow' }];
  const foes = [linoone, { species: 'Oddish', level: 12, moves: ['Absorb', 'Growth'] }];
  const doubles = Follower.start({
    game: 'emerald',
    doubles: true,
    sides: [{ party: pair }, { trainer: 'calvin1', party: foes }],
  });
  const { battle, foeHp } = after(doubles, 'tackle on linoone, growl, growth, tail whip, crit on linoone');
  expect(battle.view().sides[1].active.map(({ boosts }) => boosts)).toEqual([{ atk: -1 }, { atk: -1, spa: 1 }]);
  expect(foeHp[0].most).toBeLessThan(doubles.foeHp[0].most - 10);
});

test('a saved follower comes back with the same positions, and can still undo', () => {
  const follower = after(start, `water gun, headbutt, ${usualHp[0]}`).edit({ p1: { party: { 1: { status: 'psn' } } } });
  const loaded = Follower.load(JSON.parse(JSON.stringify(follower)));
  expect(JSON.stringify(loaded.positions())).toBe(JSON.stringify(follower.positions()));
  expect(loaded.previous.previous.battle.turn).toBe(0);
});

test('a file of the first format loads', () => {
  const follower = Follower.load(JSON.parse(readFileSync(new URL('fixtures/red-v1.json', import.meta.url), 'utf8')));
  expect(follower.battle.turn).toBe(2);
  expect(follower.battle.view().sides[1].active[0].boosts).toEqual({ def: 2, atk: -1 });
});

test.each([
  ['', /is not a choice now/],
  ['growl, surf', /is not a move that the foe has left/],
  ['growl, hedbutt', /Did you mean Headbutt/],
  ['tackle, crit', /Start it with "my" or "their"/],
  ['tackle, linoone crit', /is not one of the foe's moves/],
  ['growl, {', /is not one of the foe's moves/],
  ['growl, 30, 31', /already said/],
  ['growl, 140%', /more than a full bar/],
  ['growl'.padEnd(1001, ','), /at most 1000/],
])('words that cannot be read are refused: %.30s', (line, problem) => {
  expect(() => readReport(start, line)).toThrow(problem);
});

test('a file with too many openings or entries is refused before any is played', () => {
  const file = start.toJSON();
  expect(() => Follower.load({ ...file, start: Array(65).fill(null) })).toThrow(/start.*64/);
  expect(() => Follower.load({ ...file, entries: Array(1001).fill(null) })).toThrow(/entries.*1000/);
});

test('a link battle is refused', () => {
  expect(() => Follower.start({ game: 'emerald', sides: [{ party: [linoone] }, { party: [linoone] }] })).toThrow(
    'trainer or a wild',
  );
});

test('resampling keeps the heaviest as they are, and the total', () => {
  const weights = [50, 1, 2, 1, 30, 1, 2, 1, 2, 2];
  const factors = resample(weights, 5);
  expect(factors.filter(Boolean)).toHaveLength(5);
  expect([factors[0], factors[4]]).toEqual([1, 1]);
  expect(weights.reduce((sum, weight, i) => sum + weight * factors[i], 0)).toBeCloseTo(92);
});
