import type { Battle } from '../../core/battle.js';
import { argumentCheck, fileCheck as check } from '../../core/check.js';
import { TallgrassError } from '../../core/errors.js';
import { seedFor } from '../../core/generator.js';
import type { Choices } from '../../core/legal.js';
import { machineOf, withState } from '../../core/live-battle.js';
import { copyOf, Head, resume, runToStop, Stop } from '../../core/machine.js';
import type { Pack } from '../../core/pack.js';
import type { BattleSetup } from '../../core/setup.js';
import { checkFormat, type StoredBattle } from '../../core/stored.js';
import type { Position } from '../../core/vocabulary.js';
import { createBattle, loadBattle } from '../../games/index.js';
import { completed } from '../joint.js';
import { hasUnseenWild, redeal } from '../knowledge/index.js';
import { Dice } from '../players/dice.js';
import { editBattle } from '../position/edit-battle.js';
import type { PositionEdit } from '../position/edit.js';
import { faintedMask, isDoubles } from '../standing.js';
import { beliefOf, drawsFrom, openingsOf, type Belief } from './belief.js';
import { explain, forced } from './misfit.js';
import { actionQuestion, settle } from './questions.js';
import { checkReport, type FollowQuestion, type PossibleSign, type Report, type Sign } from './report.js';
import { fitsSigns, Step, type Outcome } from './step.js';

const FORMAT = 'tallgrass-follow';
const VERSION = 1;
const MOST_ENTRIES = 1000;
const MOST_OPENINGS = 64;
/**
 * How many states are kept from one stop to the next, and held at once; and at once in a second search, when the first
 * has left states out and found nothing. A trainer's single battle seldom has as many.
 */
const LIMITS = {
  singles: { states: 400, width: 1500, widest: 4000 },
  doubles: { states: 600, width: 3000, widest: 9000 },
  wild: { states: 100, width: 400, widest: 4000 },
};
/** An edit is slow, so it is made in fewer. */
const MOST_EDITED = 60;
const FEWEST_GLIMPSES = 20;
const RISK_PLAYS = 4000;
const STATUSES = ['slp', 'psn', 'brn', 'frz', 'par'] as const;

/** What comes of a report. The follower that took it is unchanged. */
export type FollowReply =
  | FollowQuestion
  | { readonly kind: 'done'; readonly follower: Follower }
  | { readonly kind: 'impossible'; readonly reason: string };

/** One thing that a follower was told. */
export type FollowEntry = { readonly report: Report } | { readonly edit: PositionEdit };

/** A followed battle as plain JSON. Every later release can load it. */
export interface StoredFollower {
  readonly format: typeof FORMAT;
  readonly version: number;
  /** The ways in which it can have begun. */
  readonly start: readonly { readonly battle: StoredBattle; readonly chance: number }[];
  readonly entries: readonly FollowEntry[];
}

/** The HP that a foe can have. */
export interface FoeHp {
  readonly position: Position;
  readonly least: number;
  readonly most: number;
}

interface Past {
  readonly follower: Follower;
  readonly entry: FollowEntry;
  readonly story: readonly string[];
}

/**
 * Keeps up with a battle that is being played on a console, from what the player reports. It holds every state of the
 * engine that fits the reports. A follower never changes: each report or edit gives a new one.
 */
export class Follower {
  /** The likeliest position, to show and to ask advice about. Its foes' HP is one of those that `foeHp` allows. */
  readonly battle: Battle;
  /** The last step that was asked about, whose forecast serves the next question too. */
  private latest: { readonly key: string; readonly step: Step } | undefined;

  private constructor(
    like: Battle,
    private readonly belief: Belief,
    private readonly past: Past | null,
  ) {
    const { s, engine } = machineOf((this.battle = withState(like, belief[0].state)));
    // The belief's wild Pokémon are samples, which advice must not take for the truth.
    s[engine.unseen.wildAt] = machineOf(like).s[engine.unseen.wildAt];
  }

  /** Follows a battle against the game from its opening, or from a position. */
  static start(from: BattleSetup | Battle): Follower {
    const isBattle = typeof (from as Partial<Battle> | null)?.step === 'function';
    const battle = isBattle ? (from as Battle) : createBattle(from as BattleSetup);
    const b = machineOf(battle);
    if (b.engine.kind(b) === 'link')
      argumentCheck.fail('', 'Only a battle against a trainer or a wild Pokémon can be followed.');
    return new Follower(battle, isBattle ? beliefOf(b, [{ state: b.s, chance: 1 }]) : openingsOf(battle), null);
  }

  /** Loads what `toJSON` gave. `packs` must include each pack that the battle names. */
  static load(stored: unknown, packs: readonly Pack[] = []): Follower {
    const file = check.fields(checkFormat(stored, FORMAT, VERSION), 'file', ['format', 'version', 'start', 'entries']);
    const openings = check.list(file.start, 'start', 1, MOST_OPENINGS).map((opening, i) => {
      const { battle, chance } = check.fields(opening, `start[${i}]`, ['battle', 'chance']);
      const isChance = typeof chance === 'number' && chance > 0 && chance <= 1;
      return {
        battle: loadBattle(battle, packs),
        chance: isChance ? chance : check.fail(`start[${i}]`, 'Expected a chance.'),
      };
    });
    const { battle } = Follower.start(openings[0].battle);
    const b = machineOf(battle);
    const states = openings.map(({ battle: other, chance }) =>
      machineOf(other).rules === b.rules
        ? { state: machineOf(other).s, chance }
        : check.fail('start', 'Expected one battle.'),
    );
    return check.list(file.entries, 'entries', 0, MOST_ENTRIES).reduce(
      (follower: Follower, entry, i) => {
        const { report, edit } = check.fields(entry, `entries[${i}]`, ['report', 'edit']);
        return edit === undefined ? follower.replay(report as Report) : follower.edit(edit as PositionEdit);
      },
      new Follower(battle, beliefOf(b, states), null),
    );
  }

  /** The follower before the last report or edit, for undoing it. */
  get previous(): Follower | null {
    return this.past?.follower ?? null;
  }

  /** What the last report was taken to mean, in sentences. */
  get story(): readonly string[] {
    return this.past?.story ?? [];
  }

  /** All that it has been told, oldest first. */
  get entries(): FollowEntry[] {
    const entries: FollowEntry[] = [];
    for (let { past } = this; past; past = past.follower.past) entries.push(past.entry);
    return entries.reverse();
  }

  get foeHp(): FoeHp[] {
    const b = copyOf(machineOf(this.battle));
    return this.battle.view().sides[1].active.map(({ position, slot }) => {
      const figures = this.belief.map(({ state }) => (b.s.set(state), b.engine.hp(b, 1, slot - 1)));
      return { position, least: Math.min(...figures), most: Math.max(...figures) };
    });
  }

  /** Every position that fits the reports, likeliest first. Hidden counters are left open in each. */
  positions(): { readonly battle: Battle; readonly chance: number }[] {
    return this.belief.map(({ state, chance }) => ({ battle: withState(this.battle, state), chance }));
  }

  /** The chance that one of the player's Pokémon faints before the next turn, by sampling over all those positions. */
  riskOf(choices: Choices): number {
    const { belief, joint } = this.stepFor(choices);
    const b = copyOf(machineOf(this.battle));
    const size = b.engine.ownCount(b, 0);
    const already = faintedMask(b, 0, size);
    const dice = new Dice();
    let [plays, losses] = [0, 0];
    for (const state of drawsFrom(belief, RISK_PLAYS)) {
      b.s.set(state);
      redeal(b, seedFor(0, plays++));
      let next = joint;
      do {
        resume(b, ...next);
        runToStop(b);
        if (b.s[Head.Stop] === Stop.Turn || b.s[Head.Stop] === Stop.End) break;
        next = completed(b, [], dice.reset(0));
      } while ((faintedMask(b, 0, size) & ~already) === 0);
      if (faintedMask(b, 0, size) & ~already) losses++;
    }
    return losses / plays;
  }

  /** What can show after these choices, likeliest first. The player's own moves are left out. */
  signs(choices: Choices): PossibleSign[] {
    const step = this.stepFor(choices);
    const found = new Map<Sign, PossibleSign>();
    const add = (sign: Sign, chance: number, among?: readonly Sign[]): void => {
      const known = found.get(sign) ?? { sign, label: step.glossary.label(sign, among), chance: 0 };
      found.set(sign, { ...known, chance: known.chance + chance });
    };
    for (const { signs, chance } of step.forecast()) for (const sign of signs) add(sign, chance, signs);
    for (const { position, slot } of this.battle.view().sides.flatMap(({ active }) => active)) {
      for (const type of ['crit', 'miss', 'faint'] as const) add(step.glossary.read({ type, position, slot }) ?? '', 0);
      for (const status of STATUSES) add(step.glossary.read({ type: 'status', position, slot, status }) ?? '', 0);
    }
    return [...found.values()].filter(({ sign }) => !step.isOwnMove(sign)).sort((x, y) => y.chance - x.chance);
  }

  /** Takes what happened up to the next stop, and either moves on, asks a question, or says why it cannot be so. */
  report(given: Report): FollowReply {
    const report = checkReport(given);
    let step = this.stepFor(report.choices);
    if (!report.hp && !report.bars) {
      const glimpses = step.theirs.every((at) => report.actions?.[at])
        ? []
        : step.forecast().filter((one) => fitsSigns(one, report));
      const question = glimpses.length >= FEWEST_GLIMPSES && actionQuestion(step, report, glimpses);
      if (question) return question;
    }
    let outcomes = this.outcomesOf(step, report);
    if (outcomes.length === 0 && this.previous && hasUnseenWild(machineOf(this.battle))) {
      step = new Step(this.battle, this.withWildReopened(), report.choices);
      outcomes = this.outcomesOf(step, report);
    }
    if (outcomes.length === 0 && !report.force) return { kind: 'impossible', reason: explain(step, report) };
    const settled = outcomes.length === 0 ? forced(step, report) : settle(step, report, outcomes);
    return Array.isArray(settled) ? { kind: 'done', follower: this.after(step, report, settled) } : settled;
  }

  /** Changes the position by hand, as `editBattle` does, and remembers all else. */
  edit(edit: PositionEdit): Follower {
    const b = machineOf(this.battle);
    const edited = beliefOf(b, this.belief, MOST_EDITED).map(({ state, chance }) => ({
      state: machineOf(editBattle(withState(this.battle, state), edit)).s,
      chance,
    }));
    return this.next(beliefOf(b, edited), { edit: structuredClone(edit) }, []);
  }

  toJSON(): StoredFollower {
    let first = this.previous ?? this;
    while (first.previous) first = first.previous;
    const start = first.positions().map(({ battle, chance }) => ({ battle: battle.toJSON(), chance }));
    return { format: FORMAT, version: VERSION, start, entries: this.entries };
  }

  private get limits(): (typeof LIMITS)['singles'] {
    const b = machineOf(this.battle);
    return LIMITS[hasUnseenWild(b) ? 'wild' : isDoubles(b) ? 'doubles' : 'singles'];
  }

  private stepFor(choices: Choices): Step {
    const key = JSON.stringify(checkReport({ choices }).choices);
    if (this.latest?.key !== key) this.latest = { key, step: new Step(this.battle, this.belief, choices) };
    return this.latest.step;
  }

  /** Looks first where the report says all, then for a fluke that it left out, and then harder if states were dropped. */
  private outcomesOf(step: Step, report: Report): Outcome[] {
    for (const width of [this.limits.width, this.limits.widest]) {
      step.hasThinned = false;
      for (const allowsFlukes of [false, true]) {
        const outcomes = step.outcomes(report, { width, allowsFlukes });
        if (outcomes.length > 0) return outcomes;
      }
      if (!step.hasThinned) break;
    }
    return [];
  }

  /** For when none of the wild Pokémon that were sampled fits: it may be anything again. */
  private withWildReopened(): Belief {
    const { s, engine } = machineOf(this.battle);
    const { wildAt } = engine.unseen;
    return this.belief.map(({ state, chance }) => ({ state: state.with(wildAt, s[wildAt]), chance }));
  }

  private after(step: Step, report: Report, outcomes: readonly Outcome[]): Follower {
    const b = machineOf(this.battle);
    const likeliest = outcomes.reduce((best, outcome) => (outcome.chance > best.chance ? outcome : best));
    const belief = beliefOf(b, outcomes, this.limits.states);
    return this.next(belief, { report }, step.glossary.tell(likeliest.signs));
  }

  private next(belief: Belief, entry: FollowEntry, story: readonly string[]): Follower {
    if (this.entries.length >= MOST_ENTRIES)
      throw new TallgrassError('too-large', `A battle can be followed for ${MOST_ENTRIES} reports and edits.`);
    this.latest = undefined;
    return new Follower(this.battle, belief, { follower: this, entry, story });
  }

  /** A stored report was taken once, so it is taken again whatever has changed since. */
  private replay(report: Report): Follower {
    let reply = this.report(report);
    while (reply.kind !== 'done') {
      reply = this.report(
        reply.kind === 'question' ? { ...reply.answers[0].report, force: true } : { ...report, force: true },
      );
    }
    return reply.follower;
  }
}
