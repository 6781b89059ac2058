// Applies the position flags to one side of a setup.
import { pickParty } from '../../formats/index.js';
import {
  createBattle,
  type ActiveSetup,
  type BattleSetup,
  type Dex,
  type PokemonSet,
  type SideSetup,
} from '../../index.js';
import { blame, refuse } from '../refusals.js';
import type { Edit } from './flags.js';
import { editSet, readEffect, readHp, readStage } from './values.js';

/** What the command line says about one side. */
export interface Placement {
  readonly edits: readonly Edit[];
  /** Who is out, as typed after the team's `@`. */
  readonly out: readonly string[];
  /** Whether those who are out are already there even with nothing else to say, so that entry effects do not run. */
  readonly isSettled?: boolean;
  /** Whether this is their first turn, on which Fake Out works. */
  readonly isFresh?: boolean;
}

/** In Red the screens and Mist belong to the Pokémon. */
const EMERALD_SIDE_EFFECTS = ['reflect', 'lightscreen', 'mist', 'safeguard', 'spikes'];

export function withSide(setup: BattleSetup, index: number, side: SideSetup): BattleSetup {
  return { ...setup, sides: index === 0 ? [side, setup.sides[1]] : [setup.sides[0], side] };
}

export function partyIn({ party, trainer = '' }: SideSetup, dex: Dex): readonly PokemonSet[] {
  return party ?? dex.trainers.get(trainer).party;
}

/** The slots, from 1, of the members that a person means by number, nickname or species. */
export function slotsOf(party: readonly PokemonSet[], names: readonly string[], dex: Dex): number[] {
  const distinct = party.map((set) => ({ ...set }));
  return pickParty({ party: distinct, boxes: [] }, names, dex).map((set) => distinct.indexOf(set) + 1);
}

class SideDraft {
  private side: SideSetup;
  private readonly party: PokemonSet[];
  private readonly active: ActiveSetup[];

  constructor(
    private readonly setup: BattleSetup,
    private readonly index: number,
    { out, isSettled, isFresh }: Placement,
    private readonly dex: Dex,
  ) {
    this.side = setup.sides[index];
    this.party = [...partyIn(this.side, dex)];
    const { sides, doubles } = createBattle(setup).view();
    const named = out.length === 0 ? [] : blame(`@${out.join(',')}`, () => slotsOf(this.party, out, dex));
    if (named.length > (doubles ? 2 : 1)) refuse('That is too many to be out at once.', `@${out.join(',')}`);
    const slots = [...new Set([...named, ...sides[index].active.map(({ slot }) => slot)])];
    const effects = isFresh && dex.features.firstTurn ? { firstturn: true } : undefined;
    this.active = slots.slice(0, sides[index].active.length).map((slot) => ({ slot, effects }));
    if (isSettled || named.length > 0) this.side = { ...this.side, active: this.active };
  }

  get result(): BattleSetup {
    return withSide(this.setup, this.index, this.side);
  }

  apply(edit: Edit): void {
    const { party, dex } = this;
    const { who, flag } = edit;
    const [slot = 1] = who === null ? [this.active[0].slot] : blame(edit.where, () => slotsOf(party, [who], dex));
    if (flag === 'stages' || flag === 'effects') return this.place(edit, slot);
    const set = party[slot - 1];
    party[slot - 1] = flag === 'hp' ? { ...set, hp: readHp(edit, this.maxHp(slot)) } : editSet(set, edit, dex);
    this.side = { ...this.side, party };
  }

  private maxHp(slot: number): number {
    return createBattle(this.result).view().sides[this.index].party[slot - 1].maxHp;
  }

  private place(edit: Edit, slot: number): void {
    const { active, side, dex } = this;
    const effect = edit.flag === 'effects' ? readEffect(edit) : {};
    if (dex.features.sideEffects && EMERALD_SIDE_EFFECTS.some((id) => Object.hasOwn(effect, id))) {
      this.side = { ...side, effects: { ...side.effects, ...effect } };
      return;
    }
    const at = active.findIndex((entry) => entry.slot === slot);
    if (at < 0) refuse('Only a Pokémon that is out can have this.', edit.where);
    const stage = edit.flag === 'stages' ? readStage(edit, dex) : {};
    active[at] = { slot, boosts: { ...active[at].boosts, ...stage }, effects: { ...active[at].effects, ...effect } };
    this.side = { ...side, active };
  }
}

export function placeSide(setup: BattleSetup, index: number, placement: Placement, dex: Dex): BattleSetup {
  const draft = new SideDraft(setup, index, placement, dex);
  // HP comes last, since a share of it depends on the stats.
  for (const edit of placement.edits.toSorted((a, b) => Number(a.flag === 'hp') - Number(b.flag === 'hp'))) {
    draft.apply(edit);
    blame(edit.where, () => createBattle(draft.result), { isWholePlace: true });
  }
  return draft.result;
}
