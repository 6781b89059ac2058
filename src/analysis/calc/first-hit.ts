// Every way that a move's first hit can go, given that the attacker gets to use it.
import { reseed, type Oracle } from '../../core/chance.js';
import type { BattleEvent, Working } from '../../core/events.js';
import type { MoveInfo } from '../../core/dex.js';
import { copyOf, Head, resume, runPhase, Stop, type Machine } from '../../core/machine.js';
import { highestCount } from '../../core/unseen.js';
import { POSITIONS } from '../../core/vocabulary.js';
import { AnswerWalk } from '../answer-walk.js';
import { Fraction } from '../fraction.js';
import { hasUnseenWild } from '../knowledge/index.js';
import { Dice } from '../players/dice.js';
import { EXACT, type Precision } from '../weigh.js';
import { CALM, type Attack } from './attack.js';

/** What the game prints about a move that passes its accuracy test. */
export type Message = 'supereffective' | 'resisted' | 'noeffect' | 'miss';

export interface FirstHit {
  readonly chance: Fraction;
  readonly isAccurate: boolean;
  readonly isCritical: boolean;
  /** False if it came to nothing before a critical hit was tried for, as when Present heals. */
  readonly mayBeCritical: boolean;
  /** Before it is cut to the HP left; 0 if nothing landed. */
  readonly damage: number;
  readonly message: Message | null;
  readonly isOneOfSeveral: boolean;
  readonly workings: readonly Working[];
}

const MESSAGES: readonly string[] = ['supereffective', 'resisted', 'noeffect', 'miss'] satisfies Message[];
/** Future Sight lands in its third turn, after one more if its user must recharge. */
const MOST_TURNS = 4;
const FORECAST_AFTER = 100;
/** An ordinary move has up to 400 ways to land, which are always worth walking. Metronome has tens of thousands. */
const LEAST_TRIALS = 1000;
/** A wild Pokémon has one of two, which can bear on more than the damage. */
const ABILITIES = 2;

/** Whether a working is the last of a hit on this position. */
export function isLanding({ step, detail }: Working, position: number): boolean {
  return step === 'damage' && detail === POSITIONS[position];
}

/** Answers at random, for a move that can go too many ways. */
class Sampler implements Oracle {
  private readonly dice = new Dice().reset(0);

  constructor(readonly chance: Fraction) {}

  decide(_tag: string, yes: number, total: number): boolean {
    return this.dice.below(total) < yes;
  }

  choose(_tag: string, weights: readonly number[]): number {
    let left = this.dice.below(weights.reduce((sum, weight) => sum + weight));
    return weights.findIndex((weight) => (left -= weight) < 0);
  }
}

/**
 * One playing of the move. It follows the walk from the move's accuracy test or announcement, whichever is first, to its
 * landing, and is uneventful otherwise.
 */
class Trial implements Oracle {
  readonly events: BattleEvent[] = [];
  private readonly workings: Working[] = [];
  private readonly aims: boolean[] = [];
  private isCritical: boolean | null = null;

  constructor(
    private readonly attack: Attack,
    private readonly walk: Oracle & { readonly chance: Fraction },
    /** How many others a spread move hits first. Their luck would only multiply the trials. */
    private readonly bystanders: number,
  ) {}

  play(b: Machine, slot: number, move: MoveInfo): FirstHit {
    const { attack, events, workings } = this;
    b.live.set(attack.start.live);
    reseed(b, 0);
    [b.oracle, b.events, b.workings] = [this, events, workings];
    for (let turn = 0, isPaused = false; turn < MOST_TURNS && b.live[Head.Stop] === Stop.Turn; turn++) {
      resume(b, ...attack.turn(b, turn === 0 || isPaused ? { slot } : undefined));
      const heard = events.length;
      this.runTurn(b);
      isPaused = events.slice(heard).some((event) => isPause(event, attack.attacker));
      if (this.isSettled() || (move.power === 0 && !isPaused)) break;
    }
    const landing = this.landing();
    return {
      chance: this.walk.chance,
      isAccurate: landing >= 0 || this.isAccurate(move),
      isCritical: landing >= 0 && this.isCritical === true,
      mayBeCritical: landing >= 0 || this.isCritical !== null,
      damage: landing < 0 ? 0 : Math.min(workings[landing].value, this.mostDamage()),
      message: this.message(),
      isOneOfSeveral: events.some(({ type }) => type === 'hitcount'),
      workings: landing < 0 ? workings : workings.slice(this.previousLanding(landing) + 1, landing),
    };
  }

  /** How many hits landed on others before the defender's. */
  get earlierHits(): number {
    return this.landings(this.landing());
  }

  decide(tag: string, yes: number, total: number): boolean {
    // A move that picks its own target picks the defender.
    if (tag === 'target' && yes !== 0 && yes !== total) return this.attack.defender < 2;
    if (!this.isUnderWay(tag)) return CALM.decide(tag, yes, total);
    const answer = this.walk.decide(tag, yes, total);
    if (tag === 'hit') this.aims.push(answer);
    if (tag === 'crit') this.isCritical = answer;
    return answer;
  }

  choose(tag: string, weights: readonly number[]): number {
    return (this.isUnderWay(tag) ? this.walk : CALM).choose(tag, weights);
  }

  /** Hits after the first need no working. */
  private runTurn(b: Machine): void {
    while (b.live[Head.Stop] === Stop.None) {
      runPhase(b);
      if (b.workings !== null && this.landing() >= 0) b.workings = null;
    }
  }

  private isUnderWay(tag: string): boolean {
    const hasBegun = tag === 'hit' || this.events.some((event) => isMoveBy(event, this.attack.attacker));
    return hasBegun && tag !== 'speedTie' && this.landings() >= this.bystanders && !this.isSettled();
  }

  /** A status move tries each foe in turn. With no test, only a target that is out of reach is missed. */
  private isAccurate({ power, effect }: MoveInfo): boolean {
    const aim = this.aims.at(power === 0 && this.attack.defender < 2 ? 0 : -1);
    return aim ?? (this.message() !== 'miss' && effect !== 'ohko');
  }

  private landings(before = Infinity): number {
    return this.workings.filter(({ step }, index) => step === 'damage' && index < before).length;
  }

  private isSettled(): boolean {
    const message = this.message();
    const isBlocked = this.events.some(
      (event) => event.type === 'blocked' && event.position === POSITIONS[this.attack.defender],
    );
    return this.landing() >= 0 || isBlocked || message === 'miss' || message === 'noeffect';
  }

  private landing(): number {
    return this.workings.findIndex((working) => isLanding(working, this.attack.defender));
  }

  /** Red's one-hit knockouts deal some 60,000, which tells nobody anything. */
  private mostDamage(): number {
    const isOneHit = this.events.some((event) => event.type === 'activate' && event.effect === 'ohko');
    return isOneHit ? this.attack.defenderHp(this.attack.start) : Infinity;
  }

  private previousLanding(before: number): number {
    return this.workings.findLastIndex(({ step }, index) => step === 'damage' && index < before);
  }

  private message(): Message | null {
    const position = POSITIONS[this.attack.defender];
    for (const event of this.events) {
      if (MESSAGES.includes(event.type) && 'position' in event && event.position === position) {
        return event.type as Message;
      }
    }
    return null;
  }
}

/** Whether an event shows that the attacker's turn went on charging or recharging. */
export function isPause(event: BattleEvent, attacker: number): boolean {
  const isIdle = event.type === 'prepare' || (event.type === 'cant' && event.cause === 'effect:recharge');
  return isIdle && event.position === POSITIONS[attacker];
}

export function isMoveBy(event: BattleEvent, attacker: number): boolean {
  return event.type === 'move' && event.position === POSITIONS[attacker];
}

function calmTrial(attack: Attack, b: Machine, slot: number): Trial {
  const calm = new Trial(attack, new AnswerWalk(), Infinity);
  calm.play(b, slot, attack.moves()[slot]);
  return calm;
}

/** What happens when the attacker tries the move with uneventful luck. */
export function calmEvents(attack: Attack, slot: number): readonly BattleEvent[] {
  return calmTrial(attack, copyOf(attack.start), slot).events;
}

function walkHits(attack: Attack, slot: number, paths: number, samples: number): [FirstHit[], Precision] {
  const b = copyOf(attack.start);
  const move = attack.moves()[slot];
  const { earlierHits } = calmTrial(attack, b, slot);
  const walk = new AnswerWalk();
  const hits: FirstHit[] = [];
  walk.begin(Fraction.ONE);
  // The likeliest answers come first, so the share that has been covered tells early if there are far too many.
  for (let covered = 0; hits.length < paths && (hits.length < FORECAST_AFTER || hits.length < 4 * covered * paths);) {
    const hit = new Trial(attack, walk, earlierHits).play(b, slot, move);
    hits.push(hit);
    covered += hit.chance.toNumber();
    if (!walk.next()) return [hits, EXACT];
  }
  const sampler = new Sampler(Fraction.of(1, samples));
  const sampled = Array.from({ length: samples }, () => new Trial(attack, sampler, earlierHits).play(b, slot, move));
  return [sampled, { exact: false, samples }];
}

/**
 * The attack on or by each wild Pokémon that hits or is hit differently. Damage turns on one stat, so all the IVs or DVs
 * are given the same value: with every nature and ability, that reaches both ends of the range.
 */
function wildAttacks(attack: Attack, slot: number): [Attack, Fraction][] {
  const [b, spare] = [copyOf(attack.start), copyOf(attack.start)];
  const dealt = attack.from(b);
  const move = attack.moves()[slot];
  const walk = new AnswerWalk();
  const found = new Map<string, [Attack, Fraction]>();
  do {
    const values: number[] = [];
    const trait = (count: number): number => (values[count] ??= walk.choose('wild', new Array<number>(count).fill(1)));
    b.live.set(attack.start.live);
    b.engine.unseen.dealWild(b, { count: highestCount, trait });
    const { message, workings } = new Trial(dealt, new AnswerWalk(), Infinity).play(spare, slot, move);
    const key = `${message} ${workings.map(({ value }) => value)} ${values[ABILITIES]}`;
    const [first, chance] = found.get(key) ?? [attack.from(copyOf(b)), Fraction.ZERO];
    found.set(key, [first, chance.plus(walk.chance)]);
  } while (walk.next());
  return [...found.values()];
}

/** Every way, or if there are more than `paths`, a sample of them. */
export function firstHits(attack: Attack, slot: number, paths: number, samples: number): [FirstHit[], Precision] {
  if (!hasUnseenWild(attack.start)) return walkHits(attack, slot, Math.max(paths, LEAST_TRIALS), samples);
  const wilds = wildAttacks(attack, slot);
  const hits = wilds.flatMap(([each, chance]) => {
    const [own] = walkHits(each, slot, Math.max(paths / wilds.length, LEAST_TRIALS), Math.ceil(samples / wilds.length));
    return own.map((hit) => ({ ...hit, chance: hit.chance.times(chance) }));
  });
  return [hits, { exact: false, samples: hits.length }];
}
