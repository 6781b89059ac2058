// Writes a setup into a zeroed machine.
import { setupCheck as check } from '../../core/check.js';
import { badgeMask } from '../../core/check-setup.js';
import type { ActiveSetup, BattleSetup, SideSetup } from '../../core/setup.js';
import { BATTLE_KINDS, PARTY_SIZE, type BattleKind } from '../../core/vocabulary.js';
import { changeForm } from '../effects/weather.js';
import { stripPowers } from '../state/holdings.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Party, Stride } from '../state/offsets.js';
import { loadMember } from '../state/party.js';
import { MOST_WEATHER_TURNS, TERRAIN_IDS, WEATHER_IDS } from '../state/ranges.js';
import { Stage, STAGE_IDS } from '../state/stages.js';
import { placePokemonEffects, placeSideEffects } from './effects.js';
import { writePokemon } from './pokemon.js';

function writeField(b: Gen3Machine, setup: BattleSetup, kind: BattleKind): void {
  const s = b.s;
  const { dex } = b.rules;
  const { trainer } = setup.sides[1];
  s[Field.Kind] = BATTLE_KINDS.indexOf(kind);
  if (trainer !== undefined) s[Field.Trainer] = dex.trainers.numberOf(trainer, 'sides[1].trainer');
  const doubles = setup.doubles ?? (trainer !== undefined && dex.trainers.rows[s[Field.Trainer]].doubles);
  if (doubles && kind === 'wild') check.fail('doubles', 'A wild battle is never a double battle.');
  s[Field.Positions] = doubles ? 4 : 2;
  s[Field.Terrain] = TERRAIN_IDS.indexOf(check.word(setup.terrain ?? 'building', 'terrain', TERRAIN_IDS));
  s[Field.Badges] = badgeMask(setup.sides[0], dex);
  if (setup.weather !== undefined) {
    s[Field.Weather] = WEATHER_IDS.indexOf(
      check.word(
        setup.weather,
        'weather',
        WEATHER_IDS.flatMap((id) => id ?? []),
      ),
    );
  }
  if (setup.weatherTurns === undefined) return;
  if (setup.weather === undefined) check.fail('weatherTurns', 'There is no weather.');
  s[Field.WeatherTurns] = check.integer(setup.weatherTurns, 'weatherTurns', 1, MOST_WEATHER_TURNS);
}

/** The slots that are asked for, then the first of the rest that can fight. */
function leadSlots(
  b: Gen3Machine,
  side: number,
  size: number,
  active: readonly ActiveSetup[],
  where: string,
): number[] {
  const count = b.s[Field.Positions] / 2;
  const isFit = (slot: number): boolean => b.s[Party.Hp + side * PARTY_SIZE + slot] !== 0;
  if (active.length > count) check.fail(`${where}.active`, 'A single battle has one position a side.');
  const given = active.map(({ slot }, i) => {
    if (slot === undefined) return undefined;
    const index = check.integer(slot, `${where}.active[${i}].slot`, 1, size) - 1;
    return isFit(index) ? index : check.fail(`${where}.active[${i}].slot`, 'That Pokémon has fainted.');
  });
  if (given[0] !== undefined && given[0] === given[1])
    check.fail(`${where}.active`, 'One Pokémon cannot be in both positions.');
  const everyone = Array.from({ length: size }, (_, slot) => slot);
  if (!everyone.some(isFit)) check.fail(`${where}.party`, 'Every Pokémon has fainted.');
  const spare = everyone.filter((slot) => isFit(slot) && !given.includes(slot));
  // In mid-battle a position may stand empty, with the Pokémon that fainted there.
  if (active.length > 0) spare.push(...everyone.filter((slot) => !isFit(slot)));
  return Array.from({ length: count }, (_, i) => {
    return (
      given[i] ?? spare.shift() ?? check.fail(`${where}.party`, 'A double battle needs two Pokémon that can fight.')
    );
  });
}

function writeSide(b: Gen3Machine, side: number, setup: SideSetup, where: string): void {
  const s = b.s;
  const party = setup.party ?? b.rules.dex.trainers.rows[s[Field.Trainer]].party;
  party.forEach((set, slot) => writePokemon(b, side * PARTY_SIZE + slot, set, `${where}.party[${slot}]`));
  leadSlots(b, side, party.length, setup.active ?? [], where).forEach((slot, i) => {
    const p = side + 2 * i;
    s[Active.Slot + p] = slot;
    s[Active.Freshness + p] = 1;
    loadMember(b, p);
    if (s[Active.Hp + p] !== 0) return;
    s[Field.Absent] |= 1 << p;
    stripPowers(b, p);
  });
  placeSideEffects(b, side, setup.effects, `${where}.effects`);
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

export function setUp(b: Gen3Machine, setup: BattleSetup, kind: BattleKind): void {
  writeField(b, setup, kind);
  setup.sides.forEach((side, index) => writeSide(b, index, side, `sides[${index}]`));
  setup.sides.forEach(({ active = [] }, side) => {
    active.forEach((entry, i) => place(b, side + 2 * i, entry, `sides[${side}].active[${i}]`));
  });
  if (kind !== 'link') b.rules.solo.setUp(b, setup);
}
