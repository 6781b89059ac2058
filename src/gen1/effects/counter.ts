import { hitTest } from '../move/accuracy.js';
import { drawCritical } from '../move/hit.js';
import { foeOf, isLink, selectedMove, type Gen1Machine } from '../state/machine.js';
import { Damage, Field, Loaded, SideField, type Battler } from '../state/offsets.js';
import { glitch } from '../state/report.js';
import { hitFor, Strike, type Effect, type Move } from '../state/rows.js';

/** Twice the last damage, whoever took it, if the foe has a Normal or Fighting attack other than Counter loaded. */
function counterDamage(b: Gen1Machine, user: Battler, move: Move): number {
  const target = foeOf(user);
  if (selectedMove(b, target).aim === move.aim || b.s[target + SideField.Loaded] === Loaded.Other) return 0;
  return Math.min(2 * b.s[Field.LastDamage], Damage.Mask);
}

function reportDisagreement(b: Gen1Machine, target: Battler, move: Move): void {
  const s = b.s;
  if (!isLink(b) || s[Field.LastDamage] === 0 || selectedMove(b, target).aim === move.aim) return;
  if ((s[target + SideField.Loaded] === Loaded.Other) === (s[target + SideField.Begun] === Loaded.Other)) return;
  glitch(b, foeOf(target), 'desync', 'Counter goes by the move that its foe last chose, not the one it last used.');
}

/** `HandleCounterMove`. A critical hit is drawn and announced, and changes nothing. */
function aimCounter(b: Gen1Machine, user: Battler, move: Move): Strike {
  const critical = drawCritical(b, user, move);
  if (b.events !== null) reportDisagreement(b, foeOf(user), move);
  const damage = counterDamage(b, user, move);
  if (damage === 0) return Strike.Miss;
  b.workings?.push({ step: 'fixed', value: damage, detail: 'twice the last damage' });
  if (!hitTest(b, user, move)) return Strike.Miss;
  return critical ? hitFor(damage) | Strike.Critical : hitFor(damage);
}

export const counter: Effect = { aim: aimCounter, estimate: counterDamage, remembersDamage: true };
