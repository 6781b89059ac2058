// Checks one Pokémon of a setup and writes it into the party.
import { setupCheck as check } from '../../core/check.js';
import type { PokemonSet } from '../../core/setup.js';
import { hideAnyCount } from '../../core/unseen.js';
import { RED_STAT_NAMES } from '../data/types.js';
import { isLink, type Gen1Machine } from '../state/machine.js';
import { STATUS_MASKS, STATUS_NAMES } from '../state/names.js';
import { Party, Status } from '../state/offsets.js';
import { maxPp, PpByte, withPpByte } from '../state/pp.js';
import { formulaStat, hpDv, Limit } from '../state/stats.js';

const BEST_DV = 15;

export function readDvs(set: PokemonSet, where: string): number {
  const [hp, ...others] = check.integers(set.dvs, `${where}.dvs`, RED_STAT_NAMES, 0, BEST_DV, BEST_DV);
  const dvs = others.reduce((word, dv, stat) => word | (dv << (4 * stat)), 0);
  if (set.dvs?.hp !== undefined && hp !== hpDv(dvs)) {
    check.fail(`${where}.dvs.hp`, `The HP DV follows from the others, which make it ${hpDv(dvs)}.`);
  }
  return dvs;
}

function writeMoves(b: Gen1Machine, mon: number, set: PokemonSet, where: string): void {
  set.moves.forEach((name, slot) => {
    const move = b.rules.moves[b.rules.dex.moves.numberOf(name, `${where}.moves[${slot}]`)];
    const ups = set.ppUps?.[slot] ?? 0;
    // PP that has wrapped round can be over the move's maximum.
    const left = check.integer(set.pp?.[slot] ?? maxPp(move.pp, ups), `${where}.pp[${slot}]`, 0, PpByte.Left);
    b.s[mon + Party.Moves + slot] = move.number;
    b.s[mon + Party.Pp] = withPpByte(b.s[mon + Party.Pp], slot, (ups << PpByte.UpsShift) | left);
  });
}

function writeStats(b: Gen1Machine, mon: number, set: PokemonSet, where: string): void {
  const training = isLink(b) ? Limit.StatExp : 0;
  b.s[mon + Party.Dvs] = readDvs(set, where);
  b.s.set(
    check.integers(set.statExp, `${where}.statExp`, RED_STAT_NAMES, 0, Limit.StatExp, training),
    mon + Party.StatExp,
  );
  check.integers(set.stats, `${where}.stats`, RED_STAT_NAMES, 1, Limit.Stat, 0).forEach((typed, index) => {
    b.s[mon + Party.MaxHp + index] = typed || formulaStat(b, mon, index);
  });
}

function readExp(b: Gen1Machine, mon: number, set: PokemonSet, where: string): number {
  const { experience } = b.rules.species[b.s[mon + Party.Species]];
  const level = b.s[mon + Party.Level];
  const most = level === Limit.Level ? experience[level] : experience[level + 1] - 1;
  return check.integer(set.exp ?? experience[level], `${where}.exp`, experience[level], most);
}

function readStatus(b: Gen1Machine, mon: number, set: PokemonSet, where: string): number {
  if (set.status === 'tox') {
    check.fail(
      `${where}.status`,
      `In ${b.engine.game.name}, bad poison is "psn" with the effect "toxic" on the Pokémon that is out.`,
    );
  }
  const name = set.status === undefined ? undefined : check.word(set.status, `${where}.status`, STATUS_NAMES);
  if (name !== 'slp' && set.sleepTurns)
    check.fail(`${where}.sleepTurns`, 'It is not asleep. Give it the status "slp", or leave the counter out.');
  if (name === undefined) return Status.None;
  if (b.s[mon + Party.Hp] === 0)
    check.fail(`${where}.status`, 'A fainted Pokémon has no status. Give it some HP, or no status.');
  if (name !== 'slp') return STATUS_MASKS[name];
  if (set.sleepTurns === undefined) return hideAnyCount(b, mon + Party.SleepOdds, Status.Sleep);
  return check.integer(set.sleepTurns, `${where}.sleepTurns`, 1, Status.Sleep);
}

export function writePokemon(b: Gen1Machine, mon: number, set: PokemonSet, where: string): void {
  const s = b.s;
  s[mon + Party.Species] = b.rules.dex.species.numberOf(set.species, `${where}.species`);
  s[mon + Party.Level] = set.level ?? Limit.Level;
  s[mon + Party.Traded] = Number(set.traded ?? false);
  s[mon + Party.Exp] = readExp(b, mon, set, where);
  writeMoves(b, mon, set, where);
  writeStats(b, mon, set, where);
  s[mon + Party.Hp] = check.integer(set.hp ?? s[mon + Party.MaxHp], `${where}.hp`, 0, s[mon + Party.MaxHp]);
  s[mon + Party.Status] = readStatus(b, mon, set, where);
}
