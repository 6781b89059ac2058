// One attack in full, a table of moves, and the grid of two teams.
import {
  needsCrit,
  obstacleText,
  rankMoves,
  shareText,
  spanText,
  useText,
  type DamageOdds,
  type DamageRange,
  type DamageRoll,
  type Duel,
  type KnockoutOdds,
  type MoveOdds,
} from '../../analysis/index.js';
import { listed, percent } from '../../formats/index.js';
import type { Battle, Dex } from '../../index.js';
import { MATCHUP_MESSAGES } from '../describe.js';
import { counted } from '../figures.js';
import { caveat } from '../odds/report.js';
import { nameOf } from '../position/words.js';
import { table } from '../table.js';
import type { Terminal } from '../terminal.js';

const STEP_NAMES = new Map(Object.entries({ stab: 'STAB', crit: 'Critical hit' }));
const HISTOGRAM_ROWS = 20;
const HISTOGRAM_WIDTH = 24;

function times({ multiHit }: DamageOdds): string {
  return multiHit && multiHit.maxHits > 1 ? ` × ${spanText({ min: multiHit.minHits, max: multiHit.maxHits })}` : '';
}

/** A row for each value, or for each band of values where there are too many. */
function histogram(rolls: readonly DamageRoll[], terminal: Terminal): string[] {
  const least = rolls[0].damage;
  const width =
    rolls.length <= 2 * HISTOGRAM_ROWS ? 1 : Math.ceil((rolls[rolls.length - 1].damage - least + 1) / HISTOGRAM_ROWS);
  const bands: DamageRoll[][] = [];
  for (const roll of rolls) (bands[Math.floor((roll.damage - least) / width)] ??= []).push(roll);
  const rows = bands.filter(Boolean).map((band) => ({
    label: spanText({ min: band[0].damage, max: band[band.length - 1].damage }),
    chance: band.reduce((sum, { chance }) => sum + chance, 0),
    fraction: width === 1 && band[0].fraction.length < HISTOGRAM_WIDTH ? band[0].fraction : '',
  }));
  const tallest = Math.max(...rows.map(({ chance }) => chance));
  const cells = rows.map(({ label, chance, fraction }) => [
    `  ${label}`,
    terminal.paint('cyan', '█'.repeat(Math.round((HISTOGRAM_WIDTH * chance) / tallest))),
    percent(chance),
    terminal.paint('dim', fraction),
  ]);
  return table(cells, { right: [0, 2] });
}

function workingLines(title: string, { workings }: DamageRange, terminal: Terminal): string[] {
  const rows = workings.map(({ step, value, detail }) => [
    `  ${STEP_NAMES.get(step) ?? step[0].toUpperCase() + step.slice(1)}`,
    value,
    terminal.paint('dim', detail),
  ]);
  return rows.length === 0 ? [] : ['', terminal.paint('bold', title), ...table(rows, { right: [1] })];
}

export function explanationLines(odds: DamageOdds, terminal: Terminal): string[] {
  return [
    ...workingLines('The highest roll, step by step', odds.damage, terminal),
    `  The game's message: ${odds.message ? MATCHUP_MESSAGES[odds.message] : 'none'}`,
    ...(odds.critChance > 0 && odds.critDamage.max > 0
      ? workingLines('With a critical hit', odds.critDamage, terminal)
      : []),
  ];
}

export function damageLines(odds: DamageOdds, dex: Dex, terminal: Terminal): string[] {
  const { damage, critDamage, maxHp, message, multiHit } = odds;
  const obstacle = obstacleText(odds, dex);
  const facts = [
    [
      'Damage',
      terminal.paint('bold', spanText(damage)) + times(odds),
      shareText(damage, maxHp),
      message ? MATCHUP_MESSAGES[message] : '',
    ],
    ...(odds.critChance > 0 && critDamage.max > 0
      ? [['Critical hit', spanText(critDamage), shareText(critDamage, maxHp), `${percent(odds.critChance)} of hits`]]
      : []),
    ['Accuracy', percent(odds.hitChance)],
  ];
  return [
    '',
    terminal.paint('bold', `${dex.moves.get(odds.move).name} ${caveat(odds)}`.trim()),
    ...(obstacle ? [`  ${obstacle}. This is the damage when it lands.`] : []),
    ...table(facts).map((line) => `  ${line}`),
    ...(damage.rolls.length > 1 ? ['', ...histogram(damage.rolls, terminal)] : []),
    ...(multiHit ? ['', 'All the hits together, critical ones included', ...histogram(multiHit.totals, terminal)] : []),
  ];
}

export function knockoutLines(odds: KnockoutOdds, terminal: Terminal): string[] {
  const certain = odds.knockouts.findIndex(({ fraction }) => fraction === '1/1');
  const rows = odds.knockouts
    .slice(0, certain < 0 ? undefined : certain + 1)
    .map(({ uses, chance }) => [`  ${counted(uses, 'use')}`, percent(chance, 2)]);
  return ['', terminal.paint('bold', `Knockout ${caveat(odds)}`.trim()), ...table(rows, { right: [1] })];
}

export function movesTable(moves: readonly (DamageOdds & KnockoutOdds)[], dex: Dex, terminal: Terminal): string[] {
  const uses = moves[0].knockouts.map((knockout) => `KO in ${knockout.uses}`);
  const labels = ['', 'Damage', 'Of its HP', 'Critical', 'Accuracy', ...uses];
  const rows = moves.map((odds) => [
    dex.moves.get(odds.move).name,
    ...(odds.critDamage.max === 0
      ? ['–', '', '']
      : [spanText(odds.damage) + times(odds), shareText(odds.damage, odds.maxHp), spanText(odds.critDamage)]),
    percent(odds.hitChance),
    ...odds.knockouts.map(({ chance }) => (chance === 0 ? '–' : percent(chance))),
    terminal.paint(
      'dim',
      [odds.message && MATCHUP_MESSAGES[odds.message], obstacleText(odds, dex)?.replace(/^I/, 'i'), caveat(odds)]
        .filter(Boolean)
        .join('; '),
    ),
  ]);
  return [
    '',
    ...table([labels.map((label) => terminal.paint('dim', label)), ...rows], { right: [...labels.keys()].slice(1) }),
  ];
}

function bestOf(moves: readonly MoveOdds[], dex: Dex, terminal: Terminal): string[] {
  const [best] = rankMoves(moves);
  const deadly = moves
    .filter(({ knockoutChance }) => knockoutChance > 0)
    .toSorted((a, b) => b.knockoutChance - a.knockoutChance);
  const roughly = ({ exact }: MoveOdds): string => (exact ? '' : '~');
  const danger =
    deadly.length === 0
      ? ''
      : `${deadly.every(needsCrit) ? 'crit ' : ''}${roughly(deadly[0])}${percent(deadly[0].knockoutChance)}`;
  if (best.critDamage.max === 0) return ['–', '', terminal.paint('red', danger)];
  return [dex.moves.get(best.move).name, useText(best), terminal.paint('red', danger)];
}

function footnotes(duels: readonly Duel[]): string[] {
  const entries = duels.flatMap(({ assumptions }) => assumptions.flatMap(({ cause }) => cause ?? []));
  const isSampled = duels.some(({ moves }) => moves.flat().some(({ exact }) => !exact));
  return [
    'KO is the best chance of a knockout in one use; "crit" marks one that needs a critical hit. --json has every move.',
    ...(entries.length > 0
      ? [`Each pair has just come out, so the table counts ${listed([...new Set(entries)])}.`]
      : []),
    ...(isSampled
      ? [
          'Some moves can go too many ways to count, so their figures (~) come from samples. --move works one out in full.',
        ]
      : []),
  ];
}

export function gridLines(battle: Battle, duels: readonly Duel[], terminal: Terminal): string[] {
  const labels = ['', 'Against', 'Speed', 'Best move', 'Deals', 'KO', 'Their best', 'Deals', 'KO'];
  const rows = duels.map(({ slots: [own, foe], firstChance, moves }, i) => [
    own === duels[i - 1]?.slots[0] ? '' : terminal.paint('bold', nameOf(battle, 0, own)),
    nameOf(battle, 1, foe),
    firstChance === 1 ? 'faster' : firstChance === 0 ? 'slower' : `${percent(firstChance, 0)} first`,
    ...moves.flatMap((known) => bestOf(known, battle.dex, terminal)),
  ]);
  return [
    ...table([labels.map((label) => terminal.paint('dim', label)), ...rows], { right: [4, 5, 7, 8] }),
    '',
    ...footnotes(duels).map((line) => terminal.paint('dim', line)),
  ];
}
