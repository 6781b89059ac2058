// The move that is being used, and its `|move|` line.
import type { BattleEvent } from '../../core/events.js';
import type { Position } from '../../core/vocabulary.js';
import { nameIn, sideOf } from '../narration/cast.js';
import type { EventOf } from '../narration/narrator.js';
import { DIALECTS } from './dialects.js';
import { idOf, line } from './line.js';
import type { Roster } from './roster.js';
import { targetOf } from './targets.js';

const ON_OWN_SIDE = ['self', 'all', 'allySide', 'allyTeam'];
const ENDS_ACTION = ['move', 'prepare', 'cant', 'turn', 'switch', 'bag'];

/** Whether an event shows that the move in progress reached the Pokémon that it is about. */
function isHit(event: BattleEvent): event is BattleEvent & { readonly position: Position } {
  if (event.type === 'activate') return event.effect === 'substitute';
  return ['damage', 'boost', 'start'].includes(event.type) && !('cause' in event && event.cause);
}

export class Action {
  user: Position = 'p1a';
  target: Position = 'p2a';
  move = '';
  /** What happens after its announcement. Showdown puts some of that on the move's own line. */
  outcome: readonly BattleEvent[] = [];

  constructor(private readonly roster: Roster) {}

  /** Begins a move, and gives its line. `following` are the step's events after this one. */
  announce(
    { position, move, target, cause }: Omit<EventOf<'move'>, 'type'>,
    following: readonly BattleEvent[],
  ): string {
    const { roster } = this;
    const from = this.originOf(position, move, idOf(cause));
    const kind = targetOf(roster.dex, move);
    const others = roster.standing.filter((other) => other !== position);
    const foes = others.filter((other) => sideOf(other) !== sideOf(position));
    const end = following.findIndex(({ type }) => ENDS_ACTION.includes(type));
    this.outcome = end < 0 ? following : following.slice(0, end);
    this.user = position;
    this.target = target ?? (ON_OWN_SIDE.includes(kind) ? position : (foes[0] ?? position));
    this.move = move;
    roster.at(position).lastMove = move;

    const fields = ['move', roster.ident({ position }), nameIn(roster.dex.moves, move)];
    const [next] = following;
    if (next?.type === 'prepare' && next.move === move) return line(...fields, '', from, '[still]');
    const reached = kind === 'allAdjacent' ? others : kind === 'allAdjacentFoes' ? foes : [];
    const hit = reached.filter((other) => this.outcome.some((event) => isHit(event) && event.position === other));
    const hasMissed = this.outcome.some(({ type }) => type === 'miss');
    const tag = reached.length > 1 ? `[spread] ${hit.join(',')}` : hasMissed && '[miss]';
    return line(...fields, roster.ident({ position: this.target }), from, tag);
  }

  private originOf(position: Position, move: string, caller: string): string | undefined {
    const { dex } = this.roster;
    const { isLocked, lastMove } = this.roster.at(position);
    const locked = isLocked && lastMove === move ? DIALECTS[dex.generation].locked : undefined;
    const origin = dex.moves.find(caller)?.name ?? locked?.replace('{move}', () => nameIn(dex.moves, move));
    return origin && `[from] ${origin}`;
  }
}
