// The flags that several commands share.
import { InvalidArgumentError, type Command } from 'commander';
import type { BetweenMode } from '../analysis/index.js';
import { findGame, GAMES, type GameId, type Side, type Weather } from '../index.js';

export interface GameFlags {
  readonly game?: GameId;
  readonly pack?: readonly string[];
  readonly json?: boolean;
}

export interface PartyFlags {
  readonly party?: readonly string[];
  readonly heal?: boolean;
  readonly cap?: number | 'auto';
  /** False with `--no-evolve`. */
  readonly evolve?: boolean;
}

export interface BattleFlags extends GameFlags, PartyFlags {
  readonly seed?: number;
  readonly doubles?: boolean;
  readonly badges?: readonly string[];
  readonly bag?: readonly string[];
  readonly terrain?: string;
  readonly weather?: Weather | 'none';
  readonly shift?: boolean;
}

export const LARGEST_SEED = 0xffffffff;

export const TEAM_HELP =
  'a paste, JSON party or save file (FILE#2 or FILE#name picks one of its teams), - for standard input, ' +
  'trainer:ID (or next, rival, league), wild:SPECIES:LEVEL or random:SEED';

/** A parser for a flag that takes a whole number. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^(\d+|\d{1,3}([,_]\d{3})+|0x[\da-f]+)$/i.test(text) ? Number(text.replace(/[,_]/g, '')) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
  };
}

/** A parser for a flag that takes one of a few words, in any letter case, and gives what the word stands for. */
function oneOf<T>(meanings: Readonly<Record<string, T>>): (text: string) => T {
  return (text) => {
    const word = text.trim().toLowerCase();
    if (Object.hasOwn(meanings, word)) return meanings[word];
    throw new InvalidArgumentError(`Expected one of ${Object.keys(meanings).join(', ')}.`);
  };
}

/** `oneOf` for words that stand for themselves. */
export function wordFrom<T extends string>(words: readonly T[]): (text: string) => T {
  return oneOf(Object.fromEntries(words.map((word) => [word, word])));
}

/** A parser for a flag that may be given several times. */
export function repeatable(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

/** A parser for a flag that takes a list with commas, and may be given several times. */
export function commaList(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...text.split(',').map((entry) => entry.trim())].filter((entry) => entry !== '');
}

/** A list, except that a lone number is a count, to which nothing can be added. */
function parseBadges(text: string, earlier: readonly string[] = []): string[] {
  const given = commaList(text);
  const isCount = (words: readonly string[]): boolean => words.length === 1 && /^(\d+|all|none)$/i.test(words[0]);
  if (earlier.length === 0 || !(isCount(earlier) || isCount(given))) return [...earlier, ...given];
  throw new InvalidArgumentError(`It is also given as "${earlier.join(',')}". Give one count, or the badges' names.`);
}

/** Ends `--help` with examples, each given without the leading `tallgrass`. */
export function examples(command: Command, ...lines: readonly string[]): Command {
  return command.addHelpText('after', ['\nExamples:', ...lines.map((line) => `  tallgrass ${line}`)].join('\n'));
}

const GAME_WORDS = GAMES.flatMap(({ id, aliases }) => [id, ...aliases.map((name) => name.toLowerCase())]).join(', ');

function parseGame(text: string): GameId {
  const game = findGame(text);
  if (game) return game.id;
  throw new InvalidArgumentError(`Expected one of ${GAME_WORDS}.`);
}

export const parseSide = wordFrom<Side>(['p1', 'p2']);

const parseWeather = oneOf<Weather | 'none'>({
  rain: 'raindance',
  raindance: 'raindance',
  sun: 'sunnyday',
  sunnyday: 'sunnyday',
  sand: 'sandstorm',
  sandstorm: 'sandstorm',
  hail: 'hail',
  none: 'none',
});

function parseCap(text: string): number | 'auto' {
  const word = text.trim().toLowerCase();
  if (word === 'auto') return word;
  if (/^(100|[1-9]\d?)$/.test(word)) return Number(word);
  throw new InvalidArgumentError('Expected auto, or a level from 1 to 100.');
}

/** Adds the flags of `GameFlags`. */
export function gameOptions(command: Command): Command {
  return command
    .option('--game <game>', `${GAME_WORDS}; not needed when the input settles it`, parseGame)
    .option('--pack <pack>', 'a rule or data pack, by name or file; may be repeated', repeatable)
    .option('--json', 'print JSON, for programs');
}

/** Adds the flags of `PartyFlags`. */
export function partyOptions(command: Command): Command {
  return command
    .option('--party <list>', "the first team's members and their order: 3,1 or Marshtomp,box2:5", commaList)
    .option('--heal', "restore the first team's HP, PP and status")
    .option('--cap <level>', "raise the first team to this level, evolved; auto is the opponent's highest", parseCap)
    .option('--no-evolve', 'let nobody evolve on gaining levels');
}

/** Adds the flags of `BetweenOptions`, but for `--no-evolve`, which is among the party's. */
export function betweenOptions(command: Command): Command {
  return command
    .option(
      '--between <care>',
      'between fights: use the bag, heal those standing, or none (default: bag if there is one, else heal)',
      wordFrom<BetweenMode>(['bag', 'heal', 'none']),
    )
    .option('--revive', 'bring back the fainted between fights too');
}

/** Adds the flags of `BattleFlags`. */
export function battleOptions(command: Command): Command {
  return partyOptions(gameOptions(command))
    .option('--seed <n>', 'the seed that decides all the luck', wholeNumber(0, LARGEST_SEED))
    .option('--doubles', 'a double battle')
    .option('--badges <list>', "the player's badges: how many, or their names", parseBadges)
    .option('--bag <list>', "the player's items: potion:3,fullheal, or none", commaList)
    .option('--terrain <terrain>', "the ground, such as grass or cave; default the trainer's")
    .option('--weather <weather>', "lasting rain, sun, sand or hail, or none; default the trainer's", parseWeather)
    .option('--shift', "offer a switch before a trainer's next Pokémon comes out; a save's option is the default")
    .option('--no-shift', 'play the Set style, whatever the save has');
}
