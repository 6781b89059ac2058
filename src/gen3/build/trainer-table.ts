// The game's trainers, among whom any two that fight together can be looked up as `first+second`.
import type { Catalog } from '../../core/catalog.js';
import { isCustomId, Trainers, type CustomRules } from '../../core/custom-trainer.js';
import { quote, TallgrassError } from '../../core/errors.js';
import { SHARED_PARTY_SIZE } from '../../core/vocabulary.js';
import { AI_FLAGS, USUAL_AI } from '../ai/strategies.js';
import type { EmeraldItemData, EmeraldPartnerData, EmeraldTrainerData } from '../data/types.js';

function markInseparable(
  row: EmeraldTrainerData,
  partners: readonly EmeraldPartnerData[],
  hidden: ReadonlySet<string>,
): EmeraldTrainerData {
  const both = partners.find(({ opponents }) => opponents.includes(row.id))?.opponents;
  return both && !both.some((id) => hidden.has(id)) ? { ...row, foughtAs: both.join('+') } : row;
}

function customRules(items: Catalog<EmeraldItemData>): CustomRules<EmeraldTrainerData> {
  return {
    strategies: AI_FLAGS,
    usual: USUAL_AI,
    items,
    canUse: (item) => items.get(item).use !== null,
    row: (info, { ai, prize }) => ({
      ...info,
      terrains: ['building'],
      class: 'trainer',
      aiFlags: ai,
      prizeFactor: prize / 4,
    }),
  };
}

export class TrainerTable extends Trainers<EmeraldTrainerData> {
  constructor(
    rows: readonly EmeraldTrainerData[],
    hidden: ReadonlySet<string>,
    private readonly partners: readonly EmeraldPartnerData[],
    items: Catalog<EmeraldItemData>,
  ) {
    super(
      rows.map((row) => markInseparable(row, partners, hidden)),
      hidden,
      customRules(items),
    );
  }

  override find(name: string): EmeraldTrainerData | undefined {
    if (!name.includes('+')) return super.find(name);
    const [first, second, ...more] = name.split('+').map((part) => (isCustomId(part) ? undefined : super.find(part)));
    return first && second && more.length === 0 && this.allowsPairs() ? this.together(first, second) : super.find(name);
  }

  override get(name: string, where?: string): EmeraldTrainerData {
    if (typeof name !== 'string' || !name.includes('+')) return super.get(name, where);
    const found = this.find(name);
    if (found) return found;
    for (const part of name.split('+')) {
      if (super.get(part, where).isCustom)
        throw new TallgrassError('bad-setup', 'A custom trainer fights alone.', { where });
    }
    const problem = this.allowsPairs()
      ? 'At most two trainers fight at once'
      : 'In this game trainers fight one at a time';
    throw new TallgrassError('unknown-name', `${problem}, so there is no ${quote(name)}.`, { where });
  }

  private allowsPairs(): boolean {
    return this.rows.some(({ pairs }) => pairs.length > 0);
  }

  private together(first: EmeraldTrainerData, second: EmeraldTrainerData): EmeraldTrainerData {
    const { terrains, weathers } = first.pairs.find(({ trainer }) => trainer === second.id) ?? first;
    const partner = this.partners.find(
      ({ opponents }) => opponents.includes(first.id) && opponents.includes(second.id) && first !== second,
    );
    return {
      ...first,
      id: `${first.id}+${second.id}`,
      name: `${first.name} and ${second.name}`,
      className: '',
      doubles: true,
      terrains,
      weathers,
      pairs: [],
      foughtAs: undefined,
      members: [first.id, second.id],
      party: [first, second].flatMap(({ party }) => party.slice(0, SHARED_PARTY_SIZE)),
      items: partner ? [] : first.items,
      aiFlags: [...new Set([...first.aiFlags, ...second.aiFlags])],
      ...(partner && { partner: { name: partner.name, party: partner.party } }),
    };
  }
}
