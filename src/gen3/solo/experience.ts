// `Cmd_getexp`: experience, EVs and new levels for those who helped to beat a foe.
import { PARTY_SIZE } from '../../core/vocabulary.js';
import { STAT_IDS, statsFrom, TOP_LEVEL } from '../data/formulas.js';
import { EXPERIENCE, FRIENDSHIP_CHANGES } from '../data/tables.generated.js';
import type { EmeraldSpeciesData } from '../data/types.js';
import { scale } from '../state/battler.js';
import { MemberFlag } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Faint, Field, Kind, Party, Stat, Stride } from '../state/offsets.js';
import { recalculateStats } from '../state/party.js';
import { Reward } from '../state/solo-offsets.js';
import { endExperience } from '../turn/experience.js';
import { changeFriendship, holdEffectOf } from './friendship.js';
import { beginLessons, continueLessons } from './learning.js';
import { positionOf, speciesOf, whoIs } from './members.js';
import { facedBy } from './participants.js';

const MOST_EVS = 510;
const MOST_EVS_IN_A_STAT = 255;

/** A Pokémon that fainted while transformed yields as the species that it copied. */
function beatenSpecies(b: Gen3Machine): EmeraldSpeciesData {
  return b.rules.dex.species.rows[b.s[Active.Species + b.s[Faint.Position]]];
}

/** Before any bonus, or 0 for one that has earned none. Those at level 100 still count in the split. */
function shareOf(b: Gen3Machine, slot: number): number {
  const foe = b.s[Faint.Position];
  const faced = facedBy(b, foe);
  const isSharer = holdEffectOf(b, slot) === 'expshare';
  if ((faced & (1 << slot)) === 0 && !isSharer) return 0;
  let fighters = 0;
  let sharers = 0;
  for (let other = 0; other < PARTY_SIZE; other++) {
    if (b.s[Party.Hp + other] === 0) continue;
    if (faced & (1 << other)) fighters++;
    if (holdEffectOf(b, other) === 'expshare') sharers++;
  }
  const pool = scale(beatenSpecies(b).baseExp, b.s[Active.Level + foe], 7) >> (sharers === 0 ? 0 : 1);
  const forFighting = faced & (1 << slot) ? scale(pool, 1, fighters) || 1 : 0;
  return forFighting + (isSharer ? scale(pool, 1, sharers) || 1 : 0);
}

function withBonuses(b: Gen3Machine, slot: number, share: number): number {
  let exp = share;
  if (holdEffectOf(b, slot) === 'luckyegg') exp = scale(exp, 150, 100);
  if (b.s[Field.Kind] === Kind.Trainer) exp = scale(exp, 150, 100);
  return b.s[Party.Flags + slot] & MemberFlag.Traded ? scale(exp, 150, 100) : exp;
}

/** `MonGainEVs`. Stats gain in the cartridge's order, until the total reaches its limit. */
function gainEvs(b: Gen3Machine, slot: number): void {
  const s = b.s;
  const { evYield } = b.rules.species[s[Active.Species + s[Faint.Position]]];
  const multiplier = holdEffectOf(b, slot) === 'machobrace' ? 2 : 1;
  let room = MOST_EVS;
  for (let stat = 0; stat < STAT_IDS.length; stat++) room -= s[Party.Evs + stat * Stride.Party + slot];
  for (let stat = 0; stat < STAT_IDS.length && room > 0; stat++) {
    const at = Party.Evs + stat * Stride.Party + slot;
    const gain = Math.min(evYield[stat] * multiplier, room, MOST_EVS_IN_A_STAT - s[at]);
    s[at] += gain;
    room -= gain;
  }
}

function beginReward(b: Gen3Machine, slot: number): void {
  const share = b.s[Party.Hp + slot] === 0 || b.s[Party.Level + slot] === TOP_LEVEL ? 0 : shareOf(b, slot);
  if (share === 0) return;
  const gained = withBonuses(b, slot, share);
  b.s[Reward.Left] = gained;
  b.events?.push({ type: 'exp', ...whoIs(b, slot), gained });
  gainEvs(b, slot);
}

/** The new stats replace even those copied by Transform. p1b's Sp. Def is overlooked until it next enters. */
function updateWorkingCopy(b: Gen3Machine, p: number, slot: number): void {
  const s = b.s;
  s[Active.Level + p] = s[Party.Level + slot];
  s[Active.Hp + p] = s[Party.Hp + slot];
  const last = p === 0 ? Stat.SpDefense : Stat.SpAttack;
  for (let stat = Stat.Hp; stat <= last; stat++)
    s[Active.MaxHp + stat * Stride.Active + p] = s[Party.Stats + stat * Stride.Party + slot];
}

function gainLevel(b: Gen3Machine, slot: number): void {
  const s = b.s;
  const missingHp = s[Party.Stats + slot] - s[Party.Hp + slot];
  const level = ++s[Party.Level + slot];
  recalculateStats(b, slot);
  // Typed-in stats can be higher than the ones that replace them.
  const hp = (s[Party.Hp + slot] = Math.max(1, s[Party.Stats + slot] - missingHp));
  changeFriendship(b, slot, FRIENDSHIP_CHANGES.levelUp);
  const p = positionOf(b, slot);
  if (p >= 0) updateWorkingCopy(b, p, slot);
  b.events?.push({
    type: 'levelup',
    ...whoIs(b, slot),
    level,
    hp,
    stats: statsFrom(STAT_IDS.map((_, stat) => s[Party.Stats + stat * Stride.Party + slot])),
  });
  beginLessons(b);
}

/** Adds what is left, or as much as reaches the next level. */
function addExperience(b: Gen3Machine, slot: number): void {
  const s = b.s;
  const level = s[Party.Level + slot];
  const needed = EXPERIENCE[speciesOf(b, slot).growthRate][level + 1] - s[Party.Exp + slot];
  const added = Math.min(s[Reward.Left], needed);
  s[Party.Exp + slot] += added;
  s[Reward.Left] -= added;
  if (added === needed) gainLevel(b, slot);
}

/** `Phase.Experience`, which is taken up again after a move has been offered. */
export function giveExperience(b: Gen3Machine): void {
  const s = b.s;
  for (;;) {
    const slot = s[Reward.Slot] - 1;
    if (s[Reward.Lesson] !== 0 && !continueLessons(b, slot)) return;
    if (s[Reward.Left] !== 0 && s[Party.Level + slot] < TOP_LEVEL) addExperience(b, slot);
    else {
      s[Reward.Left] = 0;
      s[Reward.Slot] = (slot + 2) % (PARTY_SIZE + 1);
      if (s[Reward.Slot] === 0) return endExperience(b);
      beginReward(b, slot + 1);
    }
  }
}
