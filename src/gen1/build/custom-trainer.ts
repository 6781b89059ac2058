// A custom trainer as a class of one.
import type { Catalog } from '../../core/catalog.js';
import type { CustomRules, Tactics } from '../../core/custom-trainer.js';
import type { ItemInfo, TrainerInfo } from '../../core/dex.js';
import type { RedTrainerAction, RedTrainerClassData } from '../data/types.js';
import type { Draft } from './draft.js';

const LOW_HP = { hpBelow: 5 };
const WHEN_USED: Readonly<Record<string, RedTrainerAction>> = {
  heal: LOW_HP,
  fullRestore: LOW_HP,
  cure: { ailing: true },
};
const ONE_TURN_IN_FOUR = { chance: 64 };

function useOf(item: string, draft: Draft): string {
  return draft.items.get(item)?.use ?? '';
}

export function customRules(draft: Draft, items: Catalog<ItemInfo>): CustomRules<TrainerInfo> {
  return {
    strategies: [...draft.scoringRules.keys()],
    usual: ['avoidSecondStatus', 'preferEffectiveTypes'],
    items,
    canUse: (item) => draft.itemUses.get(useOf(item, draft))?.forTrainers ?? false,
    row: (info) => ({ ...info, items: [...new Set(info.items)] }),
  };
}

/** Red's trainers keep no stock, so the list's length is the number of uses on each Pokémon. */
export function customClass({ ai, items, prize }: Tactics, draft: Draft): RedTrainerClassData {
  const actions = [...new Set(items)].map((item) => ({ item, ...(WHEN_USED[useOf(item, draft)] ?? ONE_TURN_IN_FOUR) }));
  return { id: 'custom', name: 'Trainer', scoring: ai, actions, itemUses: items.length, baseMoney: prize };
}
