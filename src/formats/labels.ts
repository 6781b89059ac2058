// What things are called on a screen, where the dex has no name for them.
import type { Dex, Matchup } from '../core/dex.js';
import type { BoostId, StatId, Status, Weather } from '../core/vocabulary.js';

/** Each stat's short label, as in a paste. */
export const STAT_LABELS: Readonly<Record<StatId | BoostId, string>> = {
  hp: 'HP',
  atk: 'Atk',
  def: 'Def',
  spc: 'Spc',
  spa: 'SpA',
  spd: 'SpD',
  spe: 'Spe',
  accuracy: 'Acc',
  evasion: 'Eva',
};

/** Each status as a noun, in lower case. */
export const STATUS_NAMES: Readonly<Record<Status, string>> = {
  slp: 'sleep',
  psn: 'poison',
  tox: 'bad poison',
  brn: 'burn',
  frz: 'freezing',
  par: 'paralysis',
};

/** Each weather as a noun, in lower case. */
export const WEATHER_NAMES: Readonly<Record<Weather, string>> = {
  raindance: 'rain',
  sunnyday: 'strong sun',
  sandstorm: 'sandstorm',
  hail: 'hail',
};

const EFFECT_NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    attract: 'infatuation',
    choicelock: 'one move only',
    confusion: 'confusion',
    crash: 'crashing',
    drain: 'drained HP',
    flinch: 'flinching',
    lockedin: 'locked in',
    lockedmove: 'rampage',
    mustrecharge: 'recharging',
    nopp: 'no PP',
    partiallytrapped: 'bound',
    recharge: 'recharging',
    toxic: 'bad poison',
    twoturnmove: 'charging',
  }),
);

/** The name of an effect on a Pokémon, a side or the field: `Leech Seed` for `leechseed`. */
export function effectName(id: string, dex: Dex): string {
  return (
    EFFECT_NAMES.get(id) ??
    (dex.effects?.find(id) ?? dex.moves.find(id) ?? dex.abilities.find(id) ?? dex.items.find(id))?.name ??
    id
  );
}

/** Made when first needed, since any use of `Intl` first loads its data, which is slow. */
let listFormat: Intl.ListFormat | undefined;

/** `A, B and C`. */
export function listed(words: readonly string[]): string {
  return (listFormat ??= new Intl.ListFormat('en-GB')).format(words);
}

/** A chance from 0 to 1 as a percentage. It never rounds to 0% or 100%: a small risk is not the same as none. */
export function percent(rate: number, digits = 1): string {
  const least = 10 ** -digits;
  const value = 100 * rate;
  if (value > 0 && value < least / 2) return `<${least}%`;
  if (value < 100 && value >= 100 - least / 2) return `>${100 - least}%`;
  return `${value.toFixed(digits)}%`;
}

/** Does the game's message for this matchup disagree with its multiplier, as Red's can? */
export function isMisleading({ multiplier, message }: Matchup): boolean {
  if (multiplier === 0) return message !== 'noeffect';
  return message !== (multiplier === 1 ? null : multiplier > 1 ? 'supereffective' : 'resisted');
}
