// Showdown's `|request|` messages.
import type { Battle } from '../../core/battle.js';
import { toId } from '../../core/names.js';
import type { PokemonSet } from '../../core/setup.js';
import type { ActiveView, SideView } from '../../core/view.js';
import { SIDES, type Position, type Side, type Stats } from '../../core/vocabulary.js';
import { choiceLabel } from '../choices.js';
import { nameIn, sideOf } from '../narration/cast.js';
import { hiddenPowerOf } from '../pastes/hidden-power.js';
import type { Member, Roster } from './roster.js';
import { targetOf } from './targets.js';

/** A move as a request lists it. One that is the only choice has no more than its names. */
interface OfferedMove {
  readonly move: string;
  readonly id: string;
  readonly pp?: number;
  readonly maxpp?: number;
  readonly target?: string;
  readonly disabled?: boolean;
}

const STRUGGLE: OfferedMove = { move: 'Struggle', id: 'struggle', target: 'randomNormal', disabled: false };
const WAIT: OfferedMove = { move: 'Wait', id: 'wait' };
const MOST_FRIENDSHIP = 255;

export function sideView(battle: Battle, side: Side): SideView {
  return battle.view().sides[SIDES.indexOf(side)];
}

/** Showdown has no such requests, so their options are offered as if they were moves. */
export function isMenu({ request }: Battle): boolean {
  return request === 'mimic' || request === 'forget';
}

/** What Showdown adds to the name of a move whose type or power depends on its user: `Ice 70`, or `102`. */
function variantOf(battle: Battle, roster: Roster, move: string, position: Position, slot: number): string {
  const setOf = (who: { position: Position; slot: number }): PokemonSet =>
    battle.party(sideOf(who.position), { live: true })[who.slot - 1];
  if (move === 'hiddenpower') {
    const out = roster.positionOf(sideOf(position), slot);
    const { type, power } = hiddenPowerOf(setOf((out && roster.at(out).copyOf) || { position, slot }).ivs);
    return ` ${type} ${power}`;
  }
  if (move !== 'return' && move !== 'frustration') return '';
  const { friendship = MOST_FRIENDSHIP } = setOf({ position, slot });
  return ` ${Math.floor(((move === 'return' ? friendship : MOST_FRIENDSHIP - friendship) * 10) / 25) || 1}`;
}

/** The one move of a Pokémon whose game shows it no list. */
function onlyMove({ dex }: Battle, roster: Roster, { position, status, effects, moves }: ActiveView): OfferedMove {
  const { isLocked, lastMove } = roster.at(position);
  const named = (id: string): OfferedMove => ({ move: nameIn(dex.moves, id), id });
  if (effects.mustrecharge) return { move: 'Recharge', id: 'recharge' };
  if ((isLocked || 'trapping' in effects) && lastMove) return named(lastMove);
  const usable = moves.filter(({ pp }, index) => pp > 0 && index + 1 !== effects.disabledslot);
  const encored = moves[Number(effects.encoredslot) - 1];
  if (usable.includes(encored)) return named(encored.id);
  const isHeld = dex.generation === 1 && (status === 'slp' || status === 'frz' || usable.length > 0);
  return isHeld ? { move: 'Fight', id: 'fight' } : STRUGGLE;
}

export function offeredMoves(battle: Battle, roster: Roster, active: ActiveView): OfferedMove[] {
  const { position, slot, moves, types, effects } = active;
  const options = battle.options(position);
  const isStanding = roster.member(active).hp > 0;
  const hasList = !isStanding || options.some((option) => option.startsWith('move'));
  const only = hasList ? null : onlyMove(battle, roster, active);
  // Showdown keeps the list under an Encore.
  if (only && (!effects.encore || only === STRUGGLE || options.length === 0)) return [only];
  return moves.map(({ id, pp, maxPp }, index) => ({
    move: nameIn(battle.dex.moves, id) + variantOf(battle, roster, id, position, slot),
    id,
    pp,
    maxpp: maxPp,
    target: id === 'curse' && !types.includes('ghost') ? 'self' : targetOf(battle.dex, id),
    disabled: only ? only.id !== id : isStanding && !options.some((option) => option.startsWith(`move ${index + 1}`)),
  }));
}

function statsOf({ atk, def, spc, spa = spc, spd = spc, spe }: Stats): Stats {
  return { atk, def, spa, spd, spe };
}

function activeRequest(battle: Battle, roster: Roster, active: ActiveView): object {
  const side = sideOf(active.position);
  const hasReserve = roster.listed(side).some(({ slot, hp }) => hp > 0 && !roster.positionOf(side, slot));
  const isTrapped = hasReserve && !battle.options(active.position).some((option) => option.startsWith('switch'));
  return { moves: offeredMoves(battle, roster, active), ...(isTrapped && { trapped: true }) };
}

/**
 * The party in a request's order. Partners' replacements are asked for one after the other, so the second request
 * shows the first's in its place, though the game has yet to send it out.
 */
export function requestedParty(battle: Battle, roster: Roster, side: Side): Member[] {
  const party = roster.listed(side);
  const [asked, ...others] = battle.asked.filter((position) => position.startsWith(side));
  if (!asked || others.length > 0 || !roster.start.doubles || battle.request === 'turn' || isMenu(battle)) return party;
  const options = battle.options(asked);
  const taken = party.findIndex(({ slot, hp }, place) => place > 1 && hp > 0 && !options.includes(`switch ${slot}`));
  const partner = asked.endsWith('a') ? 1 : 0;
  return taken < 0 ? party : party.with(partner, party[taken]).with(taken, party[partner]);
}

export function requestFor(battle: Battle, roster: Roster, side: Side): object {
  const view = sideView(battle, side);
  const pokemon = requestedParty(battle, roster, side).map(({ slot, name, details }, place) => {
    const member = view.party[slot - 1];
    const active = view.active.find((out) => out.slot === slot);
    // After Transform, Mimic or Knock Off, it is the Pokémon on the field that counts.
    const { moves, item } = active && member.hp > 0 ? active : member;
    return {
      ident: `${side}: ${name}`,
      details,
      condition: roster.condition(side, member),
      active: place < view.active.length,
      stats: statsOf(member.stats),
      moves: moves.map(({ id }) =>
        toId(id + variantOf(battle, roster, id, `${side}a`, slot).replace(/(?<=[a-z]) \d+$/, '')),
      ),
      baseAbility: member.ability ?? 'noability',
      item: item ?? '',
      pokeball: 'pokeball',
    };
  });
  const team = { side: { name: roster.players[side], id: side, pokemon } };
  const asked = battle.asked.filter((position) => position.startsWith(side));
  if (asked.length === 0) return { wait: true, ...team };
  if (battle.request === 'turn')
    return { active: view.active.map((active) => activeRequest(battle, roster, active)), ...team };
  if (isMenu(battle)) {
    const moves = battle
      .options(asked[0])
      .map((choice) => ({ move: choiceLabel(battle, asked[0], choice), id: toId(choice) }));
    const active = view.active.map(({ position }) => ({
      moves: position === asked[0] ? moves : [WAIT],
      trapped: true,
    }));
    return { active, ...team };
  }
  return { forceSwitch: view.active.map(({ position }) => asked.includes(position)), ...team };
}
