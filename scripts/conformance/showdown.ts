// Has @pkmn/protocol verify every log line of many random battles, and @pkmn/client follow them turn by turn:
// once in the whole log, and once as one of the players sees it.
// Usage: showdown.ts [battles of each kind] [part of a kind's name]
import '../../src/entries/index.js';
import { checkBattle } from '../../src/formats/showdown/client.fixture.js';
import { formatName, FORMATS } from '../../src/testing/random-battles.fixture.js';

const FAULTS_SHOWN = 3;
const LINES_SHOWN = 12;
const [battles = '1000', only = ''] = process.argv.slice(2);

for (const format of FORMATS.filter((candidate) => formatName(candidate).includes(only))) {
  const total = { lines: 0, turns: 0, faults: 0 };
  for (let index = 0; index < Number(battles); index++) {
    const [whole, seen] = [checkBattle(format, index), checkBattle(format, index, index % 2 ? 'p2' : 'p1')];
    const { lines, turns, fault } = !whole.fault && seen.fault ? seen : whole;
    total.lines += lines.length;
    total.turns += turns;
    if (!fault || ++total.faults > FAULTS_SHOWN) continue;
    const context = lines.filter((line) => !line.startsWith('|request|')).slice(-LINES_SHOWN);
    console.log([`${formatName(format)} ${index}: ${fault}`, ...context].join('\n  '));
  }
  console.log(
    `${formatName(format)}: ${battles} battles, ${total.turns} turns, ${total.lines} lines, ${total.faults} faults`,
  );
  if (total.faults > 0) process.exitCode = 1;
}
