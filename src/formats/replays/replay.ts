import type { Battle } from '../../core/battle.js';
import { fileCheck as check } from '../../core/check.js';
import { digest } from '../../core/digest.js';
import { TallgrassError } from '../../core/errors.js';
import type { Choices } from '../../core/legal.js';
import type { Pack } from '../../core/pack.js';
import type { BattleSetup } from '../../core/setup.js';
import { checkFormat, findPacks, referToPacks, type PackReference } from '../../core/stored.js';
import { withUsualCounts } from '../../core/usual-counts.js';
import { createBattle } from '../../games/index.js';
import { parseJson } from '../text.js';
import { indoorsAndDry, isStopAddedInVersion2, statesWithoutAddedStop } from './version-1.js';

const FORMAT = 'tallgrass-replay';
const VERSION = 2;
const MOST_STOPS = 100_000;
const LONGEST_LABEL = 64;

/** A battle from its start, finished or not, as plain JSON. Every later release can read it. */
export interface Replay {
  readonly format: typeof FORMAT;
  readonly version: number;
  /** It includes the seed. */
  readonly setup: Omit<BattleSetup, 'packs'>;
  readonly packs: readonly PackReference[];
  /** Who played p1 and p2, such as `human` or `greedy`, so that an unfinished battle can be taken up again. */
  readonly players?: readonly [string, string];
  /** The answers to each stop. */
  readonly choices: readonly Choices[];
  /** Of the last state's stored form. */
  readonly hash: string;
}

/** A replay that has been played through. */
export interface Playback {
  readonly setup: BattleSetup;
  readonly players?: readonly [string, string];
  /** The answers that could be played: all of them, unless there is a `mismatch`. */
  readonly choices: readonly Choices[];
  /** The battle after those answers. */
  readonly battle: Battle;
  /** How the battle now differs from the one recorded, or null if it does not. */
  readonly mismatch: string | null;
}

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** `Battle.hash` will not do, as it may differ between releases. What the players have seen plays no part in the rules. */
function hashOf(state: unknown): string {
  return digest(new TextEncoder().encode(JSON.stringify({ ...(state as object), unseen: undefined }, sortKeys)));
}

/** The replay of the battle that these choices make from this setup. It throws if one of them is not legal. */
export function recordReplay(
  setup: BattleSetup,
  choices: readonly Choices[],
  players?: readonly [string, string],
): Replay {
  const battle = createBattle(setup);
  for (const answer of choices) battle.step(answer);
  const { packs = [], seed = 0, ...rest } = setup;
  return {
    format: FORMAT,
    version: VERSION,
    setup: { ...rest, seed },
    packs: referToPacks(packs),
    ...(players && { players }),
    choices: [...choices],
    hash: hashOf(battle.toJSON().state),
  };
}

/** Plays a replay, given as JSON text, a file's bytes or the parsed value. `packs` must include each pack that it names. */
export function playReplay(replay: string | Uint8Array | Replay, packs: readonly Pack[] = []): Playback {
  const value =
    typeof replay === 'string' || replay instanceof Uint8Array ? parseJson(replay, 'bad-file', 'a replay') : replay;
  const keys = ['format', 'version', 'setup', 'packs', 'players', 'choices', 'hash'];
  const file = check.fields(checkFormat(value, FORMAT, VERSION), 'file', keys);
  const hash = check.text(file.hash, 'hash', LONGEST_LABEL);
  const answers = check
    .list(file.choices, 'choices', 0, MOST_STOPS)
    .map((answer, i) => check.record(answer, `choices[${i}]`));
  const [p1, p2] = file.players === undefined ? [] : check.list(file.players, 'players', 2, 2);
  const players =
    file.players === undefined
      ? undefined
      : ([check.text(p1, 'players[0]', LONGEST_LABEL), check.text(p2, 'players[1]', LONGEST_LABEL)] as const);
  // The game checks the setup, and each answer as it comes.
  const stored = {
    ...check.record(file.setup, 'setup'),
    packs: findPacks(file.packs, packs),
  } as unknown as BattleSetup;
  const setup =
    file.version === 1 ? withUsualCounts(indoorsAndDry(stored), createBattle(stored).dex.generation) : stored;
  const battle = createBattle(setup);

  const choices: Choices[] = [];
  const playback = (mismatch: string | null): Playback => ({ setup, players, choices, battle, mismatch });
  const play = (answer: Choices): void => {
    battle.step(answer);
    choices.push(answer);
  };
  try {
    for (const answer of answers) {
      play(answer);
      if (file.version === 1 && isStopAddedInVersion2(battle)) play({ p1a: 'stay' });
    }
  } catch (error) {
    if (!(error instanceof TallgrassError)) throw error;
    return playback(`choices[${choices.length}] cannot be played. ${error.message}`);
  }
  const { state } = battle.toJSON();
  const states = choices.length > answers.length ? statesWithoutAddedStop(state) : [state];
  return playback(states.map(hashOf).includes(hash) ? null : 'It ends in a different state from the one recorded.');
}
