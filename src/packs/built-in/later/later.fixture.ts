import type { Pack } from '../../../index.js';
import { scenario, type ScenarioSetup } from '../../../testing/index.js';
import { builtInPack } from '../../index.js';

const packs = new Map<string, Pack>();

/** The pack with only these rules on, built once. */
export function later(switches: string): Pack {
  if (!packs.has(switches)) packs.set(switches, builtInPack('later', switches.split(',')));
  return packs.get(switches) as Pack;
}

export function withRules(switches: string, setup: ScenarioSetup) {
  return scenario('emerald', { ...setup, packs: [later(switches), ...(setup.packs ?? [])] });
}

/** The same scenario with the rules on, and in plain Emerald. */
export function onAndOff(switches: string, setup: ScenarioSetup) {
  return [withRules(switches, setup), scenario('emerald', setup)];
}
