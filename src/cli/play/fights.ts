import type { BattleFlags } from '../options.js';

export interface ReadyFight {
  readonly title: string;
  /** Two TEAM arguments. */
  readonly teams: readonly [string, string];
  readonly flags: BattleFlags;
}

/** What `play` offers when it is given no teams. All are made from the games' own data. */
export const READY_FIGHTS: readonly ReadyFight[] = [
  {
    title: 'Emerald: a level 14 Mudkip against Roxanne',
    teams: ['wild:mudkip:14', 'trainer:roxanne1'],
    flags: { game: 'emerald', bag: ['potion:2'] },
  },
  {
    title: 'Emerald: catch Rayquaza',
    teams: ['trainer:wallace', 'wild:rayquaza:70'],
    flags: { game: 'emerald', badges: ['all'], bag: ['ultraball:20', 'timerball:5'] },
  },
  {
    title: "Emerald: Winona's team against Tate and Liza, in doubles",
    teams: ['trainer:winona2', 'trainer:tateandliza1'],
    flags: { game: 'emerald' },
  },
  {
    title: "Emerald: Wallace's team against Steven",
    teams: ['trainer:wallace', 'trainer:steven'],
    flags: { game: 'emerald', badges: ['all'], bag: ['fullrestore:6', 'revive:3'] },
  },
  {
    title: 'Red: a level 14 Charmander against Brock',
    teams: ['wild:charmander:14', 'trainer:brock-1'],
    flags: { game: 'red', bag: ['potion:2'] },
  },
  {
    title: "Red: Lance's team against the Champion",
    teams: ['trainer:lance-1', 'trainer:rival3-1'],
    flags: { game: 'red', badges: ['all'], bag: ['fullrestore:2'] },
  },
];
