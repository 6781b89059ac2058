// Using the bag on a party between two fights, as a careful player would.
import { argumentCheck as check } from '../../core/check.js';
import type { Dex } from '../../core/dex.js';
import type { Medicine } from '../../core/party-rules.js';
import type { PokemonSet } from '../../core/setup.js';
import { afterMedicine, fullPpOf, healingOf } from './medicine.js';
import { checkParty, maxHpOf } from './member.js';

/** A party with its bag. */
export interface Supplied {
  readonly party: PokemonSet[];
  /** How many of each item, by id. */
  readonly bag: Record<string, number>;
}

/** A Pokémon that lacks no more than this share of its HP is not worth an item. */
const SCRATCH = 0.1;
/** An attack is low on PP with this share or less. */
const LOW_PP = 0.25;
const MOST_OF_AN_ITEM = 9999;

type Remedy = Medicine & { readonly id: string };

/** Ranks what does less first, so that the better item is kept for when it is needed. */
function breadth({ cures = [], hp, ppFor, pp = 0, reusable }: Medicine): number {
  return reusable ? -1 : cures.length + (hp === undefined ? 0 : 10) + (ppFor === 'all' ? 1000 : 0) + pp;
}

class Treatment {
  readonly bag: Record<string, number> = {};
  private readonly remedies: Remedy[];

  constructor(
    bag: Readonly<Record<string, number>>,
    private readonly dex: Dex,
  ) {
    for (const [name, count] of Object.entries(check.record(bag, 'bag'))) {
      const { id } = dex.items.get(name, 'bag');
      this.bag[id] = (this.bag[id] ?? 0) + check.integer(count, `bag.${id}`, 0, MOST_OF_AN_ITEM);
    }
    this.remedies = Object.keys(this.bag)
      .sort()
      .flatMap((id) => {
        const medicine = dex.medicine(id);
        return medicine ? { ...medicine, id } : [];
      })
      .sort((a, b) => breadth(a) - breadth(b));
  }

  revive(set: PokemonSet): PokemonSet {
    if (set.hp !== 0) return set;
    const revivals = this.weakestFirst(set, ({ revives }) => revives === true);
    return this.use(set, revivals.at(0));
  }

  /** The weakest item that fills it up, or else the strongest, until it is nearly full. */
  heal(set: PokemonSet): PokemonSet {
    const maxHp = maxHpOf(set, this.dex);
    let healed = set;
    while (healed.hp && maxHp - healed.hp > SCRATCH * maxHp) {
      const missing = maxHp - healed.hp;
      const potions = this.weakestFirst(set, ({ hp, revives }) => hp !== undefined && !revives);
      if (potions.length === 0) break;
      const enough = Math.min(missing - SCRATCH * maxHp, healingOf(potions[potions.length - 1], maxHp));
      healed = this.use(
        healed,
        potions.find((potion) => healingOf(potion, maxHp) >= enough),
      );
    }
    return healed;
  }

  cure(set: PokemonSet): PokemonSet {
    const { status } = set;
    return status ? this.use(set, this.inStock(({ cures }) => cures?.includes(status) === true).at(0)) : set;
  }

  restorePp(set: PokemonSet): PokemonSet {
    if (set.hp === 0) return set;
    return fullPpOf(set, this.dex).reduce((restored, full, slot) => {
      const isLow = (restored.pp?.[slot] ?? full) <= LOW_PP * full && this.dex.moves.get(set.moves[slot]).power > 0;
      return isLow ? this.use(restored, this.inStock(({ pp }) => pp !== undefined).at(0), slot) : restored;
    }, set);
  }

  private inStock(suits: (remedy: Remedy) => boolean): Remedy[] {
    return this.remedies.filter((remedy) => this.bag[remedy.id] > 0 && suits(remedy));
  }

  private weakestFirst(set: PokemonSet, suits: (remedy: Remedy) => boolean): Remedy[] {
    const maxHp = maxHpOf(set, this.dex);
    return this.inStock(suits).sort((a, b) => healingOf(a, maxHp) - healingOf(b, maxHp));
  }

  private use(set: PokemonSet, remedy: Remedy | undefined, moveSlot = -1): PokemonSet {
    const treated = remedy && afterMedicine(set, remedy, moveSlot, this.dex);
    if (treated && !remedy.reusable) this.bag[remedy.id]--;
    return treated ?? set;
  }
}

/**
 * Uses medicine from the bag, in party order: revivals if `revive` is set, then HP until at most a tenth is missing,
 * then statuses, then PP for attacks that are down to a quarter. Each time it takes the weakest item that will do.
 */
export function treatParty(
  party: readonly PokemonSet[],
  bag: Readonly<Record<string, number>>,
  dex: Dex,
  { revive = false }: { readonly revive?: boolean } = {},
): Supplied {
  checkParty(party, dex);
  const treatment = new Treatment(bag, dex);
  const treated = party.map((set) =>
    treatment.restorePp(treatment.cure(treatment.heal(revive ? treatment.revive(set) : set))),
  );
  return { party: treated, bag: Object.fromEntries(Object.entries(treatment.bag).filter(([, count]) => count > 0)) };
}
