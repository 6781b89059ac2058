// Abilities from later generations, and the one held item. Any Pokémon may be given them.
import type { BoostId } from '../../../index.js';
import type { BuiltInRule, EmeraldFighter, Hit, Trait } from '../../rule-types.js';

function ability(id: string, name: string, description: string, trait: Trait): BuiltInRule {
  return { id, name, description, emerald: (rules) => rules.ability(name, trait) };
}

const SOFTENS = 'An ability that takes a quarter off super-effective hits.';
const softens: Trait = {
  damageTaken: (hit, damage) => (hit.isSuperEffective ? Math.max(1, (damage * 3) / 4) : damage),
};

function madeContact({ move }: Hit): boolean {
  return move.flags.includes('contact');
}

const ironBarbs: Trait = {
  onDamaged(hit) {
    if (madeContact(hit)) hit.user.hurt(hit.user.share(8));
  },
};

const aftermath: Trait = {
  onDamaged(hit) {
    const { user, target } = hit;
    if (target.hp > 0 || !madeContact(hit)) return;
    if (!user.arena.fighters.some((fighter) => fighter.ability === 'damp')) user.hurt(user.share(4));
  },
};

const poisonHeal: Trait = {
  onStatusDamage(holder, status) {
    if (status === 'brn') return false;
    holder.heal(holder.share(8));
    return true;
  },
};

const STAGES: readonly BoostId[] = ['atk', 'def', 'spe', 'spa', 'spd', 'accuracy', 'evasion'];

function drawStat({ arena }: EmeraldFighter, tag: string, candidates: readonly BoostId[]): BoostId | null {
  return candidates.length === 0 ? null : candidates[arena.pick(tag, candidates.length)];
}

const moody: Trait = {
  endOfTurn(holder) {
    const rising = drawStat(
      holder,
      'moodyRise',
      STAGES.filter((stat) => holder.stage(stat) < 6),
    );
    const falling = drawStat(
      holder,
      'moodyFall',
      STAGES.filter((stat) => stat !== rising && holder.stage(stat) > -6),
    );
    if (rising) holder.boost(rising, 2);
    if (falling) holder.boost(falling, -1);
  },
};

const blackSludge: BuiltInRule = {
  id: 'black-sludge',
  name: 'Black Sludge',
  description: 'A held item that each turn heals a Poison type by 1/16, and costs any other 1/8.',
  emerald(rules) {
    rules.item('Black Sludge', {
      endOfTurn(holder) {
        if (holder.hasType('poison')) holder.heal(holder.share(16));
        else holder.hurt(holder.share(8));
      },
    });
  },
};

export const ABILITIES = [
  ability('filter', 'Filter', SOFTENS, softens),
  ability('solid-rock', 'Solid Rock', SOFTENS, softens),
  ability('iron-barbs', 'Iron Barbs', 'An ability that costs an attacker 1/8 for each contact hit.', ironBarbs),
  ability('aftermath', 'Aftermath', 'An ability that costs an attacker 1/4 for a knockout by contact.', aftermath),
  ability('poison-heal', 'Poison Heal', 'An ability by which poison heals 1/8 in place of hurting.', poisonHeal),
  ability('moody', 'Moody', 'An ability that each turn raises one stat 2 stages and lowers another 1.', moody),
  blackSludge,
];
