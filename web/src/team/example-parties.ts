import type { PokemonSet } from 'tallgrass';

// Sets and not pastes, so that the first screen can do without the code that reads those.
export const EMERALD_EARLY: readonly PokemonSet[] = [
  {
    species: 'torchic',
    moves: ['scratch', 'growl', 'focusenergy', 'ember'],
    gender: 'F',
    level: 15,
    ivs: { hp: 18, atk: 14, def: 12, spa: 24, spd: 15, spe: 20 },
    nature: 'mild',
  },
  {
    species: 'shroomish',
    moves: ['absorb', 'tackle', 'stunspore'],
    gender: 'M',
    level: 8,
    ivs: { hp: 20, atk: 16, def: 18, spa: 12, spd: 9, spe: 14 },
    item: 'oranberry',
    nature: 'docile',
  },
  {
    species: 'zigzagoon',
    moves: ['headbutt', 'growl', 'tailwhip', 'tackle'],
    gender: 'M',
    level: 9,
    ivs: { hp: 11, atk: 22, def: 15, spa: 6, spd: 17, spe: 25 },
    nature: 'jolly',
    ability: 'pickup',
  },
];

export const EMERALD_LATE: readonly PokemonSet[] = [
  { species: 'swampert', moves: ['surf', 'mudshot', 'icebeam', 'takedown'], level: 42, item: 'mysticwater' },
  { species: 'swellow', moves: ['aerialace', 'facade', 'quickattack'], level: 39, item: 'silkscarf' },
  { species: 'manectric', moves: ['thunderbolt', 'bite', 'thunderwave'], level: 40 },
  { species: 'shiftry', moves: ['feintattack', 'gigadrain', 'fakeout'], level: 39 },
];

export const RED_EARLY: readonly PokemonSet[] = [
  { species: 'charmander', moves: ['scratch', 'growl', 'ember'], level: 12, dvs: { atk: 10, def: 8, spe: 9, spc: 11 } },
  { species: 'pidgey', moves: ['gust', 'sandattack'], level: 8, dvs: { atk: 7, def: 9, spe: 12, spc: 6 } },
];

export const RED_MIDDLE: readonly PokemonSet[] = [
  { species: 'charmeleon', moves: ['megapunch', 'ember', 'growl'], level: 22 },
  { species: 'pikachu', moves: ['thundershock', 'thunderwave', 'quickattack'], level: 19 },
  { species: 'oddish', moves: ['absorb', 'poisonpowder'], level: 15 },
];
