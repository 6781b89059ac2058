import type { Command } from 'commander';
import { aiOdds, choiceRisks, lazyTurnOdds, preview, wildOdds } from '../../analysis/index.js';
import { findChoice, narrator } from '../../formats/index.js';
import { POSITIONS, type Battle, type Choices } from '../../index.js';
import { outcomeLines, outcomesJson } from '../odds/outcomes.js';
import { aiLines, riskLines, wildLines } from '../odds/report.js';
import { examples } from '../options.js';
import { effortOptions, sideOptions, type EffortFlags } from '../position/flags.js';
import {
  loadPosition,
  positionOptions,
  SIDE_PREFIXES,
  trainerBagOption,
  type LoadedPosition,
  type PositionFlags,
} from '../position/load.js';
import { positionLines, sideOf } from '../position/words.js';
import type { Terminal } from '../terminal.js';

interface Flags extends PositionFlags, EffortFlags, Choices {
  readonly preview?: boolean;
}

function readChoices(battle: Battle, flags: Flags): Choices {
  return Object.fromEntries(
    POSITIONS.flatMap((at) => (flags[at] === undefined ? [] : [[at, findChoice(battle, at, flags[at])]])),
  );
}

function showPreview({ battle, notices }: LoadedPosition, choices: Choices, flags: Flags, terminal: Terminal): void {
  const tell = narrator(battle);
  const { battle: after, events } = preview(battle, choices, flags.seed);
  if (flags.json) return terminal.json({ game: battle.game, choices, events, view: after.view(), notices });
  terminal.print(...events.flatMap((event) => tell(event) ?? []), '', ...positionLines(after, terminal));
}

async function showOdds(
  { battle, notices }: LoadedPosition,
  choices: Choices,
  flags: Flags,
  terminal: Terminal,
): Promise<void> {
  const effort = { budget: flags.budget, samples: flags.samples };
  const isComplete = battle.asked.every((position) => position in choices);
  const turn = isComplete ? lazyTurnOdds(battle, choices, effort) : null;
  const ai = aiOdds(battle, { ...effort, choices: isComplete ? choices : undefined });
  const own = battle.asked.filter((position) => sideOf(position) === sideOf(battle.asked[0]));
  const risks = own.map((position) => choiceRisks(battle, { ...effort, position, choices }));
  const wild = wildOdds(battle);
  if (flags.json) {
    const byPosition = Object.fromEntries(own.map((position, i) => [position, risks[i]]));
    const answer = { game: battle.game, choices, ai, risks: byPosition, wild, notices };
    if (!turn) return terminal.json(answer);
    return terminal.longJson({ ...answer, exact: turn.exact, samples: turn.samples }, 'outcomes', outcomesJson(turn));
  }
  const missing = battle.asked.filter((position) => !(position in choices)).map((position) => `--${position}`);
  terminal.print(
    ...positionLines(battle, terminal),
    ...ai.flatMap((odds) => aiLines(battle, odds, terminal)),
    ...own.flatMap((position, i) => riskLines(battle, position, risks[i], terminal)),
    ...(wild ? wildLines(battle, wild, terminal) : []),
    ...(turn
      ? outcomeLines(battle, turn, terminal)
      : ['', terminal.paint('dim', `For every outcome of a choice, add ${missing.join(' and ')}.`)]),
  );
}

export function define(command: Command, terminal: Terminal): void {
  positionOptions(command)
    .option('--p1a <choice>', 'what p1 does: a move, whom to switch to, an item, or "move 2", "switch 3", "run"')
    .option('--p2a <choice>', 'what p2 does, in a link battle')
    .option('--p1b <choice>', 'what p1\'s partner does in doubles, such as "Spark on Zubat" or "move 1 p2b"')
    .option('--p2b <choice>', "what p2's partner does")
    .option('--preview', "play those choices once on a copy, with the luck of --seed or the saved battle's own");
  examples(
    trainerBagOption(sideOptions(effortOptions(command), SIDE_PREFIXES)),
    'odds my.sav trainer:wattson@Magneton --p1-hp 31',
    'odds a.txt b.txt --game red --p1a "Body Slam" --p2a Blizzard',
    'odds my.sav wild:ralts:4 --p2-hp 20% --p2-status par',
    'odds saved.json --p1a "move 1" --preview',
  );

  command.action(async (first: string | undefined, second: string | undefined, flags: Flags) => {
    const position = await loadPosition([first, second], flags, terminal);
    const choices = readChoices(position.battle, flags);
    terminal.notices(position.notices);
    if (flags.preview) showPreview(position, choices, flags, terminal);
    else await showOdds(position, choices, flags, terminal);
  });
}
