// `Cmd_handleballthrow`: whether a ball catches, and how often it shakes.
import { drawBelow } from '../../core/chance.js';
import { Head, Outcome } from '../../core/machine.js';
import { PARTY_SIZE } from '../../core/vocabulary.js';
import { TERRAINS } from '../data/tables.generated.js';
import { hasStatus, hasType, scale } from '../state/battler.js';
import { Status } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Kind, Party, Type } from '../state/offsets.js';
import { Player } from '../state/solo-offsets.js';
import { MEMBERS } from './members.js';

const WILD = 1;
/** The ball wobbles three times at most: the fourth test is the click. */
const TESTS = 4;
const CERTAIN = 255;

/** The game looks at the species in battle, so a Ditto counts as what it has turned into. */
function isSpeciesCaught(b: Gen3Machine): boolean {
  const s = b.s;
  for (let member = 0; member < MEMBERS; member++) {
    if (s[Player.Caught] & (1 << member) && s[Party.Species + member] === s[Active.Species + WILD]) return true;
  }
  return false;
}

/** In tenths. Any other ball is as good as a Poké Ball. */
const MULTIPLIERS = new Map<string, (b: Gen3Machine) => number>([
  // It is read from just before the table. With odds of 0 the first test fails, and the catch is then forced.
  ['masterball', () => 0],
  ['ultraball', () => 20],
  ['greatball', () => 15],
  ['safariball', () => 15],
  ['netball', (b) => (hasType(b, WILD, Type.Water) || hasType(b, WILD, Type.Bug) ? 30 : 10)],
  ['diveball', (b) => (TERRAINS[b.s[Field.Terrain]][0] === 'underwater' ? 35 : 10)],
  ['nestball', (b) => Math.max(40 - b.s[Active.Level + WILD], 10)],
  ['repeatball', (b) => (isSpeciesCaught(b) ? 30 : 10)],
  // The sum is kept in a byte, so the ball is worthless again after 246 turns.
  ['timerball', (b) => Math.min((Math.min(b.s[Head.Turn] - 1, 255) + 10) & 0xff, 40)],
]);

function catchRate(b: Gen3Machine, ball: string): number {
  const { rows } = b.rules.dex.species;
  if (ball !== 'safariball') return rows[b.s[Active.Species + WILD]].catchRate;
  // The Safari Zone keeps the rate in a coarser unit, and rounds it down each way.
  return scale(scale(rows[b.s[Party.Species + PARTY_SIZE]].catchRate, 100, 1275), 1275, 100);
}

/** Out of 255. */
function catchOdds(b: Gen3Machine, ball: string): number {
  const maxHp = b.s[Active.MaxHp + WILD];
  const rate = scale(catchRate(b, ball), MULTIPLIERS.get(ball)?.(b) ?? 10, 10);
  const odds = scale(rate, 3 * maxHp - 2 * b.s[Active.Hp + WILD], 3 * maxHp);
  if (hasStatus(b, WILD, Status.Sleep | Status.Freeze)) return odds * 2;
  return hasStatus(b, WILD, Status.Any) ? scale(odds, 15, 10) : odds;
}

function root(value: number): number {
  return Math.floor(Math.sqrt(value));
}

function testsPassed(b: Gen3Machine, odds: number): number {
  if (odds >= CERTAIN) return TESTS;
  const limit = odds === 0 ? 0 : scale(0xffff0, 1, root(root(scale(0xff0000, 1, odds))));
  let passed = 0;
  while (passed < TESTS && drawBelow(b, 'shake', limit)) passed++;
  return passed;
}

/** A trainer knocks the ball away. */
export function throwBall(b: Gen3Machine, ball: string): void {
  const isWild = b.s[Field.Kind] === Kind.Wild;
  const passed = isWild ? testsPassed(b, catchOdds(b, ball)) : 0;
  const caught = passed === TESTS || (isWild && ball === 'masterball');
  b.events?.push({ type: 'ball', item: ball, shakes: caught ? TESTS - 1 : passed, caught });
  if (caught) b.s[Head.Outcome] = Outcome.Caught;
}
