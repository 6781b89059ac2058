// One attack in full, a table of moves, and the grid of two teams.
import type { DamageOdds, DamageRange, DamageRoll, Duel, KnockoutOdds, MoveOdds } from '../../analysis/index.js';
import { percent } from '../../formats/index.js';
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

type Span = Pick<DamageRange, 'min' | 'max'>;

function span({ min, max }: Span): string {
  return min === max ? `${min}` : `${min}–${max}`;
}

function share({ min, max }: Span, maxHp: number): string {
  const [least, most] = [min, max].map((damage) => Math.floor((1000 * damage) / maxHp) / 10);
  return `${span({ min: least, max: most })}%`;
}

function times({ multiHit }: DamageOdds): string {
  return multiHit ? ` × ${span({ min: multiHit.minHits, max: multiHit.maxHits })}` : '';
}

/** A row for each value, or for each band of values where there are too many. */
function histogram(rolls: readonly DamageRoll[], terminal: Terminal): string[] {
  const least = rolls[0].damage;
  const width =
    rolls.length <= 2 * HISTOGRAM_ROWS ? 1 : Math.ceil((rolls[rolls.length - 1].damage - least + 1) / HISTOGRAM_ROWS);
  const bands: DamageRoll[][] = [];
  for (const roll of rolls) (bands[Math.floor((roll.damage - least) / width)] ??= []).push(roll);
  const rows = bands.filter(Boolean).map((band) => ({
    label: span({ min: band[0].damage, max: band[band.length - 1].damage }),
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
  const facts = [
    [
      'Damage',
      terminal.paint('bold', span(damage)) + times(odds),
      share(damage, maxHp),
      message ? MATCHUP_MESSAGES[message] : '',
    ],
    ...(odds.critChance > 0 && critDamage.max > 0
      ? [['Critical hit', span(critDamage), share(critDamage, maxHp), `${percent(odds.critChance)} of hits`]]
      : []),
    ['Accuracy', percent(odds.hitChance)],
  ];
  return [
    '',
    terminal.paint('bold', dex.moves.get(odds.move).name),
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
      : [span(odds.damage) + times(odds), share(odds.damage, odds.maxHp), span(odds.critDamage)]),
    percent(odds.hitChance),
    ...odds.knockouts.map(({ chance }) => (chance === 0 ? '–' : percent(chance))),
    terminal.paint('dim', `${odds.message ? MATCHUP_MESSAGES[odds.message] : ''} ${caveat(odds)}`.trim()),
  ]);
  return [
    '',
    ...table([labels.map((label) => terminal.paint('dim', label)), ...rows], { right: [...labels.keys()].slice(1) }),
  ];
}

function meanDamage({ damage, critDamage, critChance, multiHit, hitChance }: MoveOdds): number {
  const mean = (rolls: readonly DamageRoll[]): number =>
    rolls.reduce((sum, roll) => sum + roll.damage * roll.chance, 0);
  if (multiHit) return hitChance * mean(multiHit.totals);
  return hitChance * ((1 - critChance) * mean(damage.rolls) + critChance * mean(critDamage.rolls));
}

function bestOf(moves: readonly MoveOdds[], dex: Dex, terminal: Terminal): string[] {
  const best = moves.reduce((one, other) => (meanDamage(other) > meanDamage(one) ? other : one));
  const knockout = Math.max(...moves.map(({ knockoutChance }) => knockoutChance));
  if (best.damage.max === 0) return ['–', '', ''];
  const danger = knockout === 0 ? '' : terminal.paint('red', percent(knockout));
  return [dex.moves.get(best.move).name, share(best.damage, best.maxHp) + times(best), danger];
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
    terminal.paint(
      'dim',
      'KO is the best chance of a knockout in one use, critical hits included. --json has every move.',
    ),
  ];
}
