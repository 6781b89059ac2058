// A position and its choices in words.
import { sharedOwner, choiceLabel, effectName, STAT_LABELS } from '../../formats/index.js';
import {
  POSITIONS,
  type ActiveView,
  type Battle,
  type BattleView,
  type BoostId,
  type Dex,
  type Effects,
  type SideView,
  type Choices,
  type Position,
} from '../../index.js';
import { plain, type Terminal } from '../terminal.js';

export function sideOf(position: string): number {
  return position.startsWith('p1') ? 0 : 1;
}

export function activeAt(view: BattleView, position: Position): ActiveView | undefined {
  return view.sides[sideOf(position)].active.find((active) => active.position === position);
}

/** A party member's nickname, or else its species. A partner's has its owner's name in front. */
export function nameOf(battle: Battle, side: number, slot: number): string {
  const view = battle.view();
  const name =
    battle.names[side].nicknames[slot - 1] || battle.dex.species.get(view.sides[side].party[slot - 1].species).name;
  const partner = side === 0 ? sharedOwner(view, battle.dex, 'p1', slot) : null;
  return plain(partner === null ? name : `${partner}'s ${name}`);
}

export function nameAt(battle: Battle, position: Position): string {
  return nameOf(battle, sideOf(position), activeAt(battle.view(), position)?.slot ?? 1);
}

/** A setup needs these, but they tell a person nothing. */
const BOOKKEEPING = ['firstturn', 'disabledslot', 'encoredslot'];

export function effectMarks(effects: Effects, dex: Dex): string[] {
  return Object.keys(effects).flatMap((id) => (BOOKKEEPING.includes(id) ? [] : effectName(id, dex)));
}

/** Its status, stages and effects, and those of its side. */
export function marksOf({ status, boosts, effects }: ActiveView, side: SideView, dex: Dex): string[] {
  const stages = Object.entries(boosts).map(
    ([stat, stage]) => `${stage > 0 ? '+' : ''}${stage} ${STAT_LABELS[stat as BoostId]}`,
  );
  return [...(status ? [status] : []), ...stages, ...effectMarks({ ...effects, ...side.effects }, dex)];
}

/** `Mudkip Lv14 31/43 HP, par, -1 Atk`. */
export function describeActive(battle: Battle, position: Position): string {
  const view = battle.view();
  const side = view.sides[sideOf(position)];
  const active = activeAt(view, position);
  if (!active) return '';
  const { level, hp, maxHp } = side.party[active.slot - 1];
  const heading = `${nameAt(battle, position)} Lv${level} ${hp}/${maxHp} HP`;
  return [heading, ...marksOf(active, side, battle.dex)].join(', ');
}

export function positionLines(battle: Battle, terminal: Terminal): string[] {
  const positions = battle.view().sides.flatMap(({ active }) => active.map(({ position }) => position));
  return positions.map((position) => `${terminal.paint('dim', position)}  ${describeActive(battle, position)}`);
}

export function describeChoices(battle: Battle, choices: Choices, positions: readonly Position[] = POSITIONS): string {
  return positions.flatMap((at) => (choices[at] ? choiceLabel(battle, at, choices[at]) : [])).join(' + ');
}
