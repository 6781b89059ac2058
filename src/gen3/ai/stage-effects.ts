// The effects that only move one stage, which the AI treats alike whether they move it by one or by two.
import { Stat } from '../state/offsets.js';
import { each, type RulesByEffect, type ScoringRule } from './appraisal.js';

const NAMES: Readonly<Record<Exclude<Stat, Stat.Hp>, string>> = {
  [Stat.Attack]: 'attack',
  [Stat.Defense]: 'defense',
  [Stat.Speed]: 'speed',
  [Stat.SpAttack]: 'specialattack',
  [Stat.SpDefense]: 'specialdefense',
  [Stat.Accuracy]: 'accuracy',
  [Stat.Evasion]: 'evasion',
};

export const STAGES = Object.keys(NAMES).map(Number) as readonly Exclude<Stat, Stat.Hp>[];

function effectsThatMove(stat: Exclude<Stat, Stat.Hp>, way: 'up' | 'down'): string[] {
  return [`${NAMES[stat]}${way}`, `${NAMES[stat]}${way}2`];
}

export const STAGE_EFFECTS = STAGES.flatMap((stat) => [
  ...effectsThatMove(stat, 'up'),
  ...effectsThatMove(stat, 'down'),
]);

export function raising(stat: Exclude<Stat, Stat.Hp>, rule: ScoringRule): RulesByEffect {
  return each(effectsThatMove(stat, 'up'), rule);
}

export function lowering(stat: Exclude<Stat, Stat.Hp>, rule: ScoringRule): RulesByEffect {
  return each(effectsThatMove(stat, 'down'), rule);
}
