// What the third generation's tables need beyond the facts.

/** Items whose names title case gets wrong. */
export const ITEM_NAMES: Record<string, string> = { hpup: 'HP Up', ppup: 'PP Up', ppmax: 'PP Max', tmcase: 'TM Case' };

const UNCOPYABLE = ['metronome', 'struggle', 'sketch', 'mimic'];
const UNCALLABLE = [
  ...UNCOPYABLE,
  ...['counter', 'mirrorcoat', 'protect', 'detect', 'endure', 'destinybond', 'sleeptalk', 'thief', 'followme'],
  ...['snatch', 'helpinghand', 'covet', 'trick', 'focuspunch'],
];
const CALLERS = ['sleeptalk', 'assist', 'mirrormove', 'metronome'];

/** Lists of moves that the cartridge keeps in its code, which become flags on the moves. */
export const MOVE_FLAGS: Record<string, readonly string[]> = {
  sound: [
    'growl',
    'roar',
    'sing',
    'supersonic',
    'screech',
    'snore',
    'uproar',
    'metalsound',
    'grasswhistle',
    'hypervoice',
  ],
  nomimic: UNCOPYABLE,
  nometronome: UNCALLABLE,
  noassist: [...UNCALLABLE, ...CALLERS],
  nosleeptalk: [...CALLERS, 'focuspunch', 'uproar'],
  noencore: ['struggle', 'encore', 'mirrormove'],
};

const PLAIN_CLASSES = [
  ...['Hiker', 'Team Aqua', 'Cooltrainer', 'Bird Keeper', 'Collector', 'Swimmer M', 'Team Magma', 'Expert'],
  ...['Aqua Admin', 'Black Belt', 'Aqua Leader', 'Hex Maniac', 'Aroma Lady', 'Ruin Maniac', 'Interviewer', 'Tuber'],
  ...['Lady', 'Beauty', 'Rich Boy', 'Guitarist', 'Kindler', 'Camper', 'Picnicker', 'Bug Maniac', 'Psychic'],
  ...['Gentleman', 'Elite Four', 'Leader', 'School Kid', 'Sr. and Jr.', 'Winstrate', 'Youngster', 'Champion'],
  ...['Fisherman', 'Triathlete', 'Dragon Tamer', 'Ninja Boy', 'Battle Girl', 'Parasol Lady', 'Swimmer F', 'Twins'],
  ...['Sailor', 'Magma Admin', 'Bug Catcher', 'Magma Leader', 'Lass', 'Young Couple', 'Old Couple', 'Sis and Bro'],
  ...['Salon Maiden', 'Dome Ace', 'Palace Maven', 'Arena Tycoon', 'Factory Head', 'Pike Queen', 'Pyramid King'],
  ...['Biker', 'Boss', 'Burglar', 'Channeler', 'Cool Couple', 'Crush Girl', 'Crush Kin', 'Cue Ball', 'Engineer'],
  ...['Gamer', 'Juggler', 'Painter', 'Rival', 'Rocker', 'Scientist', 'Super Nerd', 'Tamer', 'Team Rocket'],
];

/** Each trainer class's display name, by id. */
export const CLASS_NAMES: Record<string, string> = {
  ...Object.fromEntries(PLAIN_CLASSES.map((name) => [name.toLowerCase().replace(/[^a-z]/g, ''), name])),
  pokemaniac: 'Poké Maniac',
  pokefan: 'Poké Fan',
  pkmnbreeder: 'Pokémon Breeder',
  pkmnranger: 'Pokémon Ranger',
  pkmntrainer: 'Pokémon Trainer',
};

export function titleCase(capitals: string): string {
  return capitals.toLowerCase().replace(/(?<=^|[ .-])./g, (letter) => letter.toUpperCase());
}
