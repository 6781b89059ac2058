// Gaining a level in mid-battle, and the move that it may teach.
import { Action, slotOf, type Choice } from '../../core/choice.js';
import { Stop } from '../../core/machine.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { countMoves, memberAt, slotOfMember, waitFor, type Gen1Machine } from '../state/machine.js';
import { fiveStats } from '../state/names.js';
import { Active, Asked, Battler, Field, Party, SideField, Solo } from '../state/offsets.js';
import { withPpByte } from '../state/pp.js';
import { member } from '../state/report.js';
import { copyFour, formulaStat, rebuildStats } from '../state/stats.js';

function reportMove(b: Gen1Machine, mon: number, move: number, outcome: 'declined' | 'offered'): void {
  b.events?.push({ type: 'learn', ...member(Battler.P1, mon), move: b.rules.moves[move].id, outcome });
}

/** `LearnMove`. The party's moves and PP are then copied into battle, over any from Mimic or Transform. */
function learn(b: Gen1Machine, mon: number, slot: number, move: number): void {
  const { s, rules } = b;
  const forgot = rules.moves[s[mon + Party.Moves + slot]].id || undefined;
  b.events?.push({ type: 'learn', ...member(Battler.P1, mon), move: rules.moves[move].id, outcome: 'learnt', forgot });
  s[mon + Party.Moves + slot] = move;
  s[mon + Party.Pp] = withPpByte(s[mon + Party.Pp], slot, rules.moves[move].pp);
  if (mon !== s[Battler.P1 + SideField.Member]) return;
  copyFour(b, mon + Party.Moves, Battler.P1 + Active.Moves);
  s[Battler.P1 + Active.Pp] = s[mon + Party.Pp];
  s[Battler.P1 + SideField.Cursor] = Math.min(s[Battler.P1 + SideField.Cursor], countMoves(b, mon + Party.Moves) - 1);
}

function offerMove(b: Gen1Machine, mon: number, move: number): void {
  const s = b.s;
  const known = countMoves(b, mon + Party.Moves);
  for (let slot = 0; slot < known; slot++) if (s[mon + Party.Moves + slot] === move) return;
  if (known < MOVE_SLOTS) return learn(b, mon, known, move);
  s[Field.MenuLength] = 1;
  if ((s[Field.Solo] & Solo.AsksToForget) === 0) return reportMove(b, mon, move, 'declined');
  reportMove(b, mon, move, 'offered');
  s[Field.Learner] = slotOfMember(Battler.P1, mon);
  s[Field.NewMove] = move;
  waitFor(b, Stop.Forget, Asked.P1);
}

export function answerMoveOffer(b: Gen1Machine, choice: Choice): void {
  const s = b.s;
  const mon = memberAt(Battler.P1, s[Field.Learner]);
  if (choice === Action.Stay) reportMove(b, mon, s[Field.NewMove], 'declined');
  else learn(b, mon, slotOf(choice), s[Field.NewMove]);
  s[Field.Learner] = s[Field.NewMove] = 0;
}

/** Only the final level teaches its move. The moves of skipped levels are lost. */
export function growToLevel(b: Gen1Machine, mon: number, level: number): void {
  const s = b.s;
  const missingHp = s[mon + Party.MaxHp] - s[mon + Party.Hp];
  s[mon + Party.Level] = level;
  for (let index = 0; index < 5; index++) s[mon + Party.MaxHp + index] = formulaStat(b, mon, index);
  // Typed-in stats can be higher than the formula's.
  s[mon + Party.Hp] = Math.max(s[mon + Party.MaxHp] - missingHp, 1);
  if (mon === s[Battler.P1 + SideField.Member]) rebuildStats(b, Battler.P1);
  b.events?.push({
    type: 'levelup',
    ...member(Battler.P1, mon),
    level,
    hp: s[mon + Party.Hp],
    stats: fiveStats(b, mon + Party.MaxHp),
  });
  const move = b.rules.species[s[mon + Party.Species]].levelMoves[level];
  if (move !== 0) offerMove(b, mon, move);
}
