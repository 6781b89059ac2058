// One side's move, from the checks to the move itself. `ExecutePlayerMove`, `ExecuteEnemyMove`.
import { moveSeenByFoe, selectedMove, type Gen1Machine } from '../state/machine.js';
import { Active, Battler, Field, Has, Kind, NoMove, Party, SideField } from '../state/offsets.js';
import { glitch } from '../state/report.js';
import type { Move } from '../state/rows.js';
import { end } from '../state/volatiles.js';
import { passesChecks } from './checks.js';
import { load, perform, useMove } from './use.js';

function releaseCharge(b: Gen1Machine, user: Battler, move: Move): void {
  end(b, user, Has.Charging | Has.Invulnerable);
  load(b, user, move.loaded);
  perform(b, user, move);
}

function reportStaleMove(b: Gen1Machine, user: Battler): void {
  const selected = b.s[user + SideField.Selected];
  if (selected === NoMove.None) {
    glitch(b, user, 'out-of-bounds', 'It thawed with no move selected, so it does nothing.');
  } else if (moveSeenByFoe(b, user) !== selected) {
    glitch(b, user, 'desync', "It moves without choosing, and uses its side's last selected move.");
  }
}

function useIfObedient(b: Gen1Machine, move: Move): void {
  load(b, Battler.P1, move.loaded);
  if (b.rules.obeys(b)) useMove(b, Battler.P1, selectedMove(b, Battler.P1));
}

export function takeMove(b: Gen1Machine, user: Battler): void {
  const { s, rules } = b;
  const selected = s[user + SideField.Selected];
  const kind: Kind = s[Field.Kind];
  if (selected === NoMove.Skip) return;
  if (kind === Kind.Trainer && user === Battler.P2) s[Field.TrainerMoves] = (s[Field.TrainerMoves] + 1) & 255;
  const flags = s[user + Active.Flags];
  if (flags & rules.checkMask && !passesChecks(b, user, flags)) return;

  const move = rules.moves[selected];
  if (flags & Has.Charging) return releaseCharge(b, user, move);
  if (b.events !== null) reportStaleMove(b, user);
  if (selected === NoMove.None) return;
  const mayDisobey = kind !== Kind.Link && user === Battler.P1 && s[s[user + SideField.Member] + Party.Traded] !== 0;
  if (mayDisobey) useIfObedient(b, move);
  else useMove(b, user, move);
}
