/** The id of a game in `GAMES`, such as `red`, which is Red and Blue, or `emerald`. */
export type GameId = string;

/** `p1` is the player in a single-player battle. */
export type Side = 'p1' | 'p2';
/** Both sides, by number: a position's side is `position & 1`. */
export const SIDES: readonly Side[] = ['p1', 'p2'];

/** A place on the field. Single battles have only `p1a` and `p2a`. */
export type Position = 'p1a' | 'p2a' | 'p1b' | 'p2b';
/** The positions in the games' own order, which gives each its number, 0 to 3. */
export const POSITIONS: readonly Position[] = ['p1a', 'p2a', 'p1b', 'p2b'];

/** `link` has two players; in the others the game plays p2. */
export type BattleKind = 'link' | 'trainer' | 'wild';
export const BATTLE_KINDS: readonly BattleKind[] = ['link', 'trainer', 'wild'];

/** How a battle ended: the winning side, or no winner. */
export type Result = 'p1' | 'p2' | 'draw' | 'fled' | 'caught';

/** What the game is waiting for. */
export type Request = 'turn' | 'replace' | 'batonpass' | 'mimic' | 'shift' | 'forget';

/** A lasting status. Red has no `tox`: its bad poison is `psn` with the `toxic` effect. */
export type Status = 'slp' | 'psn' | 'tox' | 'brn' | 'frz' | 'par';

/** Emerald's weather. */
export type Weather = 'raindance' | 'sunnyday' | 'sandstorm' | 'hail';

/** Red has `spc` where Emerald has `spa` and `spd`. */
export type StatId = 'hp' | 'atk' | 'def' | 'spc' | 'spa' | 'spd' | 'spe';

/** What a stage can raise or lower. */
export type BoostId = Exclude<StatId, 'hp'> | 'accuracy' | 'evasion';

/** A number for each stat that it concerns. */
export type Stats = { readonly [stat in StatId]?: number };

/** Stages, -6 to 6. */
export type Boosts = { readonly [stat in BoostId]?: number };

export const PARTY_SIZE = 6;
/** The most Pokémon that each of two trainers brings to a side that they share. */
export const SHARED_PARTY_SIZE = 3;
export const MOVE_SLOTS = 4;

/** Of a side, a nickname, or anything that a setup names. */
export const LONGEST_NAME = 64;
