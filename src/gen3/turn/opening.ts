// From the first send-out to the first choice.
import { answerYes, drawLater } from '../../core/chance.js';
import { runIntimidate, runTrace } from '../effects/entry-abilities.js';
import { reportWeather } from '../effects/weather.js';
import { isLink, isStanding } from '../state/battler.js';
import type { Gen3Machine } from '../state/machine.js';
import { Field, Phase, Turn, Weather } from '../state/offsets.js';
import { clearBriefFlags } from './actions.js';
import { openTurn } from './end-of-turn.js';
import { orderEveryone } from './order.js';
import { reportEntry, runEntryAbility, runEntryItem, stepOnSpikes } from './switching.js';

const SEND_OUT_ORDER = [1, 3, 0, 2];

/** Has the Pokémon here just come out, and is it still standing? */
function isEntering(b: Gen3Machine, p: number): boolean {
  return (b.s[Field.Placed] & (1 << p)) === 0 && isStanding(b, p);
}

/** The map's weather starts after everyone has been ordered once, and then they are ordered again. */
function orderAndStartWeather(b: Gen3Machine): void {
  const s = b.s;
  const weather = s[Field.Weather];
  if (weather !== Weather.Clear && s[Field.Placed] === 0) {
    s[Field.Weather] = Weather.Clear;
    orderEveryone(b);
    s[Field.Weather] = weather;
  }
  if (weather !== Weather.Clear) reportWeather(b, 'start');
  if (s[Field.Placed] !== (1 << s[Field.Positions]) - 1) orderEveryone(b);
}

function inOrder(b: Gen3Machine, effect: (b: Gen3Machine, p: number) => boolean): void {
  for (let i = 0; i < b.s[Field.Positions]; i++) {
    const p = b.s[Turn.Order + i];
    if (isEntering(b, p)) effect(b, p);
  }
}

/** `Phase.Opening`. The leads come out, and their abilities and items act, fastest first. */
export function open(b: Gen3Machine): void {
  const s = b.s;
  if (b.rules.switches.openingQuickClawsWork) answerYes(b, Field.QuickClaw);
  else drawLater(b, Field.QuickClaw);
  for (const p of SEND_OUT_ORDER) {
    if (p >= s[Field.Positions]) continue;
    if (b.events !== null) reportEntry(b, p);
    if (!isLink(b)) b.rules.solo.onEntry(b, p);
  }
  orderAndStartWeather(b);
  if (b.rules.openingHazards) inOrder(b, stepOnSpikes);
  inOrder(b, runEntryAbility);
  while (runIntimidate(b) || runTrace(b));
  inOrder(b, runEntryItem);
  clearBriefFlags(b);
  s[Field.Placed] = 0;
  if (s[Field.Fainted] === 0) return openTurn(b);
  // A lead that fell to Spikes is replaced as it would be at the very end of a turn.
  s[Field.ActionNumber] = s[Field.Positions];
  s[Field.EndStage] = b.rules.endOfTurn.length;
  s[Field.Phase] = Phase.Faints;
}
