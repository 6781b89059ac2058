// A battle that is being played or watched, and how it is turned into a record or a file and back.
import {
  createBattle,
  loadBattle,
  TallgrassError,
  type Battle,
  type BattleSetup,
  type Choices,
  type Pack,
} from 'tallgrass';
import { PLAYER_NAMES, type PlayerName } from 'tallgrass/analysis';
import { listed, playReplay, recordReplay } from 'tallgrass/formats';
import type { KeptBattle, Step } from '../state/battles.js';
import { findPack, nameOfPack, packOf } from '../state/packs.js';
import { packSpecs } from '../state/workspace.js';
import type { Rules } from '../work/protocol.js';
import { memberName } from './labels.js';
import { chainTo, firstStop, stopAfter, type Stop } from './stop.js';

/** Each stop keeps the battle and all the steps before it, so an endless replay would fill the memory. */
const MOST_STEPS = 5000;
const SAVED_BATTLE = /"format"\s*:\s*"tallgrass-battle"/;

export interface Session {
  readonly stop: Stop;
  /** What it began from, or null if that was a saved battle. */
  readonly setup: BattleSetup | null;
  /** How many of the stop's beats have been shown. */
  readonly shown: number;
  /** The steps of a battle that is being watched. Taking over drops them. */
  readonly script: readonly Step[] | null;
  /** The script moves on by itself. */
  readonly isRolling: boolean;
  /** Who plays p2 in a link battle. */
  readonly bot: PlayerName;
  readonly rules: Rules;
  /** How the record that it was taken up from differs from what its choices now lead to. */
  readonly mismatch?: string | null;
}

function choicesIn(steps: readonly Step[]): Choices[] {
  return steps.flatMap((step) => ('choices' in step ? [step.choices] : []));
}

function titleOf(battle: Battle): string {
  const foe = battle.names[1].name ?? `${battle.view().kind === 'wild' ? 'a wild ' : ''}${memberName(battle, 'p2', 1)}`;
  return `Against ${foe}, ${battle.result ? 'over after' : 'at'} turn ${battle.turn + Number(battle.request === 'turn')}`;
}

/** A battle that is being watched is kept whole, however far it has been shown. */
export function keep({ stop, setup, script, bot, rules }: Session): KeptBattle {
  const steps = script ?? stop.steps;
  const edited = steps.findIndex((step) => 'edit' in step);
  const cut = !setup ? 0 : edited < 0 ? steps.length : edited;
  const start = setup ? recordReplay(setup, choicesIn(steps.slice(0, cut)), ['human', bot]) : chainTo(stop)[0].battle;
  return {
    title: titleOf(stop.battle),
    start: JSON.stringify(start),
    later: steps.slice(cut),
    bot,
    packs: rules.map(nameOfPack),
  };
}

/** The file to save: a replay or, since one cannot hold an edit, the position as it stands. */
export function fileOf(current: Session): { kind: 'replay' | 'position'; text: () => string } {
  const isEdited = !current.setup || (current.script ?? current.stop.steps).some((step) => 'edit' in step);
  if (isEdited) return { kind: 'position', text: () => JSON.stringify(current.stop.battle) };
  return { kind: 'replay', text: () => keep(current).start };
}

export function begun(
  setup: BattleSetup,
  script: Session['script'],
  bot: PlayerName = 'greedy',
  rules: Rules = packSpecs.value,
): Session {
  return { stop: firstStop(createBattle(setup)), setup, shown: 0, script, isRolling: script !== null, bot, rules };
}

/** A replay or a saved battle, at its start. */
export function read(
  text: string,
  atHand: readonly Pack[],
): Session & { script: readonly Step[]; mismatch: string | null } {
  if (SAVED_BATTLE.test(text)) {
    const stop = firstStop(loadBattle(parsedJson(text), atHand));
    return {
      stop,
      setup: null,
      shown: 0,
      script: [],
      isRolling: false,
      bot: 'greedy',
      rules: packSpecs.value,
      mismatch: null,
    };
  }
  const { setup, choices, players, mismatch } = playReplay(text, atHand);
  if (choices.length > MOST_STEPS)
    throw new TallgrassError('too-large', `The page shows replays of up to ${MOST_STEPS} steps.`);
  const script = choices.map((answer) => ({ choices: answer }));
  return {
    ...begun(
      setup,
      script,
      PLAYER_NAMES.find((name) => name === players?.[1]),
    ),
    script,
    mismatch,
  };
}

function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new TallgrassError('bad-file', 'This saved battle is cut short or damaged.');
  }
}

export function hasScriptLeft({ stop, script }: Session): boolean {
  return script !== null && stop.steps.length < script.length && stop.battle.request !== null;
}

export function playedTo(start: Session, count: number): Session {
  let { stop } = start;
  while (stop.steps.length < count && hasScriptLeft({ ...start, stop })) stop = stopAfter(stop, start.script ?? []);
  return { ...start, stop, shown: Infinity, isRolling: false };
}

/** `watchedTo` is how far one that is being watched has been shown. */
export function takenUp({ start, later, bot, packs: names }: KeptBattle, watchedTo?: number): Session {
  const lacks = names?.filter((name) => !findPack(name, packSpecs.value)).map(({ name }) => `"${name}"`) ?? [];
  if (lacks.length > 0)
    throw new TallgrassError('missing-pack', `Drop ${listed(lacks)} on the page again: it began with that.`);
  const rules = names?.flatMap((name) => findPack(name, packSpecs.value) ?? []) ?? packSpecs.value;
  const first = read(start, rules.map(packOf));
  const whole = {
    ...first,
    script: [...first.script, ...later],
    rules,
    bot: PLAYER_NAMES.find((name) => name === bot) ?? first.bot,
  };
  return watchedTo === undefined ? { ...playedTo(whole, Infinity), script: null } : playedTo(whole, watchedTo);
}
