// One side's move, from the checks to the move itself. `ExecutePlayerMove`, `ExecuteEnemyMove`.
import { obeys } from '../solo/obedience.js';
import { has, isLink, moveSeenByFoe, selectedMove, type RedMachine } from '../state/machine.js';
import { glitch } from '../state/report.js';
import { end } from '../state/volatiles.js';
import { At, Has, Kind, NoMove, Own, Side } from '../state/words.js';
import { load, perform, useMove } from './use.js';

function passesChecks(b: RedMachine, user: Side): boolean {
  const conditions = b.s[user + Own.Flags];
  const { checks } = b.rules;
  for (let i = 0; i < checks.length; i++) {
    if ((conditions & checks[i].mask) !== 0 && !checks[i].run(b, user)) return false;
  }
  return true;
}

export function takeMove(b: RedMachine, user: Side): void {
  const s = b.s;
  if (s[user + Own.Selected] === NoMove.Skip) return;
  if (s[At.Kind] === Kind.Trainer && user === Side.P2) s[At.TrainerMoves] = (s[At.TrainerMoves] + 1) & 255;
  if (has(b, user, b.rules.checkMask) && !passesChecks(b, user)) return;

  const move = selectedMove(b, user);
  if (move.number === NoMove.None) {
    return glitch(b, user, 'out-of-bounds', 'It thawed with no move selected, so it does nothing.');
  }
  if (has(b, user, Has.Charging)) {
    end(b, user, Has.Charging | Has.Invulnerable);
    load(b, user, move.loaded);
    return perform(b, user, move);
  }
  if (b.events !== null && moveSeenByFoe(b, user) !== move.number) {
    glitch(b, user, 'desync', "It moves without choosing, and uses its side's last selected move.");
  }
  if (isLink(b) || user === Side.P2) return useMove(b, user, move);
  load(b, user, move.loaded);
  if (obeys(b)) useMove(b, user, selectedMove(b, user));
}
