import { expect, test } from 'vitest';
import { Dice } from '../../analysis/players/dice.js';
import { machineOf } from '../../core/live-battle.js';
import { createBattle } from '../../index.js';
import { randomAnswers, randomSetup } from '../../testing/random-battles.fixture.js';
import { Stance, Status, TurnFlag, Volatile } from '../state/flags.js';
import { refreshTraits } from '../state/holdings.js';
import { Gen3Machine } from '../state/machine.js';
import { Active, Field, SideField, Stride, Turn } from '../state/offsets.js';
import { damageIn, hasNoEffectIn, matchupOf, probeIn, roomForMatchups } from './matchup.js';

function figures(b, user, target) {
  const matchup = matchupOf(b, user, target);
  return [0, 1, 2, 3].flatMap((slot) => [damageIn, probeIn, hasNoEffectIn].map((read) => read(b, matchup, slot)));
}

/** Changes one thing about one position, or about the field. */
function changeOneThing({ s, rules }, dice) {
  const p = dice.below(s[Field.Positions]);
  const bitOf = (mask) => dice.pick([...Array(30).keys()].map((bit) => 1 << bit).filter((bit) => mask & bit));
  const potent = (rows) => dice.pick(rows.flatMap((row, number) => (row.traits === 0 ? [] : number)));
  dice.pick([
    () => (s[Active.MaxHp + Stride.Active * (1 + dice.below(5)) + p] = 1 + dice.below(9999)),
    () => (s[Active.Stages + Stride.Active * dice.below(5) + p] = dice.below(13) - 6),
    () => (s[Active.Moves + Stride.Active * dice.below(4) + p] = dice.below(rules.moves.length)),
    () => (s[Active.Species + p] = 1 + dice.below(rules.species.length - 1)),
    () => (s[Active.Level + p] = 1 + ((s[Active.Level + p] + 31) % 100)),
    () => (s[Active.Hp + p] = 1 + dice.below(s[Active.MaxHp + p])),
    () => (s[Active.Type1 + Stride.Active * dice.below(2) + p] = dice.below(rules.chart.size)),
    () => (s[Active.Ability + p] = dice.below(2) ? potent(rules.abilities) : dice.below(rules.abilities.length)),
    () => (s[Active.Item + p] = potent(rules.items)),
    () => (s[Active.Status + p] = dice.pick([0, Status.Burn, Status.Poison, 1])),
    () => (s[Active.Volatiles + p] ^= bitOf(dice.below(2) ? Volatile.All : Volatile.Charge | Volatile.Foresight)),
    () => (s[Active.Stances + p] ^= bitOf(Stance.Airborne - 1)),
    () => (s[Turn.Flags + p] ^= TurnFlag.Helped),
    () => (s[SideField.Reflect + dice.below(4)] ^= 1),
    () => (s[Field.Weather] = dice.below(5)),
    () => (s[Field.Badges] ^= 1 << dice.below(8)),
    () => (s[Field.Absent] ^= s[Field.Positions] === 4 ? 1 << p : 0),
  ])();
  refreshTraits({ s, rules }, p);
}

test.each([false, true])(
  'kept figures are those of a fresh calculation, whatever has changed (doubles: %s)',
  (doubles) => {
    const dice = new Dice();
    const stale = [];
    for (let seed = 0; seed < Number(process.env.FUZZ_RUNS ?? 20); seed++) {
      const battle = createBattle(randomSetup(dice.reset(seed), { game: 'emerald', kind: 'trainer', doubles }));
      battle.fastStep(...randomAnswers(battle, dice));
      const b = machineOf(battle);
      const forgetful = new Gen3Machine(b.engine, { ...b.rules, matchups: roomForMatchups(true) });
      for (let change = 0; change < 300; change++) {
        changeOneThing(b, dice);
        forgetful.s.set(b.s);
        for (const user of [0, 1]) {
          if (String(figures(b, user, user ^ 1)) !== String(figures(forgetful, user, user ^ 1)))
            stale.push({ seed, change });
        }
      }
    }
    expect(stale).toEqual([]);
  },
);

test.each(['emerald', 'firered', 'leafgreen'])('the numbers of %s fit the fields of a key', (game) => {
  const { rules } = machineOf(createBattle(randomSetup(new Dice().reset(0), { game, kind: 'link', doubles: false })));
  expect(Math.max(rules.species.length, rules.moves.length, rules.items.length)).toBeLessThanOrEqual(512);
  expect(rules.abilities.length).toBeLessThanOrEqual(128);
});
