// Whom a move can be aimed at, in Showdown's words.
import type { Dex } from '../../core/dex.js';

/** By the cartridge's own kinds of target. */
const KINDS: Readonly<Partial<Record<string, string>>> = {
  both: 'allAdjacentFoes',
  user: 'self',
  depends: 'self',
  random: 'randomNormal',
  foesandally: 'allAdjacent',
  opponentsfield: 'foeSide',
  all: 'all',
};

function byMove(lists: Readonly<Record<string, string>>): ReadonlyMap<string, string> {
  return new Map(Object.entries(lists).flatMap(([target, ids]) => ids.split(' ').map((id) => [id, target] as const)));
}

const BOTH = {
  any: 'gust wingattack fly peck drillpeck skyattack aeroblast aerialace bounce waterpulse',
  scripted: 'counter mirrorcoat',
  randomNormal: 'struggle thrash petaldance',
};

/** Where Showdown tells more kinds apart than the cartridge, which in the first generation has none. */
const FINER = {
  1: byMove({
    ...BOTH,
    allAdjacentFoes: 'tailwhip leer growl surf stringshot swift',
    allAdjacent: 'earthquake',
    self:
      'swordsdance mist growth meditate agility teleport doubleteam recover harden minimize withdraw defensecurl barrier ' +
      'lightscreen haze reflect focusenergy bide amnesia softboiled splash acidarmor rest sharpen substitute metronome mirrormove',
  }),
  3: byMove({
    ...BOTH,
    allySide: 'mist lightscreen reflect safeguard',
    all: 'haze perishsong sandstorm raindance sunnyday hail mudsport watersport',
    normal: 'conversion2',
    allyTeam: 'healbell aromatherapy',
    adjacentAlly: 'helpinghand',
  }),
};

export function targetOf(dex: Dex, move: string): string {
  return FINER[dex.generation].get(move) ?? KINDS[dex.moves.find(move)?.target ?? ''] ?? 'normal';
}
