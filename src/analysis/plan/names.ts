import type { Battle } from '../../core/battle.js';
import type { Named } from '../../core/catalog.js';
import { Checker } from '../../core/check.js';
import type { Dex } from '../../core/dex.js';
import { quote } from '../../core/errors.js';
import { suggest, toId } from '../../core/names.js';
import type { BattleView } from '../../core/view.js';
import { trainerTitle } from '../../formats/trainer-title.js';
import { findMember, membersOf, type Member } from '../members.js';
import type { PlanFoe } from './plan.js';
import { slotsOf } from './priority.js';
import { repertoires } from './repertoire.js';
import { ORDINALS, SHORT_ORDINALS } from './words.js';

export const planCheck: Checker = new Checker('bad-plan');

/** The bag's items that restore HP, strongest first. */
export const HEALING_ITEMS: readonly string[] = [
  'maxpotion',
  'fullrestore',
  'hyperpotion',
  'energyroot',
  'moomoomilk',
  'lemonade',
  'sodapop',
  'superpotion',
  'freshwater',
  'energypowder',
  'sitrusberry',
  'potion',
  'berryjuice',
  'oranberry',
];

/** Looking a name up ignores signs, so any that could be meant as syntax has to be caught first. */
const STRAY_SIGN = /[^\p{Script=Latin}\p{M}\p{Cf}\d ._'"‘’“”♀♂!\p{Pd}]|^[!\p{Pd}]/u;

function namesOf(things: readonly Named[]): string[] {
  return [...new Set(things.map(({ name }) => name))];
}

/** The fight that a plan is for, or each fight of a gauntlet. */
export type PlanFights = Battle | readonly Battle[];

/** The Pokémon, moves and items that a plan for some fights may name. Its errors blame `where`. */
export class PlanNames {
  readonly dex: Dex;
  readonly party: readonly Member[];
  readonly fights: readonly Battle[];
  where = 'plan';
  private readonly views: readonly BattleView[];
  private readonly repertoires: readonly (readonly string[])[];
  /** The fights that the rule in hand is for. */
  private scope: readonly BattleView[];

  constructor(fights: PlanFights) {
    this.fights = [fights].flat();
    if (this.fights.length === 0) planCheck.fail('fights', 'A plan needs at least one fight.');
    this.dex = this.fights[0].dex;
    this.scope = this.views = this.fights.map((fight) => fight.view());
    this.repertoires = repertoires(this.views, this.dex);
    // A partner's Pokémon follow the player's, and take no orders.
    this.party = membersOf(this.fights[0], 0).slice(0, this.fights[0].party('p1').length);
  }

  /** From here on the rules are for this fight alone. */
  enter(fight: number): void {
    this.scope = [this.views[fight]];
  }

  fail(problem: string, suggestion?: string): never {
    return planCheck.fail(this.where, problem, suggestion);
  }

  integer(digits: string, min: number, max: number): number {
    return planCheck.integer(Number(digits), this.where, min, max) || 0;
  }

  needDoubles(what: string): void {
    if (!this.scope.some(({ doubles }) => doubles)) this.fail(`Only a double battle has ${what}.`);
  }

  /** The foes' parties, by species. */
  get foeParties(): string[][] {
    return this.scope.map(({ sides }) => sides[1].party.map(({ species }) => species));
  }

  /** What a fight's opponent is called, shortest first. */
  opponentNames(fight: number): string[] {
    const { trainer } = this.views[fight].sides[1];
    const info = trainer === null ? null : this.dex.trainers.get(trainer);
    if (info === null || info.isCustom) return [this.fights[fight].names[1].name ?? []].flat();
    return [info.name, trainerTitle(info), info.id];
  }

  /** The fights that a section's heading could mean: a number from 1, or the opponent's name or id. */
  fightsCalled(typed: string): number[] {
    const all = [...this.fights.keys()];
    const [, number] = /^(?:fight )?(\d+)$/i.exec(typed) ?? [];
    if (number) return all.filter((fight) => fight + 1 === Number(number));
    const id = toId(typed);
    return all.filter((fight) => id !== '' && this.opponentNames(fight).some((name) => toId(name) === id));
  }

  fight(typed: string): number {
    const found = this.fightsCalled(typed);
    if (found.length === 1) return found[0];
    const numbers = found.map((fight) => fight + 1).join(' or ');
    if (found.length > 1) this.fail(`More than one fight is ${quote(typed)}: give its number, ${numbers}.`);
    const names = this.fights.map((_, fight) => this.opponentNames(fight)[0] ?? String(fight + 1));
    return this.fail(`${quote(typed)} is not among the fights: ${names.map(quote).join(', ')}.`, suggest(typed, names));
  }

  /** By nickname, species or number. `slot 2` is the number, whatever anyone's nickname is. */
  member(typed: string): number {
    const [, number] = /^slot (\d+)$/i.exec(typed) ?? [];
    if (number) return this.integer(number, 1, this.party.length) - 1;
    const slot = findMember(this.party, typed, 'bad-plan', this.where);
    this.refuseSigns(typed, this.party[slot]);
    return slot;
  }

  isMember(typed: string): boolean {
    const id = toId(typed.replace(/^slot /i, ''));
    return this.party.some(
      ({ name, species }, slot) =>
        name.toLowerCase() === typed.toLowerCase() || (id !== '' && [toId(name), species, `${slot + 1}`].includes(id)),
    );
  }

  /** A foe's species, perhaps as `2nd Dragonair`, `second Dragonair` or `Dragonair 2`. */
  foe(typed: string): PlanFoe {
    const [name, nth] = this.dex.species.find(typed) ? [typed] : splitOrdinal(typed);
    const species = this.dex.species.find(name);
    const parties = this.foeParties;
    if (!species || !parties.flat().includes(species.id)) {
      const names = namesOf(parties.flat().map((id) => this.dex.species.get(id)));
      return this.fail(`${quote(name)} is not among the foes: ${names.join(', ')}.`, suggest(name, names));
    }
    this.refuseSigns(name, species);
    if (nth === undefined) return { species: species.id };
    const foe = { species: species.id, nth };
    if (!parties.some((party) => slotsOf(foe, party) !== 0))
      this.fail(`There is no ${ORDINALS[nth - 1]} ${species.name} among the foes.`);
    return foe;
  }

  /** A move that this member knows or is about to learn; with no slot, anyone in the party. */
  move(typed: string, slot: number | null): string {
    const move = this.dex.moves.find(typed);
    if (!move) {
      const suggestion = suggest(typed, namesOf([...this.known(slot), ...this.bag]));
      return this.fail(`${quote(typed)} is neither a move nor an item.`, suggestion);
    }
    this.refuseSigns(typed, move);
    if (this.known(slot).includes(move)) return move.id;
    const subject = slot === null ? 'Nobody in the party knows' : `${quote(this.party[slot].name)} does not know`;
    return this.fail(`${subject} ${move.name}.`);
  }

  foeMove(typed: string): string {
    const move = this.dex.moves.find(typed);
    const known = this.scope.flatMap(({ sides }) => sides[1].party.flatMap(({ moves }) => moves));
    if (move) this.refuseSigns(typed, move);
    if (move && known.some(({ id }) => id === move.id)) return move.id;
    const names = namesOf(known.map(({ id }) => this.dex.moves.get(id)));
    return this.fail(`No foe knows ${move?.name ?? quote(typed)}.`, move ? undefined : suggest(typed, names));
  }

  item(typed: string): string {
    const item = this.dex.items.find(typed);
    if (item) this.refuseSigns(typed, item);
    if (item && this.bag.includes(item)) return item.id;
    const problem = `The bag has no ${item?.name ?? quote(typed)} to use in battle.`;
    return this.fail(problem, item ? undefined : suggest(typed, namesOf(this.bag)));
  }

  needMedicine(): void {
    if (!this.bag.some(({ id }) => HEALING_ITEMS.includes(id))) this.fail('The bag has nothing that restores HP.');
  }

  refuseSigns(typed: string, meant?: { readonly name: string }): void {
    const [sign] = STRAY_SIGN.exec(typed) ?? [];
    if (sign && typed.toLowerCase() !== meant?.name.toLowerCase())
      this.fail(`${quote(sign)} has no meaning in ${quote(typed)}.`);
  }

  private known(slot: number | null): Named[] {
    const moves = this.repertoires.slice(0, this.party.length);
    return (slot === null ? moves.flat() : moves[slot]).map((id) => this.dex.moves.get(id));
  }

  private get bag(): Named[] {
    return Object.keys(this.views[0].sides[0].bag)
      .map((id) => this.dex.items.get(id))
      .filter(({ battleUse }) => battleUse !== null);
  }
}

function splitOrdinal(typed: string): [name: string, nth?: number] {
  const [, word = '', rest] = /^(?:the )?(\S+) (.+)$/i.exec(typed) ?? [];
  const index = Math.max(ORDINALS.indexOf(word.toLowerCase()), SHORT_ORDINALS.indexOf(word.toLowerCase()));
  if (index >= 0) return [rest, index + 1];
  const [, name, digit] = /^(.+) ([1-6])$/.exec(typed) ?? [];
  return name ? [name, Number(digit)] : [typed];
}
