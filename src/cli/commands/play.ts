import { randomInt } from 'node:crypto';
import { Option, type Command } from 'commander';
import { PLAYER_NAMES } from '../../analysis/index.js';
import { TallgrassError } from '../../index.js';
import { untilInterrupted } from '../interrupts.js';
import { battleOptions, examples, LARGEST_SEED, TEAM_HELP, wordFrom, type BattleFlags } from '../options.js';
import type { Console } from '../play/console.js';
import { READY_FIGHTS } from '../play/fights.js';
import { Keeper, type Files } from '../play/keeper.js';
import { Loop } from '../play/loop.js';
import { Menus } from '../play/menus.js';
import { Session, type Seat } from '../play/session.js';
import { Typed } from '../play/typed.js';
import { loadReplay, mismatchNotices } from '../replays.js';
import { loadSetup } from '../setup.js';
import type { Terminal } from '../terminal.js';

interface Flags extends BattleFlags, Files {
  readonly p2?: Seat;
  readonly learn?: boolean;
}

const SEATS: readonly Seat[] = ['human', ...PLAYER_NAMES];
const SETUP_FLAGS = [
  'party',
  'heal',
  'cap',
  'seed',
  'doubles',
  'badges',
  'bag',
  'terrain',
  'weather',
  'shift',
  'learn',
];

async function resume(path: string, flags: Flags, terminal: Terminal): Promise<[Session, string[]]> {
  const playback = await loadReplay(path, flags, terminal);
  const p2 = flags.p2 ?? SEATS.find((seat) => seat === playback.players?.[1]) ?? 'greedy';
  return [new Session(playback.setup, ['human', p2], playback.choices, terminal), mismatchNotices(playback)];
}

async function begin(
  [first, second]: readonly string[],
  flags: Flags,
  terminal: Terminal,
): Promise<[Session, string[]]> {
  const { setup, notices } = await loadSetup(
    first,
    second,
    { ...flags, seed: flags.seed ?? randomInt(LARGEST_SEED) },
    terminal,
  );
  if (flags.p2 && setup.kind !== 'link') {
    throw new TallgrassError(
      'bad-argument',
      "The game plays a trainer or a wild Pokémon. For a trainer's party as a paste, use team --paste.",
      { where: '--p2' },
    );
  }
  return [
    new Session({ ...setup, newMoves: flags.learn ? 'ask' : undefined }, ['human', flags.p2 ?? 'greedy'], [], terminal),
    notices,
  ];
}

async function chooseFight(console: Console, flags: Flags, terminal: Terminal): Promise<Session | null> {
  const fights = READY_FIGHTS.filter((fight) => !flags.game || fight.flags.game === flags.game);
  const index = await console.pick(
    'Choose a fight',
    fights.map(({ title }) => title),
  );
  return index === null ? null : (await begin(fights[index].teams, { ...fights[index].flags, ...flags }, terminal))[0];
}

async function play(teams: readonly string[], flags: Flags, terminal: Terminal, signal: AbortSignal): Promise<void> {
  const [given, notices] = flags.resume
    ? await resume(flags.resume, flags, terminal)
    : teams.length > 0
      ? await begin(teams, flags, terminal)
      : [null, []];
  // A replay that no longer matches is the only record of what was played.
  const files = notices.length > 0 ? { record: flags.record } : flags;
  const hasKeys = terminal.stdin.isTTY && terminal.stdout.isTTY && !flags.json;
  const console = hasKeys ? new Menus(terminal, signal) : new Typed(terminal, signal, flags.json ?? false);
  try {
    if (hasKeys) console.say(notices.map((notice) => terminal.paint('dim', notice)));
    else terminal.notices(notices);
    const session = given ?? (await chooseFight(console, flags, terminal));
    if (session) await new Loop(session, console, await Keeper.open(files, session), signal).run();
  } finally {
    console.close();
  }
}

export function define(command: Command, terminal: Terminal): void {
  const parseSeat = wordFrom(SEATS);
  battleOptions(command.argument('[team]', `yours: ${TEAM_HELP}`).argument('[foe]', 'the same, for the other side'))
    .option('--p2 <player>', `who plays the foe in a link battle: ${SEATS.join(', ')} (default: greedy)`, parseSeat)
    .option('--learn', 'ask which move to give up for one learnt on levelling up')
    .option('--record <file>', 'keep a replay, which --resume can also take up')
    .addOption(new Option('--resume <file>', 'go on with a saved battle').conflicts(SETUP_FLAGS));
  examples(
    command,
    'play',
    'play my.sav trainer:wattson',
    'play a.txt b.txt --p2 human',
    'play --resume tallgrass-battle.json',
  );

  command.action(async (first: string | undefined, second: string | undefined, flags: Flags) => {
    const teams = [first, second].filter((team) => team !== undefined);
    if (teams.length === 1 || (teams.length > 0 && flags.resume) || [...teams, flags.resume].includes('-')) {
      throw new TallgrassError(
        'bad-argument',
        'Give two teams, or --resume FILE, or nothing. Standard input is for your choices.',
      );
    }
    await untilInterrupted((signal) => play(teams, flags, terminal, signal));
  });
}
