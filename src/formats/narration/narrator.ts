import type { Battle } from '../../core/battle.js';
import type { BattleEvent, Cause } from '../../core/events.js';
import type { Position, Side, Status, Weather } from '../../core/vocabulary.js';
import { effectName, STATUS_NAMES, WEATHER_NAMES } from '../labels.js';
import { singleLine } from '../text.js';
import { Cast, nameIn, sharedOwner, sideOf } from './cast.js';
import { BLOCKS, EFFECTS, GENERAL_PHRASES, STAT_NAMES, STATUSES } from './phrases.js';

export type EventOf<Type extends BattleEvent['type']> = Extract<BattleEvent, { type: Type }>;

/** The words for one battle's Pokémon and causes. */
class Words extends Cast {
  who({ position, slot = this.slotAt(position) }: { position: Position; slot?: number }): string {
    const side = sideOf(position);
    const name = this.nickname(side, slot);
    if (this.start.kind === 'wild' && side === 'p2') return `the wild ${name}`;
    const sharer = sharedOwner(this.start, this.dex, side, slot);
    if (sharer !== null) return `${sharer}'s ${name}`;
    return this.start.kind !== 'link' && side === 'p1' ? name : `${this.owner(side)}'s ${name}`;
  }

  side(side: Side): string {
    if (this.start.kind === 'wild' && side === 'p2') return this.who({ position: 'p2a' });
    return this.owner(side);
  }

  /** A side, or its trainer who owns a slot, and the verb, which for two such as Tate & Liza takes no s. */
  sideDoes(side: Side, verb: string, slot?: number): string {
    const sharer = slot === undefined ? null : sharedOwner(this.start, this.dex, side, slot);
    const name = sharer ?? this.side(side);
    const areTwo = sharer === null && side === 'p2' && this.start.sides[1].partnerSlot !== undefined;
    return `${name} ${verb}${areTwo || name.includes('&') ? '' : 's'}`;
  }

  move(id: string): string {
    return nameIn(this.dex.moves, id);
  }

  item(id: string): string {
    return nameIn(this.dex.items, id);
  }

  effect(id: string): string {
    return effectName(id, this.dex);
  }

  cause(cause: Cause): string {
    const [kind, id] = cause.split(':');
    if (kind === 'status') return STATUS_NAMES[id as Status] ?? id;
    if (kind === 'weather') return WEATHER_NAMES[id as Weather] ?? id;
    if (kind === 'type') return `${nameIn(this.dex.types, id)} type`;
    if (kind === 'ability') return nameIn(this.dex.abilities, id);
    if (kind === 'item') return this.item(id);
    return kind === 'move' ? this.move(id) : this.effect(id);
  }

  /** Like `why`, for an ability or item that changes hands, where the source is the other party and not the cause's owner. */
  whence({ cause, source }: { cause?: Cause; source?: Position }): string {
    return cause && source ? ` (${this.cause(cause)}, with ${this.who({ position: source })})` : this.why({ cause });
  }

  /** ` (Static)`, or with the source, ` (Pikachu's Static)`. */
  why({ cause, source, position }: { cause?: Cause; source?: Position; position?: Position }): string {
    if (!cause) return '';
    const isAnothers = source && source !== position && /^(ability|item|move):/.test(cause);
    return ` (${isAnothers ? `${this.who({ position: source })}'s ` : ''}${this.cause(cause)})`;
  }
}

function tellEffect(event: EventOf<'start' | 'activate' | 'end'>, words: Words): string {
  const { type, effect, detail } = event;
  const phrase = (EFFECTS.get(effect)?.[type] ?? GENERAL_PHRASES[type]).replace(
    /\{(.*)\}/,
    detail === undefined ? '' : '$1',
  );
  const { moves, types, species } = words.dex;
  const shown =
    typeof detail === 'string'
      ? ((moves.find(detail) ?? types.find(detail) ?? species.find(detail))?.name ?? detail)
      : String(detail);
  const parts: Record<string, string> = { '@': words.who(event), '%': words.effect(effect), '#': shown };
  return phrase.replace(/[@%#]/g, (mark) => parts[mark]) + words.why(event);
}

function tellHp(event: EventOf<'damage' | 'heal'>, words: Words): string {
  const { before, after, maxHp } = event;
  const change = event.type === 'heal' ? `regains ${after - before}` : `loses ${before - after}`;
  return `${words.who(event)} ${change} HP${words.why(event)} and has ${after}/${maxHp}`;
}

function tellBoost(event: EventOf<'boost'>, words: Words): string {
  const { change, stage } = event;
  const stat = `${words.who(event)}'s ${STAT_NAMES[event.stat]}`;
  const verb = change === 0 ? 'stays at' : change > 0 ? 'rises to' : 'drops to';
  return `${stat} ${verb} ${stage > 0 ? '+' : ''}${stage}${words.why(event)}`;
}

function tellSwitch(event: EventOf<'switch'>, words: Words): string {
  const { position, slot, level, hp, maxHp, status } = event;
  const side = sideOf(position);
  const [name, species] = [words.nickname(side, slot), nameIn(words.dex.species, event.species)];
  const state = `${name === species ? '' : `${species}, `}level ${level}, ${hp}/${maxHp} HP${status ? `, ${STATUS_NAMES[status]}` : ''}`;
  if (words.start.kind === 'wild' && side === 'p2') return `A wild ${name} attacks (${state})`;
  if (event.cause === 'effect:drag') return `${words.who(event)} is forced into battle (${state})`;
  return `${words.sideDoes(side, 'bring', event.slot)} in ${name} (${state})${words.why(event)}`;
}

/** In a double battle, a move that is aimed names its target. */
function tellMove(event: EventOf<'move'>, words: Words): string {
  const { move, position, target } = event;
  const row = words.dex.moves.find(move);
  const isAimed = words.start.doubles && row && 'target' in row && row.target === 'selected';
  const aim = isAimed && target && target !== position ? ` on ${words.who({ position: target })}` : '';
  return `${words.who(event)} uses ${words.move(move)}${aim}${words.why(event)}`;
}

function tellField(event: EventOf<'fieldstart' | 'fieldend'>, words: Words): string {
  const place = event.side ? `${words.side(event.side)}'s side` : 'the field';
  return `${words.effect(event.effect)} ${event.type === 'fieldstart' ? 'now covers' : 'is gone from'} ${place}${words.why(event)}`;
}

function tellLearning(event: EventOf<'learn'>, words: Words): string {
  const verb = { learnt: 'learns', declined: 'passes up', offered: 'could learn' }[event.outcome];
  return `${words.who(event)} ${verb} ${words.move(event.move)}${event.forgot ? ` in place of ${words.move(event.forgot)}` : ''}`;
}

function tellFlight(event: EventOf<'flee'>, words: Words): string {
  if (words.start.kind === 'link') return words.sideDoes(sideOf(event.position), 'forfeit');
  return `${words.who(event)} ${event.escaped ? 'gets away' : 'cannot get away'}${words.why(event)}`;
}

function tellResult({ result }: EventOf<'result'>, words: Words): string {
  if (result === 'p1' || result === 'p2') return words.sideDoes(result, 'win');
  return { draw: 'The battle is a draw', fled: 'The battle ends in an escape', caught: 'The battle ends in a catch' }[
    result
  ];
}

const TELLERS: { readonly [Type in BattleEvent['type']]: (event: EventOf<Type>, words: Words) => string | null } = {
  turn: ({ turn }) => `Turn ${turn}`,
  switch: tellSwitch,
  move: tellMove,
  prepare: (e, w) => `${w.who(e)} prepares ${w.move(e.move)}`,
  cant: (e, w) => `${w.who(e)} cannot ${e.move ? `use ${w.move(e.move)}` : 'act'}${w.why(e)}`,
  blocked: (e, w) =>
    BLOCKS.get(e.cause ?? '')?.replace('@', () => w.who(e)) ?? `${w.who(e)} is not affected${w.why(e)}`,
  crit: (e, w) => `The hit on ${w.who(e)} is critical`,
  supereffective: (e, w) => `That is super effective on ${w.who(e)}`,
  resisted: (e, w) => `${w.who(e)} resists it`,
  noeffect: (e, w) => `That has no effect on ${w.who(e)}`,
  miss: (e, w) => (w.start.doubles ? `The move misses ${w.who(e)}` : 'The move misses'),
  fail: () => 'The move fails',
  damage: tellHp,
  heal: tellHp,
  hitcount: ({ hits }) => `That makes ${hits} ${hits === 1 ? 'hit' : 'hits'}`,
  status: (e, w) => `${w.who(e)} ${STATUSES[e.status][0]}${w.why(e)}`,
  cure: (e, w) => `${w.who(e)} ${STATUSES[e.status][1]}${w.why(e)}`,
  boost: tellBoost,
  start: tellEffect,
  activate: tellEffect,
  end: tellEffect,
  fieldstart: tellField,
  fieldend: tellField,
  weather: (e, w) =>
    `The ${WEATHER_NAMES[e.weather]} ${{ start: 'sets in', continue: 'goes on', end: 'ends' }[e.change]}${w.why(e)}`,
  ability: (e, w) =>
    `${w.who(e)} ${e.cause ? 'gains' : 'shows'} the ability ${nameIn(w.dex.abilities, e.ability)}${w.whence(e)}`,
  item: (e, w) =>
    `${w.who(e)} ${{ gain: 'now holds the', use: 'uses its', lose: 'loses its' }[e.change]} ${w.item(e.item)}${w.whence(e)}`,
  transform: (e, w) => `${w.who(e)} takes the shape of ${nameIn(w.dex.species, e.species)}`,
  typechange: (e, w) =>
    `${w.who(e)} is now ${e.types.map((type) => nameIn(w.dex.types, type)).join('/')} type${w.why(e)}`,
  faint: (e, w) => `${w.who(e)} faints`,
  bag: ({ position, item, slot }, w) =>
    `${w.sideDoes(sideOf(position), 'use', w.slotAt(position))} one ${w.item(item)}${slot === null ? '' : ` on ${w.nickname(sideOf(position), slot)}`}`,
  ball: (e, w) =>
    `The ${w.item(e.item)} ${e.caught ? 'holds' : `fails after ${e.shakes} ${e.shakes === 1 ? 'shake' : 'shakes'}`}`,
  flee: tellFlight,
  exp: (e, w) => `${w.who(e)} earns ${e.gained} experience`,
  levelup: (e, w) => `${w.who(e)} reaches level ${e.level} and has ${e.hp}/${e.stats.hp} HP`,
  learn: tellLearning,
  money: (e, w) => `${w.owner('p1')} ${e.amount < 0 ? 'pays up to' : 'collects'} ${Math.abs(e.amount)} in money`,
  message: (e, w) => singleLine(e.text).replaceAll('{name}', () => w.who(e)),
  decision: () => null,
  glitch: (e) => `Here the cartridge would go wrong (${e.glitch.replaceAll('-', ' ')}): ${e.detail.replace(/\.$/, '')}`,
  result: tellResult,
};

/**
 * Returns a function that puts each of this battle's events into a sentence, or gives null for one that players do
 * not see. Make it before the first event that it is to tell, and pass it every event in order.
 */
export function narrator(battle: Battle): (event: BattleEvent) => string | null {
  const words = new Words(battle);
  return (event) => {
    words.follow(event);
    const tell = TELLERS[event.type] as (event: BattleEvent, words: Words) => string | null;
    const sentence = tell(event, words);
    if (sentence === null || event.type === 'turn') return sentence;
    const isClosed = event.type === 'message' && /[\p{Sentence_Terminal}…][\p{Pe}\p{Pf}"']*$/u.test(sentence);
    return sentence.replace(/^./, (first) => first.toUpperCase()) + (isClosed ? '' : '.');
  };
}
