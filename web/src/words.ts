import type { Catalog, Dex, Matchup, Named, PokemonSet } from 'tallgrass';
import { percent } from 'tallgrass/formats';

/** A display name, or the id itself if a pack has taken the thing away. */
export function nameIn(catalog: Catalog<Named>, id: string): string {
  return catalog.find(id)?.name ?? id;
}

/** A save's default nicknames are the species' name in capitals, which reads better as the name itself. */
export function nameOf({ nickname, species }: Pick<PokemonSet, 'nickname' | 'species'>, dex: Dex): string {
  const name = nameIn(dex.species, species);
  return nickname?.trim() && nickname.toLowerCase() !== name.toLowerCase() ? nickname : name;
}

export function levelOf(set: PokemonSet): number {
  return set.level ?? 100;
}

export function capitalised(text: string): string {
  return text.replace(/^./, (first) => first.toUpperCase());
}

/** `toLocaleString` would hold up the first screen while it loads its tables. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function signed(value: number, digits = 0): string {
  return `${value > 0 ? '+' : value < 0 ? '−' : ''}${Math.abs(value).toFixed(digits)}`;
}

/** The difference between two chances as they are shown. Null if either is shown only as a bound, such as `<0.1%`. */
export function shiftInPoints(before: number, now: number): number | null {
  const points = parseFloat(percent(now)) - parseFloat(percent(before));
  return Number.isNaN(points) ? null : Number(points.toFixed(1));
}

export function span(least: number, most: number): string {
  return least === most ? String(least) : `${least}–${most}`;
}

export function multiplierText(multiplier: number): string {
  return multiplier === 0.5 ? '½' : multiplier === 0.25 ? '¼' : String(Number(multiplier.toFixed(2)));
}

export const VERDICTS: Record<NonNullable<Matchup['message']>, string> = {
  supereffective: 'Super effective',
  resisted: 'Not very effective',
  noeffect: 'No effect',
  miss: 'Reported as a miss',
};
