// Events as a player tells them apart: without figures, and without what follows from the type chart.
import type { Battle } from '../../core/battle.js';
import type { BattleEvent } from '../../core/events.js';
import type { Position } from '../../core/vocabulary.js';
import { narrator } from '../../formats/narration/narrator.js';
import { NO_ACTION, type Sign } from './report.js';

const ACTION_VERBS = ['move', 'cant', 'bag', 'switch', 'faint'];
/** These change who is there or what it may do, so they are asked about and never assumed. */
const MAJOR_VERBS = ['faint', 'switch', 'called', 'cure', 'end', 'ball', 'flee'];

/** Null for an event that tells a player nothing new. */
export function signOf(event: BattleEvent): Sign | null {
  switch (event.type) {
    case 'move':
      return `${event.position} ${event.cause ? 'called' : 'move'} ${event.move}`;
    case 'prepare':
      return `${event.position} move ${event.move}`;
    case 'cant':
      return `${event.position} cant ${event.cause.split(':')[1]}`;
    case 'blocked':
      return `${event.position} ${event.cause === 'effect:miss' || event.cause === 'effect:evaded' ? 'miss' : 'blocked'}`;
    case 'crit':
    case 'miss':
    case 'fail':
    case 'faint':
      return `${event.position} ${event.type}`;
    case 'switch':
      return `${event.position} switch ${event.slot}`;
    case 'bag':
    case 'item':
      return `${event.position} ${event.type} ${event.item}`;
    case 'status':
    case 'cure':
      return `${event.position} ${event.type} ${event.status}`;
    case 'boost':
      return `${event.position} ${event.change < 0 ? 'drop' : 'boost'} ${event.stat}`;
    case 'start':
    case 'activate':
    case 'end':
      return `${event.position} ${event.type} ${event.effect}${typeof event.detail === 'string' ? ` ${event.detail}` : ''}`;
    case 'ability':
      return `${event.position} ability ${event.ability}`;
    case 'typechange':
      return `${event.position} type ${event.types.join(' ')}`;
    case 'ball':
      return `p2a ball ${event.caught ? 'caught' : 'free'}`;
    case 'flee':
      return `${event.position} flee ${event.escaped ? 'escaped' : 'failed'}`;
    default:
      return null;
  }
}

export function verbOf(sign: Sign): string {
  const end = sign.indexOf(' ', 4);
  return end < 0 ? sign.slice(4) : sign.slice(4, end);
}

export function isAction(sign: Sign): boolean {
  return ACTION_VERBS.includes(verbOf(sign));
}

export function isMajor(sign: Sign): boolean {
  return MAJOR_VERBS.includes(verbOf(sign));
}

/** A critical hit or a miss, which any player would mention. */
export function isFluke(sign: Sign): boolean {
  return sign.length === 8 && (sign.endsWith('crit') || sign.endsWith('miss'));
}

/** The first thing that the Pokémon in a position did, as a report spells it. */
export function actionIn(signs: readonly Sign[], position: Position): string {
  return signs.find((sign) => sign.startsWith(position) && isAction(sign))?.slice(4) ?? NO_ACTION;
}

/** Keeps an event for each sign met in one step of a battle, to put signs into words. */
export class Glossary {
  private readonly events = new Map<Sign, BattleEvent>();

  constructor(private readonly battle: Battle) {}

  /** The event's sign, if it has one. */
  read(event: BattleEvent): Sign | null {
    const sign = signOf(event);
    if (sign === null || this.events.has(sign)) return sign;
    // A plain miss does not say whose, and a move's sign stands for all its targets.
    if (event.type === 'miss')
      this.events.set(sign, { type: 'blocked', position: event.position, cause: 'effect:miss' });
    else this.events.set(sign, event.type === 'move' ? { ...event, target: null } : event);
    return sign;
  }

  /** A sentence for each of the signs of one outcome, in order. */
  tell(signs: readonly Sign[]): string[] {
    const narrate = narrator(this.battle);
    return signs.map((sign) => {
      const event = this.events.get(sign);
      return (event && narrate(event)) ?? `"${sign}"`;
    });
  }

  /** One sign in words. `among` are the signs of an outcome that has it, which say who was out at the time. */
  label(sign: Sign, among: readonly Sign[] = []): string {
    const before = among.slice(0, Math.max(0, among.indexOf(sign))).filter((other) => verbOf(other) === 'switch');
    return this.tell([...before, sign])[before.length].replace(/\.$/, '');
  }
}
