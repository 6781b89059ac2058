import type { Battle } from '../../core/battle.js';
import type { Choices } from '../../core/legal.js';
import { machineOf } from '../../core/live-battle.js';
import type { Result } from '../../core/vocabulary.js';
import { trainerTitle } from '../../formats/trainer-title.js';
import type { Member } from '../members.js';
import { faintedMask } from '../standing.js';
import type { Fight, Witness } from './fight.js';
import { tallyKnockout, type Blame } from './knockouts.js';
import { combine, type FightTally, type MemberTally, type Tally } from './tally.js';

function blankMember({ name, species, level }: Member): MemberTally {
  return { name, species, level, faints: 0, knockouts: [] };
}

function opponentName(battle: Battle, trainer: string | null): string | null {
  const info = trainer === null ? null : battle.dex.trainers.get(trainer);
  return info === null || info.isCustom ? battle.names[1].name : trainerTitle(info);
}

function blankFight({ battle, members }: Fight): FightTally {
  const b = machineOf(battle);
  const { kind, sides } = b.engine.view(b, true);
  return { kind, opponent: opponentName(battle, sides[1].trainer), party: members[1].map(blankMember), ended: 0 };
}

function countFaints(party: readonly MemberTally[], mask: number): void {
  for (let slot = 0; slot < party.length; slot++) party[slot].faints += (mask >> slot) & 1;
}

/** Keeps the tally as battles are played. */
export class Scorer implements Witness {
  choices: Choices[] | null = null;
  /** How the last battle went: a bit for each of p1's Pokémon that fainted, and whether it was won. */
  readonly latest = { fainted: 0, isWon: false, isCaught: false };
  private readonly counts: Tally;
  /** For each side of each fight, those who were down before it began, and so cannot count as lost. */
  private readonly absent: readonly (readonly number[])[];
  /** For each of p1's Pokémon. There are few ways to faint, so a list is quicker than a map. */
  private readonly knockouts: (Blame & { count: number })[][];
  private readonly items = new Map<number, number>();
  /** A bit for each of p1's Pokémon that has fainted in the battle in hand. */
  private fainted = 0;
  /** The turns of the battle in hand, over all its fights. */
  private turns = 0;
  /** The wins that took each number of turns. */
  private readonly winTurns: number[] = [];

  constructor(private readonly fights: readonly Fight[]) {
    const party = fights[0].inSetupOrder(fights[0].members[0]);
    this.absent = fights.map((fight) => [
      fight.fainted(fight.battle),
      faintedMask(machineOf(fight.battle), 1, fight.members[1].length),
    ]);
    this.knockouts = party.map(() => []);
    this.counts = {
      battles: 0,
      turns: 0,
      wins: { p1: 0, p2: 0, draw: 0 },
      flawless: 0,
      winTurns: [],
      caught: 0,
      fled: 0,
      stopped: 0,
      party: party.map(blankMember),
      fights: fights.map(blankFight),
      items: [],
      examples: { win: null, loss: null, draw: null, faint: null },
    };
  }

  get turnsPlayed(): number {
    return this.counts.turns;
  }

  knockout(slot: number, { species, cause }: Blame): void {
    if (this.fainted & (1 << slot)) return;
    this.fainted |= 1 << slot;
    const ways = this.knockouts[slot];
    for (const way of ways) if (way.cause === cause && way.species === species) return void way.count++;
    ways.push({ species, cause, count: 1 });
  }

  item(item: number, uses = 1): void {
    this.items.set(item, (this.items.get(item) ?? 0) + uses);
  }

  /** Counts what has gone from the bag since `battle` ended. */
  spendBetween(battle: Battle, bag: Readonly<Record<string, number>>): void {
    const { items } = machineOf(battle).rules.dex;
    for (const [id, had] of Object.entries(battle.view().sides[0].bag)) {
      if (had > (bag[id] ?? 0)) this.item(items.numberOf(id), had - (bag[id] ?? 0));
    }
  }

  endFight(fight: number, battle: Battle): void {
    const { counts } = this;
    const b = machineOf(battle);
    const foes = counts.fights[fight].party;
    this.turns += battle.turn - this.fights[fight].firstTurn;
    this.fainted |= this.fights[fight].fainted(battle) & ~this.absent[fight][0];
    countFaints(foes, faintedMask(b, 1, foes.length) & ~this.absent[fight][1]);
  }

  /** Battle `index` has gone no further than `fight`. Its result is null if it was stopped. */
  endBattle(index: number, fight: number, result: Result | null): void {
    const { counts, fainted, turns } = this;
    const { wins, examples } = counts;
    this.fainted = this.turns = 0;
    this.latest.fainted = fainted;
    this.latest.isCaught = result === 'caught';
    this.latest.isWon = result === 'p1' || result === 'caught';
    counts.battles++;
    counts.turns += turns;
    countFaints(counts.party, fainted);
    if (fainted !== 0) examples.faint ??= index;
    if (this.latest.isWon) {
      wins.p1++;
      while (this.winTurns.length <= turns) this.winTurns.push(0);
      this.winTurns[turns]++;
      examples.win ??= index;
      if (fainted === 0) counts.flawless++;
      if (result === 'caught') counts.caught++;
      return;
    }
    counts.fights[fight].ended++;
    if (result === 'p2') {
      wins.p2++;
      examples.loss ??= index;
      return;
    }
    wins.draw++;
    examples.draw ??= index;
    if (result === 'fled') counts.fled++;
    if (result === null) counts.stopped++;
  }

  finish(): Tally {
    const { counts } = this;
    const { dex } = machineOf(this.fights[0].battle).rules;
    counts.party.forEach((member, slot) => {
      member.knockouts = combine(this.knockouts[slot].map((way) => tallyKnockout(way, way.count, dex)));
    });
    counts.winTurns = this.winTurns.flatMap((count, turns) => (count > 0 ? { turns, count } : []));
    const { rows } = dex.items;
    counts.items = combine(
      [...this.items].map(([row, count]) => ({ name: rows[row].name, item: rows[row].id, count })),
    );
    return counts;
  }
}
