// Reads every team of the real pastes in ../shared, and checks that each prints and reads back unchanged.
import { deepStrictEqual, throws } from 'node:assert';
import { readdirSync, readFileSync } from 'node:fs';
import { listTeams, parseTeam, printTeam } from '../../src/formats/index.js';
import { createBattle, getDex, type BattleView, type PokemonSet } from '../../src/entries/index.js';

const FOLDER = '../shared/samples/teams';

for (const name of readdirSync(FOLDER).filter((file) => file.endsWith('.txt'))) {
  const text = readFileSync(`${FOLDER}/${name}`, 'utf8');
  const game = name.startsWith('gen1') ? 'red' : 'emerald';
  if (name.includes('hack')) {
    throws(() => parseTeam(text, game), /ROM hack/);
    console.log(`${name}: refused as a ROM hack's`);
    continue;
  }
  const viewOf = (party: PokemonSet[]): BattleView => createBattle({ game, sides: [{ party }, { party }] }).view();
  const teams = listTeams(text);
  const picks = teams.flatMap((team, i) => (teams.length === 1 || team.game === game ? `${i + 1}` : []));
  const parties = picks.map((pick) => parseTeam(text, game, { pick }));
  for (const party of parties) deepStrictEqual(viewOf(parseTeam(printTeam(party, getDex(game)), game)), viewOf(party));
  console.log(`${name}: ${parties.map((party) => party.length).join(' and ')} Pokémon`);
}
