// Describes each option at a stop as rows of a table of weights. A row stands for one cell of a tiling, such as "this
// move, in this matchup, in this band of HP". The rows of a position are shared by all its options, and those of a
// matchup by staying in it and switching into it, so that what is learnt of one carries over to the others.
import { Action, actionOf, detailOf, itemChoice, itemOf, slotOf, type Choice } from '../../core/choice.js';
import { stageAt } from '../../core/gauges.js';
import { Head, type Machine } from '../../core/machine.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { BAR_PIXELS } from '../knowledge/index.js';
import { MOST_OPTIONS } from './menu.js';
import { Sight, type Fighter } from './sight.js';

/** A move's rows lie up to this far past its tilings' cells, by its slot and target. */
const WIDEST_CELL = 3 * MOVE_SLOTS;
const ROW_BITS = 18;
export const ROWS = 2 ** ROW_BITS + WIDEST_CELL;
/** The most rows that one option can have. */
export const MOST_ROWS = 160;
const OWN_ROWS = 16;
const MATCHUP_ROWS = 5;
const STAGES = 7;
/** So many balls are as good as any more. */
export const PLENTY_OF_BALLS = 40;
/** The first guess, as a logit: less for each Pokémon's worth of HP that the player has lost, or the foe has left. */
const GUESS = { base: 2.3, hurt: 0.5, foe: 1.5 };
/** By how far a stage has moved: the first step counts most. */
const STAGE_AMOUNTS = Float64Array.from({ length: 9 }, (_, steps) => 0.7 * Math.sqrt(steps));

const enum Tiling {
  FoeBar,
  FoeStatus,
  FoeStages,
  FoeEffects,
  FoeDamage,
  FoeSpent,
  Progress,
  Field,
  MemberBand,
  MemberDamage,
  MemberStatus,
  AllyBand,
  AllyAim,
  AllyMatchup,
  AllyEffects,
  Matchup,
  MatchupHp,
  MatchupBands,
  MatchupFoeStages,
  MatchupFoeState,
  MatchupFoeStage,
  MatchupStage,
  MatchupStages,
  MatchupEffects,
  Stages,
  /** The tilings of one option are numbered on from these. */
  Move,
  Switch = Move + OWN_ROWS,
  Other = Switch + OWN_ROWS,
  Balls = Other + OWN_ROWS,
}

function mix(key: number, value: number): number {
  const mixed = Math.imul(key ^ value, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

function cell(tiling: number, key: number, value: number): number {
  const hash = Math.imul(key + Math.imul(tiling, 0x632be5ab), 0x85ebca6b) + Math.imul(value, 0x9e3779b1);
  return hash >>> (32 - ROW_BITS);
}

/** Which of `bands` equal bands a share of HP is in. */
function band(health: number, bands: number): number {
  return (health * (bands - 0.01)) | 0;
}

function conditionOf({ status, effects, details }: Fighter): number {
  return mix(mix(status + 1, effects) + 1, details);
}

/** A bit for each move slot that has no PP. */
function spentMoves({ pp }: Fighter): number {
  let spent = 0;
  for (let move = 0; move < MOVE_SLOTS; move++) if (((pp >> (8 * move)) & 255) === 0) spent |= 1 << move;
  return spent;
}

export class Features {
  readonly sight = new Sight();
  readonly rows = new Int32Array(MOST_ROWS + MOST_OPTIONS * OWN_ROWS);
  /** How much each shared row counts. An option's own rows count once. */
  readonly amounts = new Float64Array(MOST_ROWS);
  /** The rows before `common` belong to every option, and those before `staying` to all but a switch. */
  common = 0;
  staying = 0;
  /** By option: the range of its own rows, what to add to each, and whether the Pokémon stays in. */
  readonly from = new Int32Array(MOST_OPTIONS);
  readonly to = new Int32Array(MOST_OPTIONS);
  readonly offset = new Int32Array(MOST_OPTIONS);
  readonly stays = new Uint8Array(MOST_OPTIONS);
  /** A first guess at the position's value, as a logit, from both sides' HP. */
  guess = 0.5;

  private size = 0;
  // The foes who are out, as one opponent: who, their bars in three widths of band, their stages, and all else.
  private foes = 0;
  private bar = 0;
  private fineBar = 0;
  private coarseBar = 0;
  private foeStages = 0;
  private foeState = 0;
  /** The partner, with what it has chosen; 0 in a single battle. */
  private ally = 0;
  private stop = 0;

  constructor(private readonly isCatching: boolean) {}

  /** `partner` is what the position's partner has just chosen. */
  describe(
    b: Machine,
    members: readonly number[],
    position: number,
    partner: Choice,
    options: Int32Array,
    count: number,
  ): void {
    const { sight } = this;
    sight.read(b, members);
    const me = sight.fighters[position];
    this.guess = GUESS.base - GUESS.hurt * sight.hurt - GUESS.foe * sight.foeHealth;
    this.stop = 2 * b.live[Head.Stop] + (partner === Action.None ? 0 : 1);
    this.size = 0;
    this.addFoes(b);
    this.addParty(members.length);
    if (this.isCatching) this.share(cell(Tiling.Balls, 0, Math.min(b.engine.gauges.balls(b), PLENTY_OF_BALLS)), 1);
    this.ally = 0;
    if (sight.isDoubles) this.addAlly(members, position, partner);
    this.common = this.size;
    if (me.who >= 0) this.addFighter(me);
    this.staying = this.size;
    if (me.who >= 0) this.addMoves(b, me, position);
    const moves = this.size;

    for (let option = 0; option < count; option++) {
      const choice = options[option];
      const action = actionOf(choice);
      this.stays[option] = action === Action.Switch ? 0 : 1;
      if (action === Action.Move) {
        const target = detailOf(choice);
        this.from[option] = this.staying;
        this.to[option] = moves;
        this.offset[option] = slotOf(choice) + MOVE_SLOTS * (target === 3 ? 1 : target & 1 ? 0 : 2);
        continue;
      }
      this.from[option] = this.size;
      if (action === Action.Switch) this.addSwitch(me, members[slotOf(choice)]);
      else this.addOther(me, choice, members);
      this.to[option] = this.size;
      this.offset[option] = 0;
    }
  }

  /** The row that stands for an option in this matchup, whatever else holds. */
  keyRow(option: number): number {
    return this.rows[this.from[option] + (this.stays[option] ? 0 : MATCHUP_ROWS)] + this.offset[option];
  }

  private share(row: number, amount: number): void {
    this.amounts[this.size] = amount;
    this.rows[this.size++] = row;
  }

  /** A row for each stage that has moved, which counts for more the further it has. */
  private shareStages(tiling: Tiling, key: number, stages: number): void {
    if (stages === 0) return;
    for (let place = 0; place < STAGES; place++) {
      const stage = stageAt(stages, place);
      if (stage !== 0)
        this.share(cell(tiling, key, stage < 0 ? STAGES + place : place), STAGE_AMOUNTS[Math.abs(stage)]);
    }
  }

  private addFoes(b: Machine): void {
    const { bars, fighters, foesStanding, standing, isDoubles } = this.sight;
    const items = b.engine.gauges.trainerItems(b);
    const field = b.engine.gauges.field(b);
    this.foes = this.bar = this.fineBar = this.coarseBar = this.foeStages = 0;
    this.foeState = field;
    for (let position = 1; position < (isDoubles ? 4 : 2); position += 2) {
      const foe = fighters[position];
      const { who, stages } = foe;
      const bar = who < 0 ? 0 : bars[who];
      const spent = spentMoves(foe);
      this.foes = 8 * this.foes + who + 1;
      this.bar = 64 * this.bar + bar;
      this.fineBar = 16 * this.fineBar + (isDoubles ? bar >> 3 : bar >> 2);
      this.coarseBar = 8 * this.coarseBar + (isDoubles ? bar >> 4 : (bar + 3) >> 3);
      this.foeStages = mix(this.foeStages, stages);
      this.foeState = mix(this.foeState + spent, conditionOf(foe));
      if (who < 0) continue;
      this.share(cell(Tiling.FoeBar, who + 8 * foesStanding, (bar >> 2) + 16 * items), 1);
      this.share(cell(Tiling.FoeStatus, who, foe.status + 8 * (bar >> 4)), 1);
      this.share(cell(Tiling.FoeEffects, who, mix(foe.effects + 1, foe.details)), 1);
      this.share(cell(Tiling.FoeSpent, who, spent), 1);
      this.share(cell(Tiling.FoeDamage, who, foesStanding), 1 - bar / BAR_PIXELS);
      this.shareStages(Tiling.FoeStages, who, stages);
    }
    this.share(cell(Tiling.Progress, 64 * foesStanding + standing, this.foes + 64 * this.stop), 1);
    this.share(cell(Tiling.Field, this.foes, field), 1);
  }

  private addParty(size: number): void {
    const { health, status, foesStanding } = this.sight;
    for (let member = 0; member < size; member++) {
      const left = health[member];
      const key = member + 8 * foesStanding;
      if (status[member] !== 0) this.share(cell(Tiling.MemberStatus, key, status[member]), 1);
      if (left === 1) continue;
      this.share(cell(Tiling.MemberBand, key, left === 0 ? -1 : band(left, 6)), 1);
      this.share(cell(Tiling.MemberDamage, member, this.foes), 1 - left);
    }
  }

  private addAlly(members: readonly number[], position: number, partner: Choice): void {
    const { health, fighters, foesStanding } = this.sight;
    const fighter = fighters[position ^ 2];
    const isLeaving = actionOf(partner) === Action.Switch;
    const who = isLeaving ? members[slotOf(partner)] : fighter.who;
    const hp = who < 0 ? 0 : band(health[who], 8);
    const matchup = who + 8 * this.foes;
    this.ally = mix(who + 8 * position + 1, isLeaving ? Action.Switch : partner);
    this.share(cell(Tiling.AllyBand, this.ally + this.foes, hp), 1);
    this.share(cell(Tiling.AllyAim, this.ally + this.foes, this.fineBar), 1);
    this.share(cell(Tiling.AllyMatchup, matchup, hp), 1);
    if (isLeaving) return;
    this.share(cell(Tiling.AllyEffects, matchup, conditionOf(fighter)), 1);
    this.shareStages(Tiling.Stages, who + 8 * foesStanding, fighter.stages);
  }

  /** The rows of a member being out against these foes, whether it is there already or comes in. */
  private addMatchup(member: number): void {
    const { rows, sight } = this;
    const matchup = member + 8 * this.foes;
    const left = sight.health[member];
    let { size } = this;
    rows[size++] = cell(Tiling.Matchup, matchup, sight.foesStanding);
    rows[size++] = cell(Tiling.MatchupHp, matchup, band(left, 16));
    rows[size++] = cell(Tiling.MatchupBands, matchup, band(left, 6) + 8 * this.coarseBar);
    rows[size++] = cell(Tiling.MatchupFoeStages, matchup, this.foeStages + band(left, 3));
    rows[size++] = cell(Tiling.MatchupFoeState, matchup, this.foeState + sight.status[member]);
    this.size = size;
  }

  private addFighter({ who, stages, effects, details }: Fighter): void {
    const { sight } = this;
    const matchup = who + 8 * this.foes;
    const first = this.size;
    this.addMatchup(who);
    for (let row = first; row < this.size; row++) this.amounts[row] = 1;
    if (!sight.isDoubles) this.shareStages(Tiling.MatchupFoeStage, matchup, sight.fighters[1].stages);
    if (effects !== 0 || details !== 0) this.share(cell(Tiling.MatchupEffects, matchup, mix(effects + 1, details)), 1);
    if (stages === 0) return;
    this.shareStages(Tiling.Stages, who + 8 * sight.foesStanding, stages);
    this.shareStages(Tiling.MatchupStage, matchup, stages);
    this.share(cell(Tiling.MatchupStages, matchup, mix(stages, 1)), 1);
  }

  private addMoves(b: Machine, me: Fighter, position: number): void {
    const { rows, sight, foeStages, foeState, fineBar, ally } = this;
    const turn = me.who + 8 * this.foes + 1024 * this.stop;
    const left = sight.health[me.who];
    const stages = mix(me.stages, 1);
    const condition = conditionOf(me);
    const everything = mix(mix(turn + stages, condition) + foeStages, foeState) + ally;
    const hp = b.engine.hp(b, 0, b.engine.activeSlot(b, position));
    let { size } = this;
    let tiling = Tiling.Move;
    rows[size++] = cell(tiling++, turn, 0);
    rows[size++] = cell(tiling++, turn, band(left, 16));
    rows[size++] = cell(tiling++, turn, fineBar);
    rows[size++] = cell(tiling++, turn, band(left, 6) + 8 * this.coarseBar);
    rows[size++] = cell(tiling++, turn, stages);
    rows[size++] = cell(tiling++, turn, foeStages);
    rows[size++] = cell(tiling++, turn, foeState);
    rows[size++] = cell(tiling++, turn, condition);
    rows[size++] = cell(tiling++, turn, sight.foesStanding + 64 * b.engine.gauges.trainerItems(b));
    rows[size++] = cell(tiling++, turn + stages, foeStages + fineBar);
    rows[size++] = cell(tiling++, everything, 4096 * hp + this.bar);
    rows[size++] = cell(tiling++, me.who + 8 * this.stop, stages);
    if (sight.isDoubles) {
      rows[size++] = cell(tiling++, turn, ally);
      rows[size++] = cell(tiling, turn + ally, fineBar);
    }
    this.size = size;
  }

  private addSwitch({ who }: Fighter, member: number): void {
    this.addMatchup(member);
    const { rows, sight } = this;
    const entry = member + 8 * this.foes + 1024 * this.stop;
    const left = who < 0 ? 0 : band(sight.health[who], 6);
    let { size } = this;
    rows[size++] = cell(Tiling.Switch, entry, who);
    rows[size++] = cell(Tiling.Switch + 1, entry, band(sight.health[member], 10));
    rows[size++] = cell(Tiling.Switch + 2, entry, who + 8 * left + 64 * this.coarseBar);
    if (sight.isDoubles) rows[size++] = cell(Tiling.Switch + 3, entry, this.ally);
    this.size = size;
  }

  /** An item, or the answer to a prompt. */
  private addOther(me: Fighter, choice: Choice, members: readonly number[]): void {
    const { rows, sight } = this;
    const isAimed = actionOf(choice) === Action.Item && slotOf(choice) >= 0;
    const member = isAimed ? members[slotOf(choice)] : Math.max(me.who, 0);
    const use = mix(isAimed ? itemChoice(itemOf(choice), member, detailOf(choice)) : choice, this.stop << 24);
    const matchup = me.who + 8 * this.foes;
    const hp = band(sight.health[member], 8);
    let { size } = this;
    rows[size++] = cell(Tiling.Other, use, 0);
    rows[size++] = cell(Tiling.Other + 1, use, hp + 8 * sight.status[member]);
    rows[size++] = cell(Tiling.Other + 2, use, matchup);
    rows[size++] = cell(Tiling.Other + 3, use + matchup, hp + 8 * this.coarseBar);
    rows[size++] = cell(Tiling.Other + 4, use + matchup, mix(me.stages, this.foeState) + conditionOf(me));
    this.size = size;
  }
}
