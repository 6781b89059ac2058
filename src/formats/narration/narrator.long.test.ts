import { expect, test } from 'vitest';
import { Dice } from '../../analysis/players/dice.js';
import { createBattle, type BattleEvent } from '../../index.js';
import { formatName, FORMATS, randomAnswers, randomSetup, spellAnswers } from '../../testing/random-battles.fixture.js';
import { narrator } from './narrator.js';

test.each(FORMATS.map((format) => [formatName(format), format] as const))(
  'every event that a player sees in a %s battle is a whole sentence',
  (_, format) => {
    const dice = new Dice().reset(3);
    for (let i = 0; i < 20; i++) {
      const battle = createBattle(randomSetup(dice, format));
      const tell = narrator(battle);
      const events = battle.opening();
      while (battle.request !== null && battle.turn < 60)
        events.push(...battle.step(spellAnswers(battle, randomAnswers(battle, dice))));
      const sentences = events.filter(({ type }) => type !== 'decision').map(tell);
      expect(
        sentences.filter(
          (text) => !/^(Turn \d+|[A-Z].*\.)$/.test(text!) || /undefined|null|NaN|[@#%{}]|\(\)/.test(text!),
        ),
      ).toEqual([]);
    }
  },
);

test.each<[BattleEvent, string]>([
  [
    { type: 'heal', position: 'p1a', slot: 1, before: 10, after: 12, maxHp: 40, cause: 'item:leftovers' },
    "Ann's Zap regains 2 HP (Leftovers) and has 12/40.",
  ],
  [
    { type: 'status', position: 'p2a', slot: 1, status: 'par', cause: 'ability:static', source: 'p1a' },
    "Player 2's Onix is now paralysed (Ann's Zap's Static).",
  ],
  [{ type: 'start', position: 'p2a', effect: 'disable', detail: 'bind' }, "Player 2's Onix has a move disabled: Bind."],
  [
    { type: 'ability', position: 'p1a', ability: 'sturdy', cause: 'ability:trace', source: 'p2a' },
    "Ann's Zap gains the ability Sturdy (Trace, with Player 2's Onix).",
  ],
  [{ type: 'start', position: 'p2a', effect: 'stickytar' }, "Player 2's Onix is under the effect of stickytar."],
])('a sentence gives the HP, and the ability or item behind the event: %#', (event, sentence) => {
  const battle = createBattle({
    game: 'emerald',
    sides: [
      { name: 'Ann', party: [{ species: 'Pikachu', nickname: 'Zap', moves: ['Growl'] }] },
      { party: [{ species: 'Onix', moves: ['Bind'] }] },
    ],
  });
  expect(narrator(battle)(event)).toBe(sentence);
});

test('a nickname cannot add a line or an escape code', () => {
  const party = [{ species: 'Mew', nickname: 'a\n\x1b[2J$&', moves: ['Pound'] }];
  const battle = createBattle({ game: 'red', sides: [{ party }, { party }] });
  expect(narrator(battle)({ type: 'start', position: 'p1a', effect: 'confusion' })).toBe(
    "Player 1's a  [2J$& becomes confused.",
  );
});

test('in a double battle an aimed move names its target, and a pair of trainers takes a plural verb', () => {
  const party = [
    { species: 'Mew', moves: ['Pound'] },
    { species: 'Abra', moves: ['Growl'] },
  ];
  const battle = createBattle({ game: 'emerald', doubles: true, sides: [{ party }, { trainer: 'tateandliza1' }] });
  const tell = narrator(battle);
  const story = [...battle.opening(), ...battle.step({ p1a: 'move 1 p2b', p1b: 'move 1' })].map(tell).join('\n');
  expect(story).toContain('Liza bring in Claydol');
  expect(story).toMatch(/^Mew uses Pound on .*Xatu\.$/m);
  expect(story).toContain('Abra uses Growl.');
});
