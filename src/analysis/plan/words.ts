// The words of the plan language that reading and printing share.
import type { BoostId } from '../../core/vocabulary.js';

export const ORDINALS: readonly string[] = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'];
export const SHORT_ORDINALS: readonly string[] = ['1st', '2nd', '3rd', '4th', '5th', '6th'];

export const STAGE_NAMES: Readonly<Record<BoostId, string>> = {
  atk: 'Attack',
  def: 'Defense',
  spc: 'Special',
  spa: 'Sp. Atk',
  spd: 'Sp. Def',
  spe: 'Speed',
  accuracy: 'accuracy',
  evasion: 'evasion',
};

export function signed(stage: number): string {
  return stage > 0 ? `+${stage}` : String(stage);
}
