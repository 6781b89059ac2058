// Gaining a level in mid-battle, and the move that it may teach.
import { Action, slotOf, type Choice } from '../../core/choice.js';
import { Stop } from '../../core/machine.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { countMoves, memberAt, slotOfMember, waitFor, type RedMachine } from '../state/machine.js';
import { fiveStats } from '../state/names.js';
import { withPpByte } from '../state/pp.js';
import { member } from '../state/report.js';
import { copyFour, formulaStat, rebuildStats } from '../state/stats.js';
import { Asked, At, Mon, Own, Side, Solo } from '../state/words.js';

function reportMove(b: RedMachine, mon: number, move: number, outcome: 'declined' | 'offered'): void {
  b.events?.push({ type: 'learn', ...member(Side.P1, mon), move: b.rules.moves[move].id, outcome });
}

/** `LearnMove`. The party's moves and PP are then copied into battle, over any from Mimic or Transform. */
function learn(b: RedMachine, mon: number, slot: number, move: number): void {
  const { s, rules } = b;
  const forgot = rules.moves[s[mon + Mon.Moves + slot]].id || undefined;
  b.events?.push({ type: 'learn', ...member(Side.P1, mon), move: rules.moves[move].id, outcome: 'learnt', forgot });
  s[mon + Mon.Moves + slot] = move;
  s[mon + Mon.Pp] = withPpByte(s[mon + Mon.Pp], slot, rules.moves[move].pp);
  if (mon !== s[Side.P1 + Own.Member]) return;
  copyFour(s, mon + Mon.Moves, Side.P1 + Own.Moves);
  s[Side.P1 + Own.Pp] = s[mon + Mon.Pp];
  s[Side.P1 + Own.Cursor] = Math.min(s[Side.P1 + Own.Cursor], countMoves(b, mon + Mon.Moves) - 1);
}

function offerMove(b: RedMachine, mon: number, move: number): void {
  const s = b.s;
  const known = countMoves(b, mon + Mon.Moves);
  for (let slot = 0; slot < known; slot++) if (s[mon + Mon.Moves + slot] === move) return;
  if (known < MOVE_SLOTS) return learn(b, mon, known, move);
  s[At.MenuLength] = 1;
  if ((s[At.Solo] & Solo.AsksToForget) === 0) return reportMove(b, mon, move, 'declined');
  reportMove(b, mon, move, 'offered');
  s[At.Learner] = slotOfMember(Side.P1, mon);
  s[At.NewMove] = move;
  waitFor(b, Stop.Forget, Asked.P1);
}

export function answerMoveOffer(b: RedMachine, choice: Choice): void {
  const s = b.s;
  const mon = memberAt(Side.P1, s[At.Learner]);
  if (choice === Action.Stay) reportMove(b, mon, s[At.NewMove], 'declined');
  else learn(b, mon, slotOf(choice), s[At.NewMove]);
  s[At.Learner] = s[At.NewMove] = 0;
}

/** Only the level that it lands on teaches a move: one that it leaps over is lost. */
export function growToLevel(b: RedMachine, mon: number, level: number): void {
  const s = b.s;
  const missingHp = s[mon + Mon.MaxHp] - s[mon + Mon.Hp];
  s[mon + Mon.Level] = level;
  for (let index = 0; index < 5; index++) s[mon + Mon.MaxHp + index] = formulaStat(b, mon, index);
  // Typed-in stats can be higher than the formula's.
  s[mon + Mon.Hp] = Math.max(s[mon + Mon.MaxHp] - missingHp, 1);
  if (mon === s[Side.P1 + Own.Member]) rebuildStats(b, Side.P1);
  b.events?.push({
    type: 'levelup',
    ...member(Side.P1, mon),
    level,
    hp: s[mon + Mon.Hp],
    stats: fiveStats(b, mon + Mon.MaxHp),
  });
  const move = b.rules.species[s[mon + Mon.Species]].levelMoves[level];
  if (move !== 0) offerMove(b, mon, move);
}
