import type { Battle } from '../../core/battle.js';
import { argumentCheck as check } from '../../core/check.js';
import type { BattleEvent } from '../../core/events.js';
import type { JointChoice } from '../../core/legal.js';
import { machineOf } from '../../core/live-battle.js';
import { Head, Stop, type Machine } from '../../core/machine.js';
import { isStanding } from '../standing.js';
import { probability, weigh, type Effort, type Precision, type Probability, type Survey } from '../weigh.js';
import { Attack, COMBATANT_KEYS, MOST_USES, type Combatants, type Deed, type Step } from './attack.js';
import { isMoveBy, isPause } from './first-hit.js';

/** Who attacks whom, and how many times. */
export interface KnockoutOptions extends Combatants, Effort {
  /** Up to 32. The last move given is repeated. Default 4, or the number of moves if that is more. */
  readonly uses?: number | undefined;
}

/** The chance that the defender has fainted after each number of uses. */
export interface KnockoutOdds extends Precision {
  readonly knockouts: readonly (Probability & { readonly uses: number })[];
}

const DEFAULT_USES = 4;
const NEVER = Infinity;

// A note has a mark for each use begun, and ends with `PAUSED` while the turn in progress is not to count as one.
const USED = '.';
const PAUSED = '~';
/** One for each turn that the attacker has yet to wait for Future Sight to land. */
const WAITING = '_';
const FUTURE_TURNS = 2;

function count(note: string, event: BattleEvent, attacker: number): string {
  const isPaused = note.endsWith(PAUSED);
  if (event.type === 'turn') return isPaused || note.endsWith(WAITING) ? note.slice(0, -1) : note + USED;
  return !isPaused && isPause(event, attacker) ? note + PAUSED : note;
}

function usesIn(note: string): number {
  return note.lastIndexOf(USED) + 1;
}

function knockoutsOf(attack: Attack, deeds: readonly Deed[], uses: number, effort: Effort): KnockoutOdds {
  const { start, attacker, defender, defenderSlot } = attack;
  const { moves } = start.rules.dex;
  const turnAfter = (b: Machine, done: number): JointChoice => attack.turn(b, deeds[Math.min(done, deeds.length - 1)]);
  const survey: Survey<number> = {
    observe(note, event) {
      // Earlier in a sequence, the steps after it fill the wait.
      const isDelayed =
        event.type === 'move' && isMoveBy(event, attacker) && moves.find(event.move)?.effect === 'futuresight';
      return isDelayed && usesIn(note) >= deeds.length
        ? note + WAITING.repeat(FUTURE_TURNS)
        : count(note, event, attacker);
    },
    until: (b) => attack.defenderHp(b) === 0,
    playOn(b, note) {
      const done = usesIn(note) - Number(note.endsWith(PAUSED));
      const isSameFight = isStanding(b, attacker) && b.engine.activeSlot(b, defender) === defenderSlot;
      if (!isSameFight || b.live[Head.Stop] !== Stop.Turn) return null;
      if (note.endsWith(WAITING)) return attack.turn(b);
      return done < uses && b.live[Head.Turn] - start.live[Head.Turn] <= (1 + FUTURE_TURNS) * uses
        ? turnAfter(b, done)
        : null;
    },
    conclude: (b, note) => (attack.defenderHp(b) === 0 ? usesIn(note) : NEVER),
  };
  const [needed, precision] = weigh(start, turnAfter(start, 0), survey, effort);
  const knockouts = Array.from({ length: uses }, (_, index) => ({
    uses: index + 1,
    ...probability(needed.chanceThat((taken) => taken <= index + 1)),
  }));
  return { ...precision, knockouts };
}

/**
 * The chance of a knockout as the attacker takes these steps in order. Whole turns are
 * played, so everything counts: misses, paralysis, each hit, berries and the end of the turn. A turn spent charging,
 * recharging or waiting for Future Sight is not a use.
 */
export function knockoutOdds(battle: Battle, moves: readonly Step[], options: KnockoutOptions = {}): KnockoutOdds {
  check.fields(options, 'options', [...COMBATANT_KEYS, 'uses', 'budget', 'samples']);
  const attack = new Attack(machineOf(battle), options);
  check.list(moves, 'moves', 1, MOST_USES);
  const deeds = moves.map((move) => attack.deedOf(move));
  if ('item' in deeds[deeds.length - 1]) check.fail('moves', 'An item does no damage. Give a move after it.');
  const uses = check.integer(options.uses ?? Math.max(DEFAULT_USES, deeds.length), 'uses', 1, MOST_USES);
  return knockoutsOf(attack, deeds, uses, options);
}
