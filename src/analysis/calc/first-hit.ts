// Every way that a move's first hit can go, given that the attacker gets to use it.
import { reseed, type Oracle } from '../../core/chance.js';
import type { BattleEvent, Working } from '../../core/events.js';
import { copyOf, Head, resume, runToStop, Stop, type Machine } from '../../core/machine.js';
import { POSITIONS } from '../../core/vocabulary.js';
import { AnswerWalk } from '../answer-walk.js';
import { Fraction } from '../fraction.js';
import { CALM, type Attack } from './attack.js';

/** What the game prints about a move that passes its accuracy test. */
export type Message = 'supereffective' | 'resisted' | 'noeffect' | 'miss';

export interface FirstHit {
  readonly chance: Fraction;
  readonly isAccurate: boolean;
  readonly isCritical: boolean;
  /** Before it is cut to the HP left; 0 if nothing landed. */
  readonly damage: number;
  readonly message: Message | null;
  readonly isOneOfSeveral: boolean;
  readonly workings: readonly Working[];
}

const MESSAGES: readonly string[] = ['supereffective', 'resisted', 'noeffect', 'miss'] satisfies Message[];
/** Future Sight lands in its third turn. */
const MOST_TURNS = 3;

/** Whether a working is the last of a hit on this position. */
export function isLanding({ step, detail }: Working, position: number): boolean {
  return step === 'damage' && detail === POSITIONS[position];
}

/** One playing of the move. It follows the walk from the move's announcement to its landing, and is uneventful otherwise. */
class Trial implements Oracle {
  private readonly events: BattleEvent[] = [];
  private readonly workings: Working[] = [];
  private isAccurate = true;
  private isCritical = false;

  constructor(
    private readonly attack: Attack,
    private readonly walk: AnswerWalk,
    /** How many others a spread move hits first. Their luck would only multiply the trials. */
    private readonly bystanders: number,
  ) {}

  play(b: Machine, slot: number, isStatusMove: boolean): FirstHit {
    const { attack, events, workings } = this;
    b.s.set(attack.start.s);
    reseed(b, 0);
    [b.oracle, b.events, b.workings] = [this, events, workings];
    for (let turn = 0; turn < (isStatusMove ? 1 : MOST_TURNS) && b.s[Head.Stop] === Stop.Turn; turn++) {
      const isDue = turn === 0 || (turn === 1 && events.some((event) => isPause(event, attack.attacker)));
      resume(b, ...attack.turn(b, isDue ? slot : undefined));
      runToStop(b);
      if (this.isSettled()) break;
    }
    const landing = this.landing();
    return {
      chance: this.walk.chance,
      isAccurate: this.isAccurate,
      isCritical: this.isCritical,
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
    if (!this.isUnderWay()) return CALM.decide(tag, yes, total);
    const answer = this.walk.decide(tag, yes, total);
    if (tag === 'hit') this.isAccurate = answer;
    if (tag === 'crit') this.isCritical = answer;
    return answer;
  }

  choose(tag: string, weights: readonly number[]): number {
    return (this.isUnderWay() ? this.walk : CALM).choose(tag, weights);
  }

  private isUnderWay(): boolean {
    return this.events.some(({ type }) => type === 'move') && this.landings() >= this.bystanders && !this.isSettled();
  }

  private landings(before = Infinity): number {
    return this.workings.filter(({ step }, index) => step === 'damage' && index < before).length;
  }

  private isSettled(): boolean {
    const message = this.message();
    return this.landing() >= 0 || message === 'miss' || message === 'noeffect';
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

export function firstHits(attack: Attack, slot: number): FirstHit[] {
  const b = copyOf(attack.start);
  const isStatusMove = attack.moves()[slot].power === 0;
  const walk = new AnswerWalk();
  const hits: FirstHit[] = [];
  const calm = new Trial(attack, walk, Infinity);
  calm.play(b, slot, isStatusMove);
  walk.begin(Fraction.ONE);
  do hits.push(new Trial(attack, walk, calm.earlierHits).play(b, slot, isStatusMove));
  while (walk.next());
  return hits;
}
