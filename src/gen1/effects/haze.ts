import { foeOf, statusOf, type Gen1Machine } from '../state/machine.js';
import { Active, Has, NoMove, SideField, Stat, Status, type Battler } from '../state/offsets.js';
import { activate } from '../state/report.js';
import type { Effect, Move } from '../state/rows.js';
import { overwriteStage } from '../state/stages.js';
import { baseStatsAt, copyFour } from '../state/stats.js';
import { cure } from '../state/status.js';
import { end } from '../state/volatiles.js';

const CLEARED: Has =
  Has.Disable |
  Has.Confusion |
  Has.XAccuracy |
  Has.Mist |
  Has.FocusEnergy |
  Has.LeechSeed |
  Has.Toxic |
  Has.LightScreen |
  Has.Reflect;

/** The stats go back to before status and badges too. */
function reset(b: Gen1Machine, side: Battler, move: Move): void {
  for (let stat = Stat.Attack; stat <= Stat.Evasion; stat++) overwriteStage(b, side, stat, 0, move.cause);
  copyFour(b, baseStatsAt(b, side), side + Active.Stats);
  end(b, side, CLEARED, move.cause);
}

/** `HazeEffect_`. It cures only the foe, who loses its move if it was asleep or frozen. */
function clearField(b: Gen1Machine, user: Battler, move: Move): void {
  const target = foeOf(user);
  activate(b, user, 'haze');
  reset(b, user, move);
  reset(b, target, move);
  if (statusOf(b, target) & Status.SleepOrFreeze) b.s[target + SideField.Selected] = NoMove.Skip;
  cure(b, target, move.cause);
}

export const haze: Effect = { use: clearField, onSelf: true, keepsLastDamage: true, role: 'setup' };
