// Whatever is sure to keep the attacker from a move is lifted, so that the calculator can say what the move does when it lands.
import type { Battle } from '../../core/battle.js';
import type { Cause } from '../../core/events.js';
import { machineOf, withState } from '../../core/live-battle.js';
import { POSITIONS, SIDES } from '../../core/vocabulary.js';
import { activeAt } from '../members.js';
import { editBattle } from '../position/edit-battle.js';
import type { PokemonEdit } from '../position/edit.js';
import type { Attack } from './attack.js';
import { calmEvents, isMoveBy, isPause } from './first-hit.js';

/** The effects that choose a Pokémon's move for it. */
const LOCKS = [
  ...['encore', 'lockedmove', 'lockedin', 'uproar', 'bide', 'rollout', 'rage', 'trapping', 'twoturnmove'],
  ...['invulnerable', 'airborne', 'underground', 'underwater', 'vanished'],
];
/** The effect behind a lost move, where it is not the one that the cause names, and whether it is on the foe. */
const BEHIND = new Map<Cause, readonly [effect: string, isOnFoe: boolean]>([
  ['ability:truant', ['loafing', false]],
  ['effect:imprison', ['imprison', true]],
  ['effect:partiallytrapped', ['trapping', true]],
]);
const MOST_OBSTACLES = 6;
const SOUND_SLEEP = 5;

function edited(battle: Battle, position: number, edit: PokemonEdit): Battle {
  return editBattle(battle, { [SIDES[position & 1]]: { party: { [activeAt(battle, position).slot]: edit } } });
}

function obstacleTo(battle: Battle, attack: Attack, slot: number): Cause | null {
  const first = calmEvents(attack, slot).find((event) => {
    const isLost = event.type === 'cant' && event.position === POSITIONS[attack.attacker];
    return isMoveBy(event, attack.attacker) || (isLost && !isPause(event, attack.attacker));
  });
  if (first?.type === 'cant') return first.cause;
  if (activeAt(battle, attack.attacker).moves[slot].pp === 0) return 'effect:nopp';
  return first?.type === 'move' && !first.cause && first.move !== attack.moves()[slot].id ? `move:${first.move}` : null;
}

function lifted(battle: Battle, { attacker, defender }: Attack, slot: number, cause: Cause): Battle {
  const [kind, id] = cause.split(':');
  if (kind === 'status') return edited(battle, attacker, { status: null });
  if (id === 'nopp') {
    const { moves } = battle.view().sides[attacker & 1].party[activeAt(battle, attacker).slot - 1];
    return edited(battle, attacker, { pp: moves.map(({ pp }, each) => (each === slot ? pp || 1 : pp)) });
  }
  const [effect, isOnFoe] = BEHIND.get(cause) ?? [id, false];
  const position = isOnFoe ? defender : attacker;
  const ended = (kind === 'move' ? LOCKS : [effect]).filter((each) => each in activeAt(battle, position).effects);
  return edited(battle, position, { effects: Object.fromEntries(ended.map((each) => [each, false])) });
}

/** The attack once the attacker is free to use this move, and the first thing that stood in its way. */
export function unhindered(original: Battle, attack: Attack, slot: number): [Attack, Cause | null] {
  let battle = withState(original, attack.start.s);
  // One that is about to wake must still do so first.
  if (activeAt(battle, attack.attacker).status === 'slp')
    battle = edited(battle, attack.attacker, { sleepTurns: SOUND_SLEEP });
  const met: Cause[] = [];
  for (;;) {
    const current = attack.from(machineOf(battle));
    const cause = obstacleTo(battle, current, slot);
    if (cause === null || met.includes(cause) || met.length === MOST_OBSTACLES) return [current, met.at(0) ?? null];
    met.push(cause);
    battle = lifted(battle, current, slot, cause);
  }
}
