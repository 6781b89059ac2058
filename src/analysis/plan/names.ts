import type { Battle } from '../../core/battle.js';
import { Checker } from '../../core/check.js';
import type { Named } from '../../core/catalog.js';
import { quote } from '../../core/errors.js';
import { machineOf } from '../../core/live-battle.js';
import { suggest, toId } from '../../core/names.js';
import type { SideView } from '../../core/view.js';
import { findMember, membersOf, type Member } from '../members.js';
import { ANY_FOE, type Step } from './plan.js';

export const planCheck: Checker = new Checker('bad-plan');

/** The bag's items that restore HP, strongest first. */
const HEALING_ITEMS = [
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

function namesOf(things: readonly Named[]): string[] {
  return [...new Set(things.map(({ name }) => name))];
}

/** The Pokémon, moves and items that a plan for these fights may name. */
export class PlanNames {
  readonly party: readonly Member[];
  private readonly first: Battle;
  private readonly player: SideView;
  private readonly foes: readonly Named[];

  constructor(fights: readonly Battle[]) {
    [this.first] = fights;
    this.party = membersOf(this.first, 0);
    this.player = this.first.view().sides[0];
    this.foes = fights
      .flatMap((fight) => membersOf(fight, 1))
      .map(({ species }) => this.first.dex.species.get(species));
  }

  member(typed: string, where: string): number {
    return findMember(this.party, typed, 'bad-plan', where);
  }

  foe(typed: string, where: string): string {
    if (['any', 'anyone', 'anything'].includes(toId(typed))) return ANY_FOE;
    const species = this.first.dex.species.find(typed);
    if (species && this.foes.includes(species)) return species.id;
    const names = namesOf(this.foes);
    return planCheck.fail(where, `${quote(typed)} is not among the foes: ${names.join(', ')}.`, suggest(typed, names));
  }

  /** A move that someone in the party knows, or an item in the bag. */
  moveOrItem(typed: string, where: string): Step {
    const { moves, items } = this.first.dex;
    const known = this.player.party.flatMap((member) => member.moves.map(({ id }) => moves.get(id)));
    const move = moves.find(typed);
    if (move && known.includes(move)) return { kind: 'move', move: move.id };
    if (items.find(typed)) return this.item(typed, where);
    if (move) return planCheck.fail(where, `Nobody in the party knows ${move.name}.`);
    const suggestion = suggest(typed, namesOf([...known, ...this.bag]));
    return planCheck.fail(where, `${quote(typed)} is neither a move nor an item.`, suggestion);
  }

  item(typed: string, where: string): Step {
    const { items } = machineOf(this.first).rules.dex;
    const item = items.find(typed);
    if (item && this.bag.includes(item)) return { kind: 'item', item: items.numberOf(item.id) };
    const problem = `The bag has no ${item?.name ?? quote(typed)} to use in battle.`;
    return planCheck.fail(where, problem, item ? undefined : suggest(typed, namesOf(this.bag)));
  }

  healingItems(where: string): Step[] {
    const inBag = HEALING_ITEMS.filter((id) => this.player.bag[id] > 0);
    if (inBag.length === 0) planCheck.fail(where, 'The bag has nothing that restores HP.');
    return inBag.map((id) => this.item(id, where));
  }

  private get bag(): Named[] {
    return Object.keys(this.player.bag).map((id) => this.first.dex.items.get(id));
  }
}
