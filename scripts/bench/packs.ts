// What the game's fullest built-in pack costs, on the same teams.
import { builtInPack } from 'tallgrass/packs';
import { contender, type Bench, type Figures } from './sections.js';
import { race } from './timing.js';
import { linkBattles } from './workload.js';

export async function packs(bench: Bench): Promise<Figures> {
  const pack = builtInPack(bench.dex.generation === 1 ? 'red-fixes' : 'later');
  const [packTurnsPerSecond, plain] = await race([
    contender(linkBattles(bench, [pack])),
    contender(linkBattles(bench)),
  ]);
  return { packTurnsPerSecond, packShareOfLinkSpeed: packTurnsPerSecond / plain };
}
