// Writes a setup into a zeroed machine.
import { setupCheck as check } from '../../core/check.js';
import { badgeMask } from '../../core/check-setup.js';
import type { TrainerInfo } from '../../core/dex.js';
import type { ActiveSetup, BattleSetup, PokemonSet } from '../../core/setup.js';
import { BATTLE_KINDS, type BattleKind } from '../../core/vocabulary.js';
import { STAT_IDS } from '../data/formulas.js';
import { changeForm } from '../effects/weather.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Stride } from '../state/offsets.js';
import { MOST_WEATHER_TURNS, TERRAIN_IDS, WEATHER_IDS } from '../state/ranges.js';
import { Stage, STAGE_IDS } from '../state/stages.js';
import { UnseenWild } from '../state/unseen.js';
import { placePokemonEffects } from './effects.js';
import { writeSide } from './sides.js';

const WEATHER_WORDS = WEATHER_IDS.map((id) => id ?? 'none');

function writeField(b: Gen3Machine, setup: BattleSetup, kind: BattleKind, trainer: TrainerInfo | undefined): void {
  const s = b.s;
  const { dex } = b.rules;
  s[Field.Kind] = BATTLE_KINDS.indexOf(kind);
  const [first, second] = trainer?.members ?? [trainer?.id];
  if (first !== undefined) s[Field.Trainer] = dex.trainers.numberOf(first);
  if (second !== undefined) s[Field.SecondTrainer] = dex.trainers.numberOf(second);
  const doubles = setup.doubles ?? trainer?.doubles ?? false;
  if (!doubles && second !== undefined) check.fail('doubles', 'Two trainers always fight a double battle.');
  if (doubles && kind === 'wild') check.fail('doubles', 'A wild battle is never a double battle.');
  s[Field.Positions] = doubles ? 4 : 2;
  s[Field.Badges] = badgeMask(setup.sides[0], dex);
  const { terrain = trainer?.terrains[0] ?? 'building', weather = trainer?.weathers[0] ?? 'none' } = setup;
  s[Field.Terrain] = TERRAIN_IDS.indexOf(check.word(terrain, 'terrain', TERRAIN_IDS));
  s[Field.Weather] = WEATHER_WORDS.indexOf(check.word(weather, 'weather', WEATHER_WORDS));
  if (setup.weatherTurns === undefined) return;
  if (weather === 'none') check.fail('weatherTurns', 'There is no weather.');
  s[Field.WeatherTurns] = check.integer(setup.weatherTurns, 'weatherTurns', 1, MOST_WEATHER_TURNS);
}

function place(b: Gen3Machine, p: number, { boosts, effects }: ActiveSetup, where: string): void {
  b.s[Field.Placed] |= 1 << p;
  const isEmpty = b.s[Active.Hp + p] === 0;
  if (isEmpty && Object.keys({ ...boosts, ...effects }).length > 0) check.fail(where, 'This position is empty.');
  placePokemonEffects(b, p, effects, `${where}.effects`);
  changeForm(b, p);
  check.integers(boosts, `${where}.boosts`, STAGE_IDS, Stage.Lowest, Stage.Highest, 0).forEach((stage, i) => {
    b.s[Active.Stages + i * Stride.Active + p] = stage;
  });
}

function leftToChance({ ivs, nature, ability }: PokemonSet): number {
  const unstated = (nature === undefined ? UnseenWild.Nature : 0) | (ability === undefined ? UnseenWild.Ability : 0);
  return STAT_IDS.reduce((bits, id, stat) => (ivs?.[id] === undefined ? bits | (1 << stat) : bits), unstated);
}

export function setUp(b: Gen3Machine, setup: BattleSetup, kind: BattleKind): void {
  const id = setup.sides[1].trainer;
  const trainer = id === undefined ? undefined : b.rules.dex.trainers.get(id, 'sides[1].trainer');
  writeField(b, setup, kind, trainer);
  setup.sides.forEach((side, index) => writeSide(b, index, side, trainer));
  setup.sides.forEach(({ active = [] }, side) => {
    active.forEach((entry, i) => place(b, side + 2 * i, entry, `sides[${side}].active[${i}]`));
  });
  const { random, party } = setup.sides[1];
  if (random && party) b.s[Field.UnseenWild] = leftToChance(party[0]);
  if (kind !== 'link') b.rules.solo.setUp(b, setup);
}
