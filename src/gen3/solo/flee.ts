import { modBelow } from '../../core/chance.js';
import type { Cause } from '../../core/events.js';
import { Head, Outcome } from '../../core/machine.js';
import { POSITIONS } from '../../core/vocabulary.js';
import { abilityOf, hasAbility, itemOf, scale } from '../battler.js';
import { Ability } from '../data/ids.generated.js';
import { dropGrudges } from '../effects/grudges.js';
import type { Emerald } from '../machine.js';
import { Mon } from '../state.js';
import { Player } from './state.js';

function sureEscape(b: Emerald, p: number): Cause | undefined {
  if (itemOf(b, p).hold === 'canalwaysrun') return itemOf(b, p).cause;
  return hasAbility(b, p, Ability.RunAway) ? abilityOf(b, p).cause : undefined;
}

/** Only the bare Speed stats count. The odds are kept in a byte, so enough failures bring them round to nothing again. */
function outruns(b: Emerald, p: number): boolean {
  const s = b.s;
  const tries = s[Player.RunTries];
  s[Player.RunTries] = (tries + 1) & 0xff;
  if (s[Mon.Speed + p] >= s[Mon.Speed + (p ^ 1)]) return true;
  return modBelow(b, 'flee', 256, (scale(s[Mon.Speed + p], 128, s[Mon.Speed + (p ^ 1)]) + 30 * tries) & 0xff);
}

export function reportFlight(b: Emerald, p: number, escaped: boolean, cause: Cause | undefined): void {
  b.events?.push({ type: 'flee', position: POSITIONS[p], escaped, ...(cause && { cause }) });
  if (escaped) b.s[Head.Outcome] = Outcome.Fled;
}

/** `ClearFuryCutterDestinyBondGrudge`: a turn spent on anything but a move ends these. */
export function dropMomentum(b: Emerald, p: number): void {
  b.s[Mon.FuryCutter + p] = 0;
  dropGrudges(b, p);
}

/** `TryRunFromBattle`. Run Away and a Smoke Ball take no draw, and count as no attempt. */
export function flee(b: Emerald, p: number): void {
  const cause = sureEscape(b, p);
  reportFlight(b, p, cause !== undefined || outruns(b, p), cause);
  if (b.s[Head.Outcome] === Outcome.None) dropMomentum(b, p);
}
