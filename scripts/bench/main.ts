// Measures Tallgrass against Showdown in one run. docs/performance.md gives the method.
import { readFileSync } from 'node:fs';
import { Argument, Command, Option } from 'commander';
import type { GameId } from 'tallgrass';
import type { EntryPoint } from '../../src/games/entry-point.js';
import { LIST } from '../../src/games/list.js';
import { python, pythonOneServer } from './python.js';
import { alone, copying, link, memory, trainer, type Bench, type Figures } from './sections.js';
import { pairings, randomTeams, type Team } from './workload.js';

const SECTIONS: Record<string, (bench: Bench) => Figures | Promise<Figures>> = {
  link,
  copying,
  trainer,
  memory,
  python,
  pythonOneServer,
  // These load every game, which the sections above must not.
  speed: async (bench) => (await import('./speed.js')).speed(bench),
  workloads: async (bench) => (await import('./speed.js')).workloads(bench),
  odds: async (bench) => (await import('./odds.js')).odds(bench),
  attackOdds: async (bench) => (await import('./odds.js')).attackOdds(bench),
  versusRandom: async (bench) => (await import('./strength.js')).versusRandom(bench),
  versusGreedy: async (bench) => (await import('./strength.js')).versusGreedy(bench),
  picks: async (bench) => (await import('./picks.js')).picks(bench),
  solver: async (bench) => (await import('./solver.js')).solver(bench),
  smallFights: async (bench) => (await import('./small-fights.js')).smallFights(bench),
  packs: async (bench) => (await import('./packs.js')).packs(bench),
  alone,
};
const USUAL_SECTIONS = ['link', 'copying', 'trainer'];

interface Flags {
  teams?: string;
  fights?: string;
  sections: string[];
  json?: boolean;
}

function rounded(value: number): number {
  return value >= 100 ? Math.round(value) : Number(value.toPrecision(3));
}

async function run(game: GameId, flags: Flags): Promise<void> {
  const { createBattle, getDex } = (await import(`tallgrass/${game}`)) as EntryPoint;
  const dex = getDex();
  const teams: Team[] = flags.teams ? JSON.parse(readFileSync(flags.teams, 'utf8')) : randomTeams(dex);
  const figures: Figures = {};
  const bench: Bench = {
    game,
    dex,
    figures,
    fightsFile: flags.fights,
    pairs: pairings(teams),
    create: (setup) => createBattle({ ...setup, game }),
  };

  for (const section of flags.sections) {
    for (const [name, value] of Object.entries(await SECTIONS[section](bench))) {
      figures[name] = rounded(value);
      if (!flags.json) console.log(`${name.padEnd(36)}${figures[name].toLocaleString('en').padStart(14)}`);
    }
  }
  if (flags.json) console.log(JSON.stringify({ game, ...figures }));
}

await new Command('npm run -s bench --')
  .addArgument(new Argument('<game>').choices(LIST.map(({ id }) => id)))
  .option('--teams <file>', 'a JSON list of teams (default: 200 random ones)')
  .option('--fights <file>', "a JSON list of fights, each with a setup (default: some of the game's trainers)")
  .addOption(
    new Option('--sections <names...>', 'what to measure').choices(Object.keys(SECTIONS)).default(USUAL_SECTIONS),
  )
  .option('--json', 'print one object')
  .action(run)
  .parseAsync();
