import { modBelow } from '../../core/chance.js';
import type { Cause } from '../../core/events.js';
import { Head, Outcome } from '../../core/machine.js';
import { POSITIONS } from '../../core/vocabulary.js';
import { Ability } from '../data/ids.generated.js';
import { dropGrudges } from '../effects/destiny-bond.js';
import { abilityOf, hasAbility, itemOf, scale } from '../state/battler.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active } from '../state/offsets.js';
import { oppositeOf } from '../state/positions.js';
import { Player } from '../state/solo-offsets.js';

function sureEscape(b: Gen3Machine, p: number): Cause | undefined {
  if (itemOf(b, p).hold === 'canalwaysrun') return itemOf(b, p).cause;
  return hasAbility(b, p, Ability.RunAway) ? abilityOf(b, p).cause : undefined;
}

/** Only the bare Speed stats count. The odds are kept in a byte, so enough failures bring them round to nothing again. */
function outruns(b: Gen3Machine, p: number): boolean {
  const s = b.s;
  const tries = s[Player.RunTries];
  s[Player.RunTries] = (tries + 1) & 0xff;
  if (s[Active.Speed + p] >= s[Active.Speed + oppositeOf(p)]) return true;
  return modBelow(
    b,
    'flee',
    256,
    (scale(s[Active.Speed + p], 128, s[Active.Speed + oppositeOf(p)]) + 30 * tries) & 0xff,
  );
}

export function reportFlight(b: Gen3Machine, p: number, escaped: boolean, cause: Cause | undefined): void {
  b.events?.push({ type: 'flee', position: POSITIONS[p], escaped, ...(cause && { cause }) });
  if (escaped) b.s[Head.Outcome] = Outcome.Fled;
}

/** `ClearFuryCutterDestinyBondGrudge`: a turn spent on anything but a move ends these. */
export function dropMomentum(b: Gen3Machine, p: number): void {
  b.s[Active.FuryCutter + p] = 0;
  dropGrudges(b, p);
}

/** `TryRunFromBattle`. Run Away and a Smoke Ball take no draw, and count as no attempt. */
export function flee(b: Gen3Machine, p: number): void {
  const cause = sureEscape(b, p);
  reportFlight(b, p, cause !== undefined || outruns(b, p), cause);
  if (b.s[Head.Outcome] === Outcome.None) dropMomentum(b, p);
}
