import type { Battle } from '../../core/battle.js';
import { machineOf } from '../../core/live-battle.js';
import type { BattleSetup, Effects } from '../../core/setup.js';
import { POSITIONS, SIDES } from '../../core/vocabulary.js';
import { activeAt } from '../members.js';
import type { Assumption } from '../position/assumptions.js';
import { editBattle } from '../position/edit-battle.js';
import { mapMembers, withMember, type PositionEdit, type SideEdit } from '../position/edit.js';
import { partyIn } from '../position/place.js';
import { rougher, weigh, type Effort, type Survey } from '../weigh.js';
import { Attack } from './attack.js';
import { damageOdds, type DamageOdds } from './damage.js';
import { knockoutOdds, type KnockoutOdds } from './knockout.js';
import { pairUp, type Pairing } from './pairing.js';

/** A move's damage, and the chance that one use of it is a knockout. */
export interface MoveOdds extends DamageOdds {
  readonly knockoutChance: number;
}

/** Two party members face to face. */
export interface Duel {
  /** p1's and p2's party slots, from 1. */
  readonly slots: readonly [number, number];
  /** The chance that p1's moves first when neither move has priority. */
  readonly firstChance: number;
  /** Each move of p1's against p2's, and of p2's against p1's. */
  readonly moves: readonly [readonly MoveOdds[], readonly MoveOdds[]];
  /** What abilities did as the two came out. */
  readonly assumptions: readonly Assumption[];
}

type Figures = readonly [DamageOdds, KnockoutOdds];

/** Enough for any move that hits once. */
const QUICK = { budget: 700, samples: 1 };
/** What the moves that need more share between them, so that a grid of such moves takes little longer than any other. */
const SHARED = { budget: 600_000, samples: 40_000 };
/** A smaller share of the paths would not be enough for a move that hits five times. */
const LEAST_USEFUL_BUDGET = 20_000;
const MOST_SAMPLES = 20_000;

/** A move's figures. Those of `earlier` that are exact are not worked out again. */
function figuresOf({ battle, combatants }: Pairing, slot: number, effort: Effort, earlier?: Figures): Figures {
  const options = { ...combatants, ...effort };
  return [
    earlier?.[0].exact ? earlier[0] : damageOdds(battle, slot + 1, options),
    earlier?.[1].exact ? earlier[1] : knockoutOdds(battle, [slot + 1], { ...options, uses: 1 }),
  ];
}

function moveOdds([damage, knockouts]: Figures): MoveOdds {
  return { ...damage, ...rougher(damage, knockouts), knockoutChance: knockouts.knockouts[0].chance };
}

/** Races the two with a move that has no priority. */
function firstChance({ battle, combatants: { attacker, defender } }: Pairing): number {
  const { moves } = battle.dex;
  const plain = moves.find('splash') ?? moves.all.find(({ priority }) => priority === 0) ?? moves.all[0];
  const [p1, p2] = [attacker, defender].map((at) =>
    withMember({}, activeAt(battle, POSITIONS.indexOf(at)).slot, { moves: [plain.id], pp: [1] }),
  );
  const race = machineOf(editBattle(battle, { p1, p2 }));
  const [ours, theirs] = [attacker, defender].map((at) => new Attack(race, { attacker: at }).turn(race, { slot: 0 }));
  const survey: Survey<string> = {
    observe: (note, event) => note || (event.type === 'move' || event.type === 'cant' ? event.position : ''),
    until: (_, note) => note !== '',
    conclude: (_, note) => note,
  };
  const [first] = weigh(race, [ours[0], theirs[1], ours[2], theirs[3]], survey, {});
  return first.get(attacker)?.toNumber() ?? 0;
}

/** The stages and effects of those whom a setup has out, as an edit of the same setup without them. */
function asEdit(setup: BattleSetup, edit: PositionEdit, start: Battle): [BattleSetup, PositionEdit] {
  const { sides } = start.view();
  const [p1, p2] = setup.sides.map(({ active = [] }, side) =>
    active.reduce<SideEdit>((more, { boosts, effects }, i) => {
      const { slot } = sides[side].active[i];
      return withMember(more, slot, { boosts, effects, ...more.party?.[slot] });
    }, edit[SIDES[side]] ?? {}),
  );
  const [own, foe] = setup.sides.map((side, i) =>
    side.active ? { ...side, active: undefined, leads: [sides[i].active[0].slot] } : side,
  );
  return [
    { ...setup, sides: [own, foe] },
    { ...edit, p1, p2 },
  ];
}

/** A side's edit with this member out. Only it keeps its stages and effects, but the screens of a side shelter everyone. */
function fielding(edit: SideEdit, slot: number, start: Battle, side: number): SideEdit {
  const { effects } = start.view().sides[side];
  const own = mapMembers(edit, (member, each) =>
    each === slot ? member : { ...member, boosts: undefined, effects: undefined },
  );
  return {
    ...withMember(own, slot, { effects: { ...onSide(effects, edit), ...own.party?.[slot]?.effects } }),
    out: [slot],
  };
}

/** Those of a side's effects that its edit gave. */
function onSide(effects: Effects, { party = {} }: SideEdit): Effects {
  const given = Object.values(party).flatMap((member) => Object.keys(member.effects ?? {}));
  return Object.fromEntries(Object.entries(effects).filter(([id]) => given.includes(id)));
}

/**
 * Every member of p1's party who can fight against every one of p2's, both ways. Each pair has just come out, so Intimidate
 * and its kin have acted. Stages that the setup or the edit gives stay with whoever has them. Where many moves can go
 * very many ways, their figures come from samples, and say so.
 */
export function matchups(given: BattleSetup, givenEdit: PositionEdit = {}): Duel[] {
  const start = pairUp(given, { edit: givenEdit }).battle;
  const [setup, edit] = asEdit(given, givenEdit, start);
  const [ours, theirs] = start.view().sides.map(({ party }, side) => {
    return party.filter(({ slot, hp }) => hp > 0 && slot <= partyIn(given, side).length).map(({ slot }) => slot);
  });
  const pairs = ours.flatMap((own) =>
    theirs.map((foe) => {
      const fielded = {
        ...edit,
        p1: fielding(edit.p1 ?? {}, own, start, 0),
        p2: fielding(edit.p2 ?? {}, foe, start, 1),
      };
      const ways = [0, 1].map((side) => pairUp(setup, { edit: fielded, attacker: POSITIONS[side] }));
      const moves = ways.map((way) =>
        activeAt(way.battle, POSITIONS.indexOf(way.combatants.attacker)).moves.map((_, slot) =>
          figuresOf(way, slot, QUICK),
        ),
      );
      return { slots: [own, foe] as const, ways, moves };
    }),
  );
  const sampled = pairs
    .flatMap(({ moves }) => moves.flat())
    .filter((figures) => figures.some(({ exact }) => !exact)).length;
  const share = (total: number): number => Math.floor(total / Math.max(1, sampled));
  const effort = {
    budget: share(SHARED.budget) < LEAST_USEFUL_BUDGET ? 0 : share(SHARED.budget),
    samples: Math.min(share(SHARED.samples), MOST_SAMPLES),
  };
  return pairs.map(({ slots, ways, moves }): Duel => {
    const [own, foe] = moves.map((known, side) =>
      known.map((figures, slot) => moveOdds(figuresOf(ways[side], slot, effort, figures))),
    );
    return {
      slots,
      firstChance: firstChance(ways[0]),
      moves: [own, foe],
      assumptions: [
        ...new Map(ways.flatMap(({ assumptions }) => assumptions).map((each) => [each.text, each])).values(),
      ],
    };
  });
}
