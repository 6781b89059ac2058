import { hitTest } from '../moves/accuracy.js';
import { drawCritical } from '../moves/attack.js';
import { Damage } from '../moves/damage.js';
import { Strike, type Effect, type Move } from '../rules/rows.js';
import { foeOf, isLink, selectedMove, type RedMachine } from '../state/machine.js';
import { glitch } from '../state/report.js';
import { At, Loaded, Own, type Side } from '../state/words.js';

/** Twice the last damage, whoever took it, if the foe has a Normal or Fighting attack other than Counter loaded. */
function counterDamage(b: RedMachine, user: Side, move: Move): number {
  const target = foeOf(user);
  if (selectedMove(b, target).aim === move.aim || b.s[target + Own.Loaded] === Loaded.Other) return 0;
  return Math.min(2 * b.s[At.LastDamage], Damage.Mask);
}

function reportDisagreement(b: RedMachine, target: Side, move: Move): void {
  const s = b.s;
  if (!isLink(b) || s[At.LastDamage] === 0 || selectedMove(b, target).aim === move.aim) return;
  if ((s[target + Own.Loaded] === Loaded.Other) === (s[target + Own.Begun] === Loaded.Other)) return;
  glitch(b, foeOf(target), 'desync', 'Counter goes by the move that its foe last chose, not the one it last used.');
}

/** `HandleCounterMove`. A critical hit is drawn and announced, and changes nothing. */
function aimCounter(b: RedMachine, user: Side, move: Move): Strike {
  const critical = drawCritical(b, user, move);
  if (b.events !== null) reportDisagreement(b, foeOf(user), move);
  const damage = counterDamage(b, user, move);
  if (damage === 0) return Strike.Miss;
  b.s[At.LastDamage] = damage;
  b.workings?.push({ step: 'fixed', value: damage, detail: 'twice the last damage' });
  if (!hitTest(b, user, move)) return Strike.Miss;
  return critical ? Strike.Hit | Strike.Critical : Strike.Hit;
}

export const counter: Effect = { aim: aimCounter, estimate: counterDamage, remembersDamage: true };
