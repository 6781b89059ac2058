import { argumentCheck as check } from '../../core/check.js';
import { quote } from '../../core/errors.js';
import type { StatId } from '../../core/vocabulary.js';
import { createBattle } from '../../games/index.js';
import { membersOf } from '../members.js';
import { formatPlan } from '../plan/format-plan.js';
import { inOrder, leadOrder, withLead } from '../plan/lead.js';
import { parsePlan } from '../plan/parse-plan.js';
import { withDamageOf } from '../position/revise.js';
import { inferGenes } from '../position/stats.js';
import type { Averaging } from './averaging.js';
import { readAxis, WHERE, type Axis, type Point } from './axes.js';
import { setupsOf, type Simulation } from './simulation.js';

/** One row of a comparison, or one cell if it has two axes. */
export interface Variation {
  /** What is different about it: `Mudkip at level 15`. */
  readonly label: string;
  /** Where it lies on each axis, such as `{ axis: 'Mudkip level', value: '15', index: 0 }`. */
  readonly values: readonly { readonly axis: string; readonly value: string; readonly index: number }[];
  readonly simulation: Simulation;
}

const MOST_AXES = 2;
const MOST_TEXTS = 8;
const MOST_VARIATIONS = 1024;
/** Stats can decide an evolution, so the level comes after them. */
const ORDER: readonly Axis['kind'][] = ['ivs', 'nature', 'level', 'lead'];

/** A plan may name Pokémon by number, so it is given the new lead and the party keeps its order. */
function ledBy(simulation: Simulation, slot: number): Simulation {
  const { setup, plan, averageOver } = simulation;
  if (plan !== undefined) {
    const fights = setupsOf(simulation).map(createBattle);
    return { ...simulation, plan: formatPlan(withLead(parsePlan(plan, fights), slot), fights) };
  }
  const order = leadOrder([{ kind: 'lead', slots: [slot] }], setup);
  const moved = averageOver?.map((entry) => ({ ...entry, slot: order.indexOf(entry.slot - 1) + 1 }));
  return { ...simulation, setup: inOrder(setup, order), ...(moved && { averageOver: moved }) };
}

function checkAxes(axes: readonly Axis[]): void {
  if (axes.length > MOST_AXES)
    check.fail(WHERE, `At most ${MOST_AXES} things can be varied at once, not ${axes.length}.`);
  if (axes.length < MOST_AXES) return;
  const [first, second] = axes;
  const overlaps = first.kind !== 'ivs' || first.stats.some((stat) => second.stats.includes(stat));
  if (first.kind === second.kind && first.slot === second.slot && overlaps) {
    check.fail(WHERE, `${quote(first.title)} and ${quote(second.title)} change the same thing.`);
  }
  const cells = first.points.length * second.points.length;
  if (cells > MOST_VARIATIONS) check.fail(WHERE, `Expected at most ${MOST_VARIATIONS} combinations, not ${cells}.`);
}

/** What an axis sets is not averaged over, so `atk=0-15` with `dvs=all` averages over the other three. */
function averagingOf(averages: readonly Axis[], axes: readonly Axis[]): Averaging[] {
  const statsIn = (list: readonly Axis[], slot: number): StatId[] =>
    list.flatMap((axis) => (axis.slot === slot ? axis.stats : []));
  return [...new Set(averages.map(({ slot }) => slot))].map((slot) => {
    const stats = [...new Set(statsIn(averages, slot))].filter((stat) => !statsIn(axes, slot).includes(stat));
    if (stats.length === 0) check.fail(WHERE, 'Nothing is left to average over, since those values are being varied.');
    return { slot: slot + 1, stats };
  });
}

function variationAt(
  base: Simulation,
  axes: readonly Axis[],
  points: readonly Point[],
  names: readonly string[],
): Variation {
  const [player, opponent] = base.setup.sides;
  const party = [...(player.party ?? [])];
  const context = { ...base.setup, kind: base.setup.kind ?? (opponent.trainer === undefined ? 'link' : 'trainer') };
  const words: string[] = [];
  for (const kind of ORDER) {
    points.forEach(({ slot, apply }, index) => {
      if (axes[index].kind !== kind) return;
      const [changed, phrase] = apply(kind === 'lead' ? party[slot] : inferGenes(party[slot], context).set);
      [party[slot], words[index]] = [withDamageOf(party[slot], changed, context), phrase];
    });
  }
  const changed: Simulation = { ...base, setup: { ...base.setup, sides: [{ ...player, party }, opponent] } };
  const lead = points.find((_, index) => axes[index].kind === 'lead');
  const phrases = points.map(({ slot }, i) =>
    i > 0 && slot === points[0].slot ? words[i] : `${names[slot]} ${words[i]}`,
  );
  return {
    label: phrases.join(', '),
    values: axes.map(({ slot, title }, i) => ({
      axis: slot < 0 ? title : `${names[slot]} ${title}`,
      value: points[i].value,
      index: axes[i].points.indexOf(points[i]),
    })),
    simulation: lead ? ledBy(changed, lead.slot) : changed,
  };
}

/**
 * The variations of p1's party that one or more texts ask for. Each is `lead`, or `[POKÉMON:]WHAT[=VALUES]`, where WHAT
 * is `level`, `nature`, `ivs` or one stat's IV, as in `Mudkip:level=14-20`. Two give every combination, the second
 * changing fastest. The value `all`, as in `dvs=all`, adds no axis: it averages over those DVs or IVs.
 *
 * A Pokémon that is changed keeps its damage and status. At another level it learns moves into its free slots, and evolves unless
 * the simulation's `evolve` is false.
 */
export function vary(simulation: Simulation, texts: string | readonly string[]): Variation[] {
  const battle = createBattle(simulation.setup);
  const names = membersOf(battle, 0).map(({ name }) => name);
  const given = check.list(typeof texts === 'string' ? [texts] : texts, WHERE, 1, MOST_TEXTS);
  const read = given.map((text) => readAxis(text, battle, simulation));
  const axes = read.filter(({ kind }) => kind !== 'average');
  const averages = read.filter(({ kind }) => kind === 'average');
  checkAxes(axes);
  const base = averages.length > 0 ? { ...simulation, averageOver: averagingOf(averages, axes) } : simulation;
  if (axes.length === 0) {
    const label = averages.map(({ slot, title }) => `${names[slot]} averaged over ${title}`).join(', ');
    return [{ label, values: [], simulation: base }];
  }
  const cells = axes.reduce<Point[][]>(
    (rows, { points }) => rows.flatMap((row) => points.map((point) => [...row, point])),
    [[]],
  );
  return cells.map((points) => variationAt(base, axes, points, names));
}
