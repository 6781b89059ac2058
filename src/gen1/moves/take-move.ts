// One side's move, from the checks to the move itself. `ExecutePlayerMove`, `ExecuteEnemyMove`.
import type { Move } from '../rules/rows.js';
import { obeys } from '../solo/obedience.js';
import { moveSeenByFoe, selectedMove, type RedMachine } from '../state/machine.js';
import { glitch } from '../state/report.js';
import { end } from '../state/volatiles.js';
import { At, Has, Kind, NoMove, Own, Side } from '../state/words.js';
import { load, perform, useMove } from './use.js';

function passesChecks(b: RedMachine, user: Side, conditions: number): boolean {
  const { checks } = b.rules;
  for (let i = 0; i < checks.length; i++) {
    if ((conditions & checks[i].mask) !== 0 && !checks[i].run(b, user)) return false;
  }
  return true;
}

function releaseCharge(b: RedMachine, user: Side, move: Move): void {
  end(b, user, Has.Charging | Has.Invulnerable);
  load(b, user, move.loaded);
  perform(b, user, move);
}

function reportStaleMove(b: RedMachine, user: Side): void {
  const selected = b.s[user + Own.Selected];
  if (selected === NoMove.None) {
    glitch(b, user, 'out-of-bounds', 'It thawed with no move selected, so it does nothing.');
  } else if (moveSeenByFoe(b, user) !== selected) {
    glitch(b, user, 'desync', "It moves without choosing, and uses its side's last selected move.");
  }
}

function useIfObedient(b: RedMachine, move: Move): void {
  load(b, Side.P1, move.loaded);
  if (obeys(b)) useMove(b, Side.P1, selectedMove(b, Side.P1));
}

export function takeMove(b: RedMachine, user: Side): void {
  const { s, rules } = b;
  const selected = s[user + Own.Selected];
  const kind: Kind = s[At.Kind];
  if (selected === NoMove.Skip) return;
  if (kind === Kind.Trainer && user === Side.P2) s[At.TrainerMoves] = (s[At.TrainerMoves] + 1) & 255;
  const flags = s[user + Own.Flags];
  if (flags & rules.checkMask && !passesChecks(b, user, flags)) return;

  const move = rules.moves[selected];
  if (flags & Has.Charging) return releaseCharge(b, user, move);
  if (b.events !== null) reportStaleMove(b, user);
  if (selected === NoMove.None) return;
  if (kind === Kind.Link || user === Side.P2) useMove(b, user, move);
  else useIfObedient(b, move);
}
