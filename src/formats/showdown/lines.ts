// Events as lines of Showdown's protocol.
import type { BattleEvent, Cause } from '../../core/events.js';
import type { Position } from '../../core/vocabulary.js';
import { nameIn, sideOf } from '../narration/cast.js';
import type { EventOf } from '../narration/narrator.js';
import { Action } from './action.js';
import {
  DIALECTS,
  FORECASTS,
  IMPLIED_EFFECTS,
  lookUp,
  SIDE_EFFECTS,
  WEATHERS,
  type Dialect,
  type Template,
} from './dialects.js';
import { idOf, kindOf, line, type Field } from './line.js';
import type { Roster } from './roster.js';

/** Lines, or null where Showdown has no form for the event. */
type Lines = readonly string[] | null;

/** What a template can ask of an event. */
interface Subject {
  readonly position: Position;
  readonly slot?: number;
  readonly cause?: Cause | undefined;
  readonly source?: Position | undefined;
  readonly detail?: string | number | undefined;
  readonly amount?: number | undefined;
}

/** Showdown has one line for all the stages that these change. */
const WHOLESALE_BOOSTS = ['transform', 'haze', 'psychup'];

/** Writes each event, given a roster that has already followed it. */
export class LineWriter {
  private readonly isGen1: boolean;
  private readonly dialect: Dialect;
  private readonly action: Action;
  private previous: BattleEvent | null = null;
  /** A client would take a bag item, given as a cause, for a held one. */
  private bagCause: Cause | null = null;

  constructor(private readonly roster: Roster) {
    this.isGen1 = roster.dex.generation === 1;
    this.dialect = DIALECTS[roster.dex.generation];
    this.action = new Action(roster);
  }

  /** `following` are the step's events after this one. */
  write(event: BattleEvent, following: readonly BattleEvent[]): Lines {
    const isFromBag = 'cause' in event && event.cause === this.bagCause;
    const lines = this.linesOf(isFromBag ? ({ ...event, cause: undefined } as BattleEvent) : event, following);
    this.previous = event;
    return lines;
  }

  private linesOf(event: BattleEvent, following: readonly BattleEvent[]): Lines {
    const { roster, action } = this;
    const who = 'position' in event && event.type !== 'bag' ? roster.ident(event) : '';
    switch (event.type) {
      case 'turn':
      case 'decision':
        return [];
      case 'bag':
        this.bagCause = `item:${event.item}`;
        return null;
      case 'switch':
        return [this.sendOut(event)];
      case 'move':
        this.bagCause = null;
        return [action.announce(event, following)];
      case 'prepare':
        return this.prepare(event, who);
      case 'cant':
        return this.cant(event);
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
        return [line('-hitcount', roster.ident({ position: action.target }), event.hits)];
      case 'damage':
      case 'heal':
        return this.hp(event);
      case 'levelup':
        return this.isHidden(event) ? [] : this.fill('-heal|{who}|{hp}|[silent]', event);
      case 'status':
        return this.status(event, who);
      case 'cure':
        return this.cure(event, who);
      case 'boost':
        return this.boost(event, who);
      case 'start':
      case 'activate':
      case 'end':
        return this.effect(event, who, following);
      case 'fieldstart':
      case 'fieldend':
        return this.sideEffect(event);
      case 'weather':
        return this.weather(event);
      case 'ability':
        return this.ability(event, who);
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

  private fill(template: Template, subject: Subject): string[] {
    const { roster, action } = this;
    const { moves, species } = roster.dex;
    const { position, cause, detail = '', amount } = subject;
    const ident = (at: Position): string => roster.ident({ position: at });
    const values: Readonly<Record<string, () => Field>> = {
      who: () => roster.ident(subject),
      hp: () => roster.condition(sideOf(position), roster.member(subject)),
      source: () => ident(subject.source ?? (sideOf(position) === 'p1' ? 'p2a' : 'p1a')),
      cause: () => cause && this.effectName(cause),
      name: () => nameIn(moves, idOf(cause)),
      id: () => detail,
      detail: () =>
        typeof detail === 'number' ? detail : ((moves.find(detail) ?? species.find(detail))?.name ?? detail),
      amount: () => amount,
      user: () => ident(action.user),
      target: () => ident(action.target),
      move: () => nameIn(moves, action.move),
    };
    const fillLine = (text: string): string =>
      line(text.replace(/\{(\w+)\}/g, (_, key: string) => String(values[key]())));
    return template === '' ? [] : template.split('\n').map(fillLine);
  }

  private byCause(table: keyof Omit<Dialect, 'locked'>, cause: Cause | undefined): Template | undefined {
    return lookUp(this.dialect[table], cause, idOf(cause), kindOf(cause));
  }

  /** Clients know nothing of a Pokémon that they have not met, and a player sees nothing of the foe's bench or a partner's. */
  private isHidden({ position, slot }: { position: Position; slot: number }): boolean {
    const { roster } = this;
    const side = sideOf(position);
    return (
      !roster.positionOf(side, slot) &&
      (!roster.member({ position, slot }).hasBeenOut ||
        (roster.viewer ?? side) !== side ||
        roster.isForgotten(side, slot))
    );
  }

  private effectName(cause: Cause): string {
    const { abilities, items, moves } = this.roster.dex;
    const [kind, id] = [kindOf(cause), idOf(cause)];
    const name = nameIn(kind === 'ability' ? abilities : kind === 'item' ? items : moves, id);
    return ['ability', 'item', 'move'].includes(kind) ? `${kind}: ${name}` : name;
  }

  /** `[from]` and `[of]`. */
  private tags({ cause, source }: Pick<Subject, 'cause' | 'source'>): Field[] {
    return [
      cause && `[from] ${this.effectName(cause)}`,
      cause && source && `[of] ${this.roster.ident({ position: source })}`,
    ];
  }

  private sendOut(event: EventOf<'switch' | 'damage' | 'heal'>): string {
    const { roster } = this;
    const member = roster.member(event);
    return line(
      event.cause === 'effect:drag' ? 'drag' : 'switch',
      roster.ident(event),
      member.details,
      roster.condition(sideOf(event.position), member),
      event.cause === 'move:batonpass' && '[from] Baton Pass',
    );
  }

  /** The games name a two-turn move only on its second turn, and Showdown on both. */
  private prepare(event: EventOf<'prepare'>, who: string): Lines {
    const { position, move } = event;
    const { previous } = this;
    const announced = previous?.type === 'move' && previous.position === position ? previous.move : null;
    const prepare = line('-prepare', who, nameIn(this.roster.dex.moves, move));
    if (announced === move) return [prepare];
    const cause = announced ? (`move:${announced}` as const) : undefined;
    return [this.action.announce({ position, move, target: null, cause }, [event]), prepare];
  }

  private cant({ position, cause, move }: EventOf<'cant'>): Lines {
    const template = this.byCause('cant', cause);
    const detail = move ?? this.roster.at(position).details.get(idOf(cause));
    if (template === undefined || (template.includes('{detail}') && detail === undefined)) return null;
    return this.fill(template, { position, cause, detail });
  }

  private miss(who: string): Lines {
    return [line('-miss', this.roster.ident({ position: this.action.user }), !this.isGen1 && who)];
  }

  private blocked(event: EventOf<'blocked'>, who: string): Lines {
    if (event.cause === 'effect:miss' || event.cause === 'effect:evaded') return this.miss(who);
    // With a source, it is the source's ability that keeps this Pokémon from leaving.
    const isHeld = event.source !== undefined && idOf(event.cause) !== 'damp';
    const template = isHeld ? undefined : this.byCause('blocked', event.cause);
    return this.fill(template ?? '-fail|{who}', {
      ...event,
      position: isHeld ? event.position : (event.source ?? event.position),
    });
  }

  private hp(event: EventOf<'damage' | 'heal'>): Lines {
    if (this.isHidden(event)) return [];
    if (event.before === 0 && !this.isGen1) return this.revival(event);
    const template = this.byCause(event.type, event.cause) ?? `-${event.type}|{who}|{hp}`;
    return this.fill(template, { ...event, detail: this.roster.wishers.get(event.position) });
  }

  /** Only Revival Blessing undoes a faint for a client. In doubles the Pokémon may go straight back into an empty position. */
  private revival(event: EventOf<'damage' | 'heal'>): Lines {
    const { roster } = this;
    const [side, member] = [sideOf(event.position), roster.member(event)];
    const healed = line('-heal', `${side}: ${member.name}`, roster.condition(side, member), '[from] revivalblessing');
    if (roster.isForgotten(side, event.slot)) return [this.sendOut(event)];
    return roster.positionOf(side, event.slot) ? [healed, this.sendOut(event)] : [healed];
  }

  private status(event: EventOf<'status'>, who: string): Lines {
    const { status, cause, source = event.position } = event;
    const { move, outcome } = this.action;
    if (this.isHidden(event)) return [];
    if (status === 'slp' && outcome.includes(event) && move !== 'yawn' && (!cause || idOf(cause) === move))
      return [line('-status', who, status, ...this.tags({ cause: `move:${move}` }))];
    // Showdown names the ability behind any status but sleep.
    if (kindOf(cause) !== 'ability' || status === 'slp') return [line('-status', who, status)];
    return [line('-status', who, status, ...this.tags({ cause, source }))];
  }

  private cure(event: EventOf<'cure'>, who: string): Lines {
    const { status, cause } = event;
    if (!this.roster.member(event).hasBeenOut) return [];
    if (this.isGen1)
      return [line('-curestatus', who, status, status === 'slp' || status === 'frz' ? '[msg]' : '[silent]')];
    if (cause === 'ability:naturalcure') return [line('-curestatus', who, status, ...this.tags({ cause }), '[silent]')];
    const announcement = kindOf(cause) === 'ability' ? this.fill('-activate|{who}|{cause}', event) : [];
    return [...announcement, line('-curestatus', who, status, '[msg]')];
  }

  private boost(event: EventOf<'boost'>, who: string): Lines {
    const { stat, change, stage, cause } = event;
    const id = idOf(cause);
    if (WHOLESALE_BOOSTS.includes(id)) return [];
    if (id === 'bellydrum') return [line('-setboost', who, stat, stage, ...this.tags({ cause }))];
    if (id === 'whiteherb') return [line('-clearnegativeboost', who, '[silent]')];
    const verb = change < 0 || (change === 0 && stage < 0) ? '-unboost' : '-boost';
    const isOwnAbility = kindOf(cause) === 'ability' && !event.source;
    const tags = kindOf(cause) === 'item' ? this.tags({ cause }) : [this.isGen1 && id === 'rage' && '[from] Rage'];
    return [
      ...(isOwnAbility ? [line('-ability', who, nameIn(this.roster.dex.abilities, id), 'boost')] : []),
      ...(stat === 'spc' ? ['spa', 'spd'] : [stat]).map((name) => line(verb, who, name, Math.abs(change), ...tags)),
    ];
  }

  private effect(event: EventOf<'start' | 'activate' | 'end'>, who: string, following: readonly BattleEvent[]): Lines {
    const { type, effect, position, cause } = event;
    const { moves, abilities, items } = this.roster.dex;
    const { details, lastMove } = this.roster.at(position);
    // The first generation says only that Thrash or Wrap goes on.
    if (type === 'activate' && (effect === 'lockedmove' || effect === 'trapping') && lastMove)
      return [this.action.announce({ position, move: lastMove, target: null, cause: `move:${lastMove}` }, following)];

    const detail = event.detail ?? (type === 'end' ? details.get(effect) : undefined);
    const key = `${type} ${effect}`;
    const template = lookUp(this.dialect.effects, `${key} ${idOf(cause)}`, detail !== undefined && `${key} +`, key);
    if (template !== undefined) return this.fill(template, { ...event, detail });
    if (IMPLIED_EFFECTS.has(effect)) return [];
    const kind = moves.find(effect) ? 'move' : abilities.find(effect) ? 'ability' : items.find(effect) && 'item';
    if (this.isGen1 || (type === 'activate' && !kind)) return null;
    return [line(`-${type}`, who, this.effectName(`${kind ?? 'effect'}:${effect}`))];
  }

  private sideEffect({ type, side, effect, cause }: EventOf<'fieldstart' | 'fieldend'>): Lines {
    const name = lookUp(SIDE_EFFECTS, effect);
    if (!side || !name || this.isGen1) return null;
    const tags = idOf(cause) === 'rapidspin' ? this.tags({ cause, source: this.action.user }) : [];
    return [
      line(type === 'fieldstart' ? '-sidestart' : '-sideend', `${side}: ${this.roster.players[side]}`, name, ...tags),
    ];
  }

  private weather(event: EventOf<'weather'>): Lines {
    if (event.change === 'end') return [line('-weather', 'none')];
    const tags = event.source && kindOf(event.cause) === 'ability' ? this.tags(event) : [];
    return [line('-weather', WEATHERS[event.weather], ...(event.change === 'continue' ? ['[upkeep]'] : tags))];
  }

  private ability(event: EventOf<'ability'>, who: string): Lines {
    const { ability, cause, position } = event;
    const { abilities } = this.roster.dex;
    const name = nameIn(abilities, ability);
    if (!cause) return [line('-ability', who, name, ability === 'intimidate' && 'boost')];
    if (cause !== 'move:skillswap')
      return [
        line('-ability', who, name, nameIn(abilities, this.roster.at(position).lostAbility), ...this.tags(event)),
      ];
    return position === this.action.user ? this.fill('-activate|{user}|Skill Swap|||[of] {target}', event) : [];
  }

  private item(event: EventOf<'item'>, who: string): Lines {
    const { cause, change, item } = event;
    if (this.isHidden(event)) return [];
    if (cause === 'ability:pickup') return null;
    const name = nameIn(this.roster.dex.items, item);
    if (cause === 'move:trick') return this.trick(event, who, name);
    if (change === 'use') return [line('-enditem', who, name, item.endsWith('berry') && '[eat]')];
    const isTheft = cause === 'move:thief' || cause === 'move:covet';
    if (change === 'gain')
      return [line('-item', who, name, ...this.tags({ cause, source: isTheft ? this.action.target : undefined }))];
    return cause === 'move:covet' ? [] : [line('-enditem', who, name, isTheft && '[silent]', ...this.tags(event))];
  }

  /** Showdown announces the swap, and then says only what each Pokémon now holds. */
  private trick(event: EventOf<'item'>, who: string, name: string): Lines {
    const swaps = this.action.outcome
      .filter((other) => other.type === 'item')
      .filter(({ cause }) => cause === event.cause);
    const lines = swaps[0] === event ? this.fill('-activate|{user}|move: Trick|[of] {target}', event) : [];
    if (event.change === 'gain') return [...lines, line('-item', who, name, '[from] move: Trick')];
    const gains = swaps.some(({ position, change }) => position === event.position && change === 'gain');
    return gains ? lines : [...lines, line('-enditem', who, name, '[silent]', '[from] move: Trick')];
  }

  private typeChange(event: EventOf<'typechange'>, who: string): Lines {
    const { cause } = event;
    if (cause === 'ability:forecast')
      return [
        line('-formechange', who, lookUp(FORECASTS, event.types[0]) ?? 'Castform', '[msg]', ...this.tags({ cause })),
      ];
    const types = event.types.map((type) => this.roster.dex.types.find(type)?.name ?? '???').join('/');
    const origin =
      this.isGen1 && !cause
        ? this.fill('[from] move: Conversion|[of] {source}', event).map((tags) => tags.slice(1))
        : this.tags(kindOf(cause) === 'ability' ? { cause } : {});
    return [line('-start', who, 'typechange', types, ...origin)];
  }
}
