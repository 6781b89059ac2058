// Where the risk lies: the few situations behind most of a strategy's losses.
import type { Battle } from '../../core/battle.js';
import type { BattleEvent } from '../../core/events.js';
import { machineOf } from '../../core/live-battle.js';
import { POSITIONS } from '../../core/vocabulary.js';
import { membersOf } from '../members.js';
import { blameFor, tallyKnockout, type Blame } from '../sim/knockouts.js';
import { Run, type PlayedFight } from '../sim/simulate.js';
import { firstBattle, type Simulation } from '../sim/simulation.js';

/** One way in which a fight goes wrong. */
export interface Risk {
  /** Such as `Nosepass's critical Rock Tomb on Shroomish below 60%`. */
  readonly text: string;
  /** Its part of the battles that went wrong, from 0 to 1. */
  readonly share: number;
  /** The fight of a gauntlet in which it comes, from 0. */
  readonly fight: number;
  /** The species that is lost and the one that attacks, where there is one. */
  readonly victim: string | null;
  readonly attacker: string | null;
  /** A battle in which it happens: its number, for `replayBattle`, the fight as it was played, and the turn. */
  readonly example: PlayedFight & { readonly battle: number; readonly turn: number };
}

/** The first knockout that mattered in one battle. */
interface Knockout extends Blame {
  readonly name: string;
  readonly victim: string;
  readonly isCritical: boolean;
  readonly isSwitchingIn: boolean;
  /** The victim's share of its HP before the turn. */
  readonly health: number;
}

/** The battles that went wrong in one way. With no knockouts, they were not won although nobody fainted. */
interface Group extends Pick<Risk, 'fight' | 'example'> {
  readonly knockouts: Knockout[];
  count: number;
}

const MOST_RISKS = 4;
/** Once the risks listed have this share between them, the rest are left out. */
const ENOUGH = 0.85;
const EVERYONE = -1;

function wasCritical(events: readonly BattleEvent[], slot: number): boolean {
  const blow = events.findIndex(
    (event) =>
      event.type === 'damage' && event.after === 0 && event.slot === slot + 1 && event.position.startsWith('p1'),
  );
  const hit = events.at(blow);
  if (hit?.type !== 'damage') return false;
  const from = events.findLastIndex((event, index) => index < blow && event.type === 'move');
  const to = events.findIndex((event, index) => index > blow && event.type === 'move');
  const sameMove = events.slice(from + 1, to < 0 ? undefined : to);
  return sameMove.some((event) => event.type === 'crit' && event.position === hit.position);
}

/** Steps a fight on until one of these slots of p1 is knocked out, and says how. */
function firstKnockout(battle: Battle, { choices }: PlayedFight, slots: readonly number[]): Knockout | null {
  const b = machineOf(battle);
  const { engine } = b;
  const members = [membersOf(battle, 0), membersOf(battle, 1)];
  const blames: Blame[] = [];
  b.knockouts = {
    onKnockout(_, position, attacker, cause) {
      if ((position & 1) === 0) blames[engine.activeSlot(b, position)] = blameFor(b, members, attacker, cause);
    },
  };
  for (const choice of choices) {
    const out = POSITIONS.map((_, position) => engine.activeSlot(b, position));
    const before = members[0].map((_, slot) => engine.hp(b, 0, slot) / engine.maxHp(b, 0, slot));
    const events = battle.step(choice);
    const slot = slots.find((one) => before[one] > 0 && engine.hp(b, 0, one) === 0);
    if (slot === undefined) continue;
    const cause = blames[slot];
    const { name, species: victim } = members[0][slot];
    const isCritical = cause.species !== null && wasCritical(events, slot);
    return {
      ...cause,
      name,
      victim,
      isCritical,
      isSwitchingIn: slot !== out[0] && slot !== out[2],
      health: before[slot],
    };
  }
  return null;
}

/** Plays a simulation's battles in order, and sorts those that go wrong by their cause. */
export class RiskFinder {
  battles = 0;
  /** The battles so far that went wrong. */
  losses = 0;
  private readonly run: Run;
  private readonly groups = new Map<string, Group>();

  constructor(
    private readonly simulation: Simulation,
    /** A bit for each slot whose fainting is a loss. A battle that is not won always is. */
    private readonly precious: number,
    private readonly mustCatch = false,
  ) {
    this.run = new Run(simulation);
  }

  /** The turns played so far. */
  get turns(): number {
    return this.run.scorer.turnsPlayed;
  }

  play(battles: number): this {
    for (const end = this.battles + battles; this.battles < end; this.battles++) {
      this.run.play(this.battles);
      const { fainted, isWon, isCaught } = this.run.scorer.latest;
      if (fainted & this.precious) this.review(this.precious);
      else if (!(this.mustCatch ? isCaught : isWon)) this.review(EVERYONE);
    }
    return this;
  }

  /** The commonest risks, commonest first. */
  risks(): Risk[] {
    const risks: Risk[] = [];
    let listed = 0;
    for (const group of [...this.groups.values()].sort((a, b) => b.count - a.count).slice(0, MOST_RISKS)) {
      if (listed >= ENOUGH * this.losses) break;
      const { knockouts, count, fight, example } = group;
      const [victim = null, attacker = null] = [knockouts.at(0)?.victim, knockouts.at(0)?.species];
      risks.push({ text: this.describe(knockouts), share: count / this.losses, fight, victim, attacker, example });
      listed += count;
    }
    return risks;
  }

  /** Plays the battle in hand again, and counts it under the first knockout among `mask`. */
  private review(mask: number): void {
    const record: PlayedFight[] = [];
    this.run.play(this.battles, record);
    this.losses++;
    for (const [fight, played] of record.entries()) {
      const battle = firstBattle(played);
      const slots = this.run.fights[fight].order.flatMap((given, slot) => (mask & (1 << given) ? [slot] : []));
      const knockout = firstKnockout(battle, played, slots);
      if (!knockout && fight + 1 < record.length) continue;
      const key = [fight, knockout?.name, knockout?.species, knockout?.cause, knockout?.isCritical].join();
      const example = { ...played, battle: this.battles, turn: battle.turn };
      const group = this.groups.get(key) ?? { fight, example, knockouts: [], count: 0 };
      this.groups.set(key, group);
      group.count++;
      if (knockout) group.knockouts.push(knockout);
      return;
    }
  }

  /** What is said of HP and of switching is true of every knockout in the group. */
  private describe(knockouts: readonly Knockout[]): string {
    if (knockouts.length === 0)
      return this.mustCatch ? 'It faints or gets away' : 'The fight is not won, though nobody faints';
    const [{ species, cause, isCritical, name }] = knockouts;
    const { dex } = firstBattle(this.simulation);
    const attacker = species === null ? '' : `${dex.species.get(species).name}'s `;
    const blow = tallyKnockout({ species: null, cause }, 0, dex).name;
    const most = Math.max(...knockouts.map(({ health }) => health));
    const limit = 10 * (Math.floor(10 * most) + 1);
    const text = [
      `${attacker}${isCritical ? 'critical ' : ''}${blow} on ${name}`,
      knockouts.every(({ isSwitchingIn }) => isSwitchingIn) ? ' as it switches in' : '',
      limit < 100 ? ` below ${limit}%` : most === 1 ? ', even at full HP' : '',
    ].join('');
    return text[0].toUpperCase() + text.slice(1);
  }
}
