// Checks one Pokémon of a setup and writes it into the party.
import { setupCheck as check } from '../../core/check.js';
import type { PokemonSet } from '../../core/setup.js';
import { hideAnyCount } from '../../core/unseen.js';
import { GenderRatio, GENDERS, STAT_IDS, TOP_LEVEL } from '../data/formulas.js';
import { EXPERIENCE } from '../data/tables.generated.js';
import type { EmeraldSpeciesData } from '../data/types.js';
import { MemberFlag, Status } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Gender, Party, Stride } from '../state/offsets.js';
import { computedStat, maxPpOf } from '../state/party.js';
import { LONGEST_SLEEP } from '../state/ranges.js';
import { STATUS_IDS, STATUSES } from '../state/status.js';

const MOST_TYPED_STAT = 999;

function readGender({ genderRatio }: EmeraldSpeciesData, given: unknown, where: string): Gender {
  let possible = [Gender.Male, Gender.Female];
  if (genderRatio === GenderRatio.Genderless) possible = [Gender.None];
  else if (genderRatio === GenderRatio.AllMale) possible = [Gender.Male];
  else if (genderRatio === GenderRatio.AllFemale) possible = [Gender.Female];
  if (given === undefined) return possible[0];
  return GENDERS.indexOf(
    check.word(
      given,
      where,
      possible.map((gender) => GENDERS[gender]),
    ),
  );
}

function readExp({ growthRate }: EmeraldSpeciesData, level: number, given: unknown, where: string): number {
  const table = EXPERIENCE[growthRate];
  return check.integer(
    given ?? table[level],
    where,
    table[level],
    level === TOP_LEVEL ? table[level] : table[level + 1] - 1,
  );
}

function readStatus(b: Gen3Machine, member: number, set: PokemonSet, where: string): number {
  const id = set.status === undefined ? undefined : check.word(set.status, `${where}.status`, STATUS_IDS);
  if (id !== 'slp' && set.sleepTurns)
    check.fail(`${where}.sleepTurns`, 'It is not asleep. Give it the status "slp", or leave the counter out.');
  if (id === undefined) return 0;
  if (b.s[Party.Hp + member] === 0)
    check.fail(`${where}.status`, 'A fainted Pokémon has no status. Give it some HP, or no status.');
  if (id !== 'slp') return STATUSES[id];
  if (set.sleepTurns === undefined) return hideAnyCount(b, Party.SleepOdds + member, LONGEST_SLEEP);
  return check.integer(set.sleepTurns, `${where}.sleepTurns`, 1, Status.Sleep);
}

function writeMoves(b: Gen3Machine, member: number, set: PokemonSet, where: string): void {
  set.moves.forEach((name, slot) => {
    b.s[Party.Moves + slot * Stride.Party + member] = b.rules.dex.moves.numberOf(name, `${where}.moves[${slot}]`);
    b.s[Party.PpUps + member] |= (set.ppUps?.[slot] ?? 0) << (2 * slot);
    const full = maxPpOf(b, member, slot);
    b.s[Party.Pp + slot * Stride.Party + member] = check.integer(
      set.pp?.[slot] ?? full,
      `${where}.pp[${slot}]`,
      0,
      full,
    );
  });
}

function writeStats(b: Gen3Machine, member: number, set: PokemonSet, where: string): void {
  const s = b.s;
  check
    .integers(set.ivs, `${where}.ivs`, STAT_IDS, 0, 31, 31)
    .forEach((iv, stat) => (s[Party.Ivs + member] |= iv << (5 * stat)));
  check
    .integers(set.evs, `${where}.evs`, STAT_IDS, 0, 255, 0)
    .forEach((ev, stat) => (s[Party.Evs + stat * Stride.Party + member] = ev));
  check.integers(set.stats, `${where}.stats`, STAT_IDS, 1, MOST_TYPED_STAT, 0).forEach((typed, stat) => {
    s[Party.Stats + stat * Stride.Party + member] = typed || computedStat(b, member, stat);
    if (typed !== 0) s[Party.Flags + member] |= MemberFlag.TypedStats;
  });
}

/** Any ability is accepted, as any move is. */
export function writePokemon(b: Gen3Machine, member: number, set: PokemonSet, where: string): void {
  const s = b.s;
  const { dex } = b.rules;
  const number = (s[Party.Species + member] = dex.species.numberOf(set.species, `${where}.species`));
  const species = dex.species.rows[number];
  const level = (s[Party.Level + member] = set.level ?? TOP_LEVEL);
  s[Party.Ability + member] =
    set.ability === undefined
      ? b.rules.species[number].ability1
      : dex.abilities.numberOf(set.ability, `${where}.ability`);
  if (set.item !== undefined) s[Party.Item + member] = dex.items.numberOf(set.item, `${where}.item`);
  if (set.nature !== undefined) s[Party.Nature + member] = dex.natures.numberOf(set.nature, `${where}.nature`) - 1;
  s[Party.Gender + member] = readGender(species, set.gender, `${where}.gender`);
  s[Party.Friendship + member] = check.integer(set.friendship ?? 255, `${where}.friendship`, 0, 255);
  s[Party.Exp + member] = readExp(species, level, set.exp, `${where}.exp`);
  if (set.traded) s[Party.Flags + member] |= MemberFlag.Traded;
  if (set.disobedient) s[Party.Flags + member] |= MemberFlag.Disobedient;
  writeMoves(b, member, set, where);
  writeStats(b, member, set, where);
  const maxHp = s[Party.Stats + member];
  s[Party.Hp + member] = check.integer(set.hp ?? maxHp, `${where}.hp`, 0, maxHp);
  s[Party.Status + member] = readStatus(b, member, set, where);
}
