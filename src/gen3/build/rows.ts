// Turns a draft's plain data into the rows that the rules read.
import type { Cause } from '../../core/events.js';
import { Registry } from '../../core/registry.js';
import { countsForRank } from '../ai/estimate.js';
import { judge, rowsAgainst } from '../damage/chart.js';
import { STAT_IDS } from '../data/formulas.js';
import type { EmeraldMoveFlag, EmeraldMoveTarget } from '../data/types.js';
import { boostsType } from '../effects/held-items.js';
import { ordinaryHit } from '../move/hit.js';
import { MoveFlag, Need, Target } from '../state/flags.js';
import type { Chart, Gen3Dex, MoveRow, Powers, PowersRow, SpeciesRow } from '../state/rows.js';
import type { Draft } from './draft.js';

const MOVE_FLAGS: Readonly<Record<EmeraldMoveFlag, MoveFlag>> = {
  contact: MoveFlag.Contact,
  protect: MoveFlag.Protect,
  magiccoat: MoveFlag.MagicCoat,
  snatch: MoveFlag.Snatch,
  mirrormove: MoveFlag.MirrorMove,
  kingsrock: MoveFlag.KingsRock,
  sound: MoveFlag.Sound,
  highcritical: MoveFlag.HighCritical,
  alwayshit: MoveFlag.AlwaysHit,
  thawsuser: MoveFlag.ThawsUser,
  thawstarget: MoveFlag.ThawsTarget,
  nomimic: MoveFlag.NoMimic,
  nometronome: MoveFlag.NoMetronome,
  noassist: MoveFlag.NoAssist,
  nosleeptalk: MoveFlag.NoSleepTalk,
  noencore: MoveFlag.NoEncore,
};

const TARGETS: Readonly<Record<EmeraldMoveTarget, Target>> = {
  selected: Target.Selected,
  depends: Target.Depends,
  random: Target.Random,
  both: Target.Both,
  user: Target.User,
  foesandally: Target.FoesAndAlly,
  opponentsfield: Target.OpponentsField,
  all: Target.All,
};

/** The numbers of some rows by their ids, hidden ones included. */
function numbered(noun: string, ids: readonly string[]): Registry<number> {
  return new Registry(
    noun,
    ids.map((id, number) => [id, number]),
  );
}

export function buildMoves(draft: Draft, dex: Gen3Dex): MoveRow[] {
  const types = numbered('type', [...draft.types.keys()]);
  return dex.moves.rows.map((data, number) => {
    const where = `move ${data.id}`;
    const effect = draft.effects.get(`${data.effect}:${data.id}`) ?? draft.effects.need(data.effect, where);
    const thaws = draft.hooks.thawsUser?.(data) ? MoveFlag.ThawsUser : 0;
    const plain = effect.use === undefined && effect.prepare === undefined ? MoveFlag.Plain : 0;
    const ranked = countsForRank(data) ? MoveFlag.Ranked : 0;
    const flags = data.flags.reduce(
      (union, flag) => union | MOVE_FLAGS[flag],
      (effect.flags ?? 0) | thaws | ranked | plain,
    );
    const goesRound = (data.target === 'all' || data.target === 'foesandally') && (flags & MoveFlag.Sweeps) === 0;
    return {
      id: data.id,
      number,
      cause: `move:${data.id}`,
      effect: data.effect,
      type: types.need(data.type, where),
      power: data.power,
      accuracy: data.accuracy,
      pp: data.pp,
      chance: data.effectChance,
      target: TARGETS[data.target],
      priority: data.priority,
      flags: goesRound ? flags | MoveFlag.GoesRound : flags,
      reaches: effect.reaches ?? 0,
      prepare: effect.prepare ?? null,
      use: effect.use ?? ordinaryHit,
      again: effect.again ?? null,
      added: effect.added ?? null,
      outlook: effect.outlook ?? null,
    };
  });
}

export function buildSpecies(draft: Draft, dex: Gen3Dex, chart: Chart): SpeciesRow[] {
  const types = numbered('type', [...draft.types.keys()]);
  const abilities = numbered('ability', dex.abilities.ids);
  const byTypes: Uint8Array[] = [];
  const resultsOn = (type1: number, type2: number): Uint8Array =>
    (byTypes[type1 * chart.size + type2] ??= chart.special.map((_, type) =>
      judge(0, rowsAgainst(chart, type, type1, type2, false), true),
    ));
  return dex.species.rows.map((data) => {
    const where = `species ${data.id}`;
    const [type1, type2 = type1] = data.types.map((type) => types.need(type, where));
    const [ability1 = 0, ability2 = 0] = data.abilities.map((ability) => abilities.need(ability, where));
    const evYield = STAT_IDS.map((stat) => data.evYield[stat]);
    return {
      type1,
      type2,
      ability1,
      ability2,
      results: resultsOn(type1, type2),
      evYield,
      hasFormStats: Boolean(data.tableStats),
    };
  });
}

function traitsOf(powers: Powers, isItem: boolean): number {
  let traits = powers.traits ?? 0;
  if (powers.endOfTurn) traits |= isItem ? Need.EndTurnItem : Need.EndTurnAbility;
  if (powers.cure) traits |= isItem ? Need.CuringItem : Need.CuringAbility;
  if (powers.speed) traits |= Need.Pace;
  if (powers.attack ?? powers.defense ?? powers.foeAttack ?? powers.power) traits |= Need.AltersDamage;
  if (powers.accuracy ?? powers.evasion ?? powers.criticalStage ?? powers.absorbs) traits |= Need.AltersHit;
  if (powers.onHit) traits |= Need.OnHit;
  if (powers.afterHit) traits |= Need.AfterHit;
  return powers.blocks ? traits | Need.BlocksMoves : traits;
}

function powersRow(kind: 'ability' | 'item', id: string, powers: Powers, hold: string, amount: number): PowersRow {
  const cause: Cause = `${kind}:${id}`;
  return {
    id,
    cause,
    hold,
    amount,
    traits: traitsOf(powers, kind === 'item'),
    wards: powers.wards ?? 0,
    keeps: powers.keeps ?? 0,
    attack: powers.attack ?? null,
    defense: powers.defense ?? null,
    foeAttack: powers.foeAttack ?? null,
    power: powers.power ?? null,
    accuracy: powers.accuracy ?? null,
    evasion: powers.evasion ?? null,
    criticalStage: powers.criticalStage ?? null,
    speed: powers.speed ?? null,
    finalDamage: powers.finalDamage ?? null,
    onEntry: powers.onEntry ?? null,
    cure: powers.cure ?? null,
    endOfTurn: powers.endOfTurn ?? null,
    onHit: powers.onHit ?? null,
    afterHit: powers.afterHit ?? null,
    blocks: powers.blocks ?? null,
    absorbs: powers.absorbs ?? null,
  };
}

export function buildAbilities(draft: Draft, dex: Gen3Dex): PowersRow[] {
  return dex.abilities.rows.map(({ id }) => powersRow('ability', id, draft.powers.get(id) ?? {}, '', 0));
}

/** Gives each type that lacks one a hold effect such as `firepower`. */
export function addTypeBoosts(draft: Draft): void {
  [...draft.types.keys()].forEach((id, type) => {
    if (!draft.holdEffects.has(`${id}power`)) draft.holdEffects.set(`${id}power`, boostsType(type));
  });
}

export function buildItems(draft: Draft, dex: Gen3Dex): PowersRow[] {
  addTypeBoosts(draft);
  return dex.items.rows.map(({ id, holdEffect, holdParameter }) => {
    const powers = holdEffect === null ? {} : draft.holdEffects.need(holdEffect, `item ${id}`)(holdParameter);
    return powersRow('item', id, powers, holdEffect ?? '', holdParameter);
  });
}
