// Events as lines of Showdown's protocol.
import type { BattleEvent, Cause } from '../../core/events.js';
import type { Position } from '../../core/vocabulary.js';
import { nameIn, sideOf } from '../narration/cast.js';
import type { EventOf } from '../narration/narrator.js';
import { DIALECTS, IMPLIED_EFFECTS, SIDE_EFFECTS, WEATHERS } from './dialects.js';
import type { Roster } from './roster.js';

type Field = string | number | false | null | undefined;

/** Lines, or null where Showdown has no form for the event. */
type Lines = readonly string[] | null;

export function line(...fields: readonly Field[]): string {
  return `|${fields.filter((field) => field !== false && field !== null && field !== undefined).join('|')}`;
}

interface Caused {
  readonly position?: Position;
  readonly cause?: Cause | undefined;
  readonly source?: Position | undefined;
}

const idOf = (cause: Cause | undefined): string => cause?.slice(cause.indexOf(':') + 1) ?? '';

/** Writes each event, given a roster that has already followed it. */
export class LineWriter {
  private readonly isRed: boolean;
  private attacker: Position = 'p1a';
  private defender: Position = 'p2a';
  /** A client would take a bag item, given as a cause, for a held one. */
  private bagCause: Cause | null = null;

  constructor(private readonly roster: Roster) {
    this.isRed = roster.dex.generation === 1;
  }

  write(event: BattleEvent): Lines {
    const { roster } = this;
    const who = 'position' in event && event.type !== 'bag' ? roster.ident(event) : '';
    switch (event.type) {
      case 'turn':
      case 'decision':
        return [];
      case 'bag':
        this.bagCause = `item:${event.item}`;
        return null;
      case 'switch':
        return this.sendOut(event);
      case 'move':
        return this.move(event);
      case 'prepare':
        return [line('-prepare', who, this.moveName(event.move))];
      case 'cant':
        return this.cant(event, who);
      case 'blocked':
        return this.blocked(event, who);
      case 'crit':
      case 'supereffective':
      case 'resisted':
      case 'fail':
        return [line(`-${event.type}`, who)];
      case 'noeffect':
        return [line('-immune', who)];
      case 'miss':
        return this.miss(who);
      case 'hitcount':
        return [line('-hitcount', roster.ident({ position: this.defender }), event.hits)];
      case 'damage':
      case 'heal':
        return this.hp(event, who);
      case 'levelup':
        return this.isHidden(event) ? [] : [line('-heal', who, this.condition(event), '[silent]')];
      case 'status':
        return this.status(event, who);
      case 'cure':
        return this.cure(event, who);
      case 'boost':
        return this.boost(event, who);
      case 'start':
      case 'activate':
      case 'end':
        return this.effect(event, who);
      case 'fieldstart':
      case 'fieldend':
        return this.sideEffect(event);
      case 'weather':
        return this.weather(event);
      case 'ability':
        return [line('-ability', who, nameIn(roster.dex.abilities, event.ability), ...this.tags(event))];
      case 'item':
        return this.item(event, who);
      case 'transform':
        return [line('-transform', who, roster.ident({ position: event.target }))];
      case 'typechange':
        return this.typeChange(event, who);
      case 'faint':
        return [line('faint', who)];
      case 'result':
        return [
          event.result === 'p1' || event.result === 'p2' ? line('win', roster.players[event.result]) : line('tie'),
        ];
      default:
        return null;
    }
  }

  private moveName(id: string): string {
    return nameIn(this.roster.dex.moves, id);
  }

  /** Clients know nothing of a Pokémon that they have not met, and a player sees nothing of the foe's bench. */
  private isHidden({ position, slot }: { position: Position; slot: number }): boolean {
    const { roster } = this;
    const side = sideOf(position);
    return (
      !roster.positionOf(side, slot) &&
      (!roster.member({ position, slot }).hasBeenOut || (roster.viewer ?? side) !== side)
    );
  }

  private condition(who: { position: Position; slot: number }): string {
    return this.roster.condition(sideOf(who.position), this.roster.member(who));
  }

  private effectName(cause: Cause): string {
    const { abilities, items, moves } = this.roster.dex;
    const id = idOf(cause);
    if (cause.startsWith('ability:')) return `ability: ${nameIn(abilities, id)}`;
    if (cause.startsWith('item:')) return `item: ${nameIn(items, id)}`;
    if (cause.startsWith('move:')) return `move: ${this.moveName(id)}`;
    return id === 'recoil' ? 'Recoil' : id === 'confusion' ? id : (moves.find(id)?.name ?? id.replace('tox', 'psn'));
  }

  /** `[from]` and `[of]`. */
  private tags({ cause, source }: Caused): Field[] {
    if (cause === this.bagCause) return [];
    return [
      cause && `[from] ${this.effectName(cause)}`,
      cause && source && `[of] ${this.roster.ident({ position: source })}`,
    ];
  }

  private sendOut(event: EventOf<'switch' | 'damage' | 'heal'>): Lines {
    const verb = event.cause === 'effect:drag' ? 'drag' : 'switch';
    const { details } = this.roster.member(event);
    return [
      line(
        verb,
        this.roster.ident(event),
        details,
        this.condition(event),
        event.cause === 'move:batonpass' && '[from] Baton Pass',
      ),
    ];
  }

  private move({ position, move, target, cause }: EventOf<'move'>): Lines {
    [this.attacker, this.defender] = [position, target ?? position];
    this.bagCause = null;
    const caller = this.roster.dex.moves.find(idOf(cause));
    const [user, aim] = [this.attacker, this.defender].map((at) => this.roster.ident({ position: at }));
    return [line('move', user, this.moveName(move), aim, caller && `[from] ${caller.name}`)];
  }

  private cant({ cause, move }: EventOf<'cant'>, who: string): Lines {
    const reason = DIALECTS[this.roster.dex.generation].cantReasons.get(idOf(cause));
    // Naming the move in other cases would give away a choice that was never shown.
    if (reason === 'Disable') return move ? [line('cant', who, reason, this.moveName(move))] : null;
    return reason || !this.isRed ? [line('cant', who, reason ?? this.effectName(cause))] : null;
  }

  private miss(who: string): Lines {
    return [line('-miss', this.roster.ident({ position: this.attacker }), !this.isRed && who)];
  }

  private blocked({ cause }: EventOf<'blocked'>, who: string): Lines {
    if (cause === 'effect:miss' || cause === 'effect:evaded') return this.miss(who);
    if (cause?.startsWith('type:')) return [line('-immune', who)];
    if (this.isRed) return [idOf(cause) === 'mist' ? line('-activate', who, 'move: Mist') : line('-fail', who)];
    if (cause?.startsWith('ability:')) return [line('-immune', who, `[from] ${this.effectName(cause)}`)];
    return [!cause || !cause.startsWith('move:') ? line('-fail', who) : line('-activate', who, this.effectName(cause))];
  }

  private hp(event: EventOf<'damage' | 'heal'>, who: string): Lines {
    if (this.isHidden(event)) return [];
    if (event.before === 0 && !this.isRed) return this.revival(event);
    return [
      line(`-${event.type}`, who, this.condition(event), ...(this.isRed ? this.redTags(event) : this.tags(event))),
    ];
  }

  /** Only Revival Blessing undoes a faint for a client. In doubles the Pokémon may go straight back into an empty position. */
  private revival(event: EventOf<'damage' | 'heal'>): Lines {
    const side = sideOf(event.position);
    const healed = line(
      '-heal',
      `${side}: ${this.roster.member(event).name}`,
      this.condition(event),
      '[from] revivalblessing',
    );
    return [healed, ...((this.roster.positionOf(side, event.slot) && this.sendOut(event)) || [])];
  }

  /** Showdown's first generation has only these causes, and wants the foe named with some. */
  private redTags({ type, cause, position }: EventOf<'damage' | 'heal'>): Field[] {
    const name = cause ? this.effectName(cause).replace('move: ', '') : '';
    const foe = `[of] ${this.roster.ident({ position: position === 'p1a' ? 'p2a' : 'p1a' })}`;
    if (type === 'heal') return name === 'drain' ? ['[from] drain', foe] : [name === 'Leech Seed' && '[silent]'];
    if (name === 'Leech Seed' || name === 'Recoil') return [`[from] ${name}`, foe];
    return [['brn', 'psn', 'confusion'].includes(name) && `[from] ${name}`];
  }

  private status(event: EventOf<'status'>, who: string): Lines {
    const { status, cause, source = event.position } = event;
    if (this.isHidden(event)) return [];
    if (status === 'slp' && cause?.startsWith('move:')) return [line('-status', who, status, ...this.tags({ cause }))];
    if (!cause?.startsWith('ability:')) return [line('-status', who, status)];
    if (status === 'brn' || status === 'par' || status === 'psn')
      return [line('-status', who, status, ...this.tags({ cause, source }))];
    return [
      line('-activate', this.roster.ident({ position: source }), this.effectName(cause)),
      line('-status', who, status),
    ];
  }

  private cure(event: EventOf<'cure'>, who: string): Lines {
    const { status, cause } = event;
    if (!this.roster.member(event).hasBeenOut) return [];
    if (this.isRed)
      return [line('-curestatus', who, status, status === 'slp' || status === 'frz' ? '[msg]' : '[silent]')];
    if (cause === 'ability:naturalcure') return [line('-curestatus', who, status, ...this.tags({ cause }))];
    const announcement = cause?.startsWith('ability:') ? [line('-activate', who, this.effectName(cause))] : [];
    return [...announcement, line('-curestatus', who, status, '[msg]')];
  }

  private boost(event: EventOf<'boost'>, who: string): Lines {
    const { stat, change, stage, cause } = event;
    // Showdown's `-transform` has already copied the stages.
    if (idOf(cause) === 'transform') return [];
    const verb = change < 0 || (change === 0 && stage < 0) ? '-unboost' : '-boost';
    const tags = this.isRed ? [] : this.tags(event);
    return (stat === 'spc' ? ['spa', 'spd'] : [stat]).map((name) => line(verb, who, name, Math.abs(change), ...tags));
  }

  private effect(event: EventOf<'start' | 'activate' | 'end'>, who: string): Lines {
    const { type, effect, detail } = event;
    const { generation, moves, abilities, items } = this.roster.dex;
    const template = DIALECTS[generation].effects.get(`${type} ${effect}`);
    if (!template && IMPLIED_EFFECTS.includes(effect)) return [];
    if (template && (detail !== undefined || !template.includes('#'))) {
      const shown = typeof detail === 'string' ? this.moveName(detail) : String(detail);
      return [line(template.replace(/[@#]/g, (mark) => (mark === '@' ? who : shown)))];
    }
    if (this.isRed) return null;
    const kind = moves.find(effect)
      ? 'move'
      : abilities.find(effect)
        ? 'ability'
        : items.find(effect)
          ? 'item'
          : 'effect';
    // A client would want more fields for Grudge and Spite than the event has.
    if (type === 'activate' && (kind === 'effect' || effect === 'grudge' || effect === 'spite')) return null;
    return [line(`-${type}`, who, this.effectName(`${kind}:${effect}`), ...this.tags(event))];
  }

  private sideEffect({ type, side, effect }: EventOf<'fieldstart' | 'fieldend'>): Lines {
    const name = SIDE_EFFECTS.get(effect);
    if (!side || !name || this.isRed) return null;
    return [line(type === 'fieldstart' ? '-sidestart' : '-sideend', `${side}: ${this.roster.players[side]}`, name)];
  }

  private weather(event: EventOf<'weather'>): Lines {
    if (event.change === 'end') return [line('-weather', 'none')];
    const tags = event.source && event.cause?.startsWith('ability:') ? this.tags(event) : [];
    return [line('-weather', WEATHERS[event.weather], ...(event.change === 'continue' ? ['[upkeep]'] : tags))];
  }

  private item(event: EventOf<'item'>, who: string): Lines {
    if (this.isHidden(event)) return [];
    if (event.cause === 'ability:pickup') return null;
    const name = nameIn(this.roster.dex.items, event.item);
    if (event.change === 'gain') return [line('-item', who, name, ...this.tags({ source: this.defender, ...event }))];
    return [
      line(
        '-enditem',
        who,
        name,
        ...(event.change === 'use' ? [event.item.endsWith('berry') && '[eat]'] : this.tags(event)),
      ),
    ];
  }

  private typeChange(event: EventOf<'typechange'>, who: string): Lines {
    const types = event.types.map((type) => this.roster.dex.types.find(type)?.name ?? '???').join('/');
    return [line('-start', who, 'typechange', types, ...this.tags(this.isRed ? { cause: 'move:conversion' } : event))];
  }
}
