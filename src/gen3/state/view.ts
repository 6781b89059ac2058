// The state as people read it.
import type { PokemonSet } from '../../core/setup.js';
import type { ActiveView, FieldView, MoveView, PokemonView, SideView } from '../../core/view.js';
import { BATTLE_KINDS, MOVE_SLOTS, PARTY_SIZE, POSITIONS, type BoostId } from '../../core/vocabulary.js';
import { GENDERS, ivOf, maxPp, STAT_IDS, statsFrom } from '../data/formulas.js';
import type { EmeraldStats } from '../data/types.js';
import { isDoubles, isLink, memberAt, moveRowIn, ppIn } from './battler.js';
import { fieldEffects, pokemonEffects, sideEffects } from './effect-views.js';
import { MemberFlag, Status } from './flags.js';
import type { Gen3Machine } from './machine.js';
import { Active, Field, Party, Stat, Stride } from './offsets.js';
import { isShared, ownCount } from './owners.js';
import { computedStat, maxPpOf, ppUpsOf } from './party.js';
import { WEATHER_IDS } from './ranges.js';
import { STAGE_IDS } from './stages.js';
import { statusId } from './status.js';
import { statusWords } from './status-words.js';

function sixAt(s: Int32Array, at: number): EmeraldStats {
  return {
    hp: s[at],
    atk: s[at + Stat.Attack * Stride.Party],
    def: s[at + Stat.Defense * Stride.Party],
    spa: s[at + Stat.SpAttack * Stride.Party],
    spd: s[at + Stat.SpDefense * Stride.Party],
    spe: s[at + Stat.Speed * Stride.Party],
  };
}

function membersOf(b: Gen3Machine, side: number): number[] {
  const members: number[] = [];
  for (let member = side * PARTY_SIZE; members.length < PARTY_SIZE && b.s[Party.Species + member] !== 0; member++)
    members.push(member);
  return members;
}

function memberMoves(b: Gen3Machine, member: number): MoveView[] {
  const moves: MoveView[] = [];
  for (let slot = 0; slot < MOVE_SLOTS; slot++) {
    const { id } = b.rules.moves[b.s[Party.Moves + slot * Stride.Party + member]];
    if (id !== '')
      moves.push({ id, pp: b.s[Party.Pp + slot * Stride.Party + member], maxPp: maxPpOf(b, member, slot) });
  }
  return moves;
}

function memberView(b: Gen3Machine, member: number): PokemonView {
  const s = b.s;
  const { dex } = b.rules;
  return {
    slot: (member % PARTY_SIZE) + 1,
    species: dex.species.ids[s[Party.Species + member]],
    level: s[Party.Level + member],
    hp: s[Party.Hp + member],
    maxHp: s[Party.Stats + member],
    status: statusId(s[Party.Status + member]),
    sleepTurns: s[Party.Status + member] & Status.Sleep,
    moves: memberMoves(b, member),
    stats: sixAt(s, Party.Stats + member),
    exp: s[Party.Exp + member],
    evs: sixAt(s, Party.Evs + member),
    ability: dex.abilities.ids[s[Party.Ability + member]],
    item: dex.items.ids[s[Party.Item + member]] || null,
    gender: GENDERS[s[Party.Gender + member]],
  };
}

function activeMoves(b: Gen3Machine, p: number): MoveView[] {
  const moves: MoveView[] = [];
  for (let slot = 0; slot < MOVE_SLOTS; slot++) {
    const { id, pp } = moveRowIn(b, p, slot);
    if (id !== '') moves.push({ id, pp: ppIn(b, p, slot), maxPp: maxPp(pp, ppUpsOf(b, memberAt(b, p), slot)) });
  }
  return moves;
}

function activeView(b: Gen3Machine, p: number): ActiveView {
  const s = b.s;
  const { dex } = b.rules;
  const boosts: { [stat in BoostId]?: number } = {};
  for (let i = 0; i < STAGE_IDS.length; i++)
    if (s[Active.Stages + i * Stride.Active + p] !== 0) boosts[STAGE_IDS[i]] = s[Active.Stages + i * Stride.Active + p];
  const first = dex.types.ids[s[Active.Type1 + p] + 1];
  const second = dex.types.ids[s[Active.Type2 + p] + 1];
  return {
    position: POSITIONS[p],
    slot: s[Active.Slot + p] + 1,
    species: dex.species.ids[s[Active.Species + p]],
    types: first === second ? [first] : [first, second],
    status: statusId(s[Active.Status + p]),
    moves: activeMoves(b, p),
    stats: {
      atk: s[Active.Attack + p],
      def: s[Active.Defense + p],
      spa: s[Active.SpAttack + p],
      spd: s[Active.SpDefense + p],
      spe: s[Active.Speed + p],
    },
    boosts,
    effects: pokemonEffects(b, p),
    ability: dex.abilities.ids[s[Active.Ability + p] || s[Party.Ability + memberAt(b, p)]],
    item: dex.items.ids[s[Active.Item + p]] || null,
    statusWords: statusWords(b, p),
  };
}

function trainerId({ s, rules }: Gen3Machine): string | null {
  const { ids } = rules.dex.trainers;
  const first = ids[s[Field.Trainer]] || null;
  return s[Field.SecondTrainer] === 0 ? first : `${first}+${ids[s[Field.SecondTrainer]]}`;
}

function sideView(b: Gen3Machine, side: number, bag: SideView['bag'], isBrief: boolean): SideView {
  const { dex } = b.rules;
  return {
    party: isBrief ? [] : membersOf(b, side).map((member) => memberView(b, member)),
    active: isDoubles(b) ? [activeView(b, side), activeView(b, side + 2)] : [activeView(b, side)],
    effects: sideEffects(b, side),
    trainer: side === 1 ? trainerId(b) : null,
    ...(isShared(b, side) && { partnerSlot: ownCount(b, side) + 1 }),
    badges: dex.badges.filter((_, bit) => side === 0 && b.s[Field.Badges] & (1 << bit)),
    bag,
  };
}

export function view(b: Gen3Machine, isBrief = false): FieldView {
  const s = b.s;
  const { bags, money } = isBrief || isLink(b) ? { bags: [{}, {}], money: 0 } : b.rules.solo.view(b);
  return {
    kind: BATTLE_KINDS[s[Field.Kind]],
    doubles: isDoubles(b),
    sides: [sideView(b, 0, bags[0], isBrief), sideView(b, 1, bags[1], isBrief)],
    weather: WEATHER_IDS[s[Field.Weather]],
    weatherTurns: s[Field.WeatherTurns] || null,
    effects: fieldEffects(b),
    money,
  };
}

/** A party member as a setup would give it. */
function memberSet(b: Gen3Machine, member: number): PokemonSet {
  const s = b.s;
  const { species, level, hp, status, sleepTurns, moves, stats, exp, evs, ability, item, gender } = memberView(
    b,
    member,
  );
  const flags = s[Party.Flags + member];
  return {
    species,
    level,
    moves: moves.map(({ id }) => id),
    ppUps: moves.map((_, slot) => ppUpsOf(b, member, slot)),
    pp: moves.map(({ pp }) => pp),
    hp,
    exp,
    ivs: statsFrom(STAT_IDS.map((_, stat) => ivOf(s[Party.Ivs + member], stat))),
    evs,
    nature: b.rules.dex.natures.ids[s[Party.Nature + member] + 1],
    gender,
    friendship: s[Party.Friendship + member],
    ...(ability && { ability }),
    ...(item && { item }),
    ...(status && { status }),
    ...(status === 'slp' && { sleepTurns }),
    ...(flags & MemberFlag.Traded && { traded: true }),
    ...(flags & MemberFlag.Disobedient && { disobedient: true }),
    // EVs count only from the next level, so stats that lag behind them have to be carried along.
    ...(STAT_IDS.some((id, stat) => stats[id] !== computedStat(b, member, stat)) && { stats }),
  };
}

export function partyOf(b: Gen3Machine, side: number): PokemonSet[] {
  return membersOf(b, side).map((member) => memberSet(b, member));
}
