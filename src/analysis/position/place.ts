import type { Battle } from '../../core/battle.js';
import { argumentCheck as check } from '../../core/check.js';
import { battleFrom, machineOf } from '../../core/live-battle.js';
import { copyOf, Head } from '../../core/machine.js';
import type { BattleSetup, PokemonSet, SideSetup } from '../../core/setup.js';
import type { BattleView } from '../../core/view.js';
import { SIDES } from '../../core/vocabulary.js';
import { createBattle, getDex } from '../../games/index.js';
import {
  badgeAssumptions,
  entryAssumptions,
  firstTurnAssumptions,
  reserveAssumptions,
  unseenAssumptions,
  type Assumption,
} from './assumptions.js';
import { editBattle, withPartnerApart } from './edit-battle.js';
import {
  mapMembers,
  sideEdits,
  stated,
  withMember,
  type PokemonEdit,
  type PositionEdit,
  type SideEdit,
} from './edit.js';
import { reviseSet } from './revise.js';

/** A battle at a position, and what was taken for granted to get there. */
export interface PlacedBattle {
  readonly battle: Battle;
  readonly assumptions: readonly Assumption[];
}

/** A side's party: its own, or else its trainer's. */
export function partyIn({ game, packs, sides }: BattleSetup, side: number): readonly PokemonSet[] {
  return sides[side].party ?? getDex(game, packs).trainers.get(sides[side].trainer ?? '').party;
}

/** What a Pokémon comes by once it is out. In Red a status that the computer's Pokémon brings in does not slow it. */
function onField({ status, sleepTurns, boosts, effects }: PokemonEdit): PokemonEdit {
  return stated({ status, sleepTurns, boosts, effects });
}

function entering(setup: BattleSetup, index: number, { out = [], party: edits = {} }: SideEdit): SideSetup {
  const side = setup.sides[index];
  const before = partyIn(setup, index);
  const party = before.map((set, i) => {
    const edit = edits[i + 1];
    return edit ? reviseSet(set, { ...edit, status: undefined, sleepTurns: undefined }, setup) : set;
  });
  const first = party.findIndex(({ hp }) => hp !== 0) + 1;
  const hasFainted = party.some(({ hp }, i) => hp === 0 && before[i].hp !== 0);
  const leads = out.length > 0 ? out : (side.leads ?? (hasFainted && first > 0 ? [first] : undefined));
  return stated({ ...side, ...(Object.keys(edits).length > 0 && { party }), leads });
}

/** Whether the Pokémon in a slot shows that it has been out for a turn or more. The game's own come out unhurt. */
function hasSettled(start: BattleView, opening: BattleView, now: BattleView, side: number, slot: number): boolean {
  const [before, after] = [opening, now].map(({ sides }) => sides[side].active.find((active) => active.slot === slot));
  const marks = (active: typeof before): string => JSON.stringify([active?.boosts, active?.effects]);
  const [was, is] = [start, now].map(({ sides }) => sides[side].party[slot - 1]);
  const isHurt = is.maxHp - is.hp > was.maxHp - was.hp || (is.status !== null && is.status !== was.status);
  return marks(before) !== marks(after) || (side === 1 && now.kind !== 'link' && isHurt);
}

/** The AI and the Timer Ball tell the first turn of a battle from the rest. */
function pastFirstTurn(battle: Battle): Battle {
  const b = copyOf(machineOf(battle));
  b.s[Head.Turn] = 1;
  return battleFrom(b, battle.names);
}

/** The battle with those who are named out, and what their abilities did, but nothing said about the rest of it. */
export function placeLeads(setup: BattleSetup, edit: PositionEdit): PlacedBattle & { isUnderWay: boolean } {
  const plain = createBattle(setup);
  const start = plain.view();
  const edits = sideEdits(
    edit,
    start.sides.map(({ party }) => party.length),
  );
  if (setup.sides.some(({ active }) => active))
    return { battle: editBattle(plain, edit), assumptions: [], isUnderWay: true };
  edits.forEach(({ out = [] }, side) => {
    if (out.length > start.sides[side].active.length)
      check.fail(`${SIDES[side]}.out`, 'That is too many to be out at once.');
  });
  const { partnerSlot } = start.sides[0];
  const { partner = plain.dex.trainers.find(setup.sides[1].trainer ?? '')?.partner?.party } = setup.sides[0];
  const own = { ...setup.sides[0], party: [...partyIn(setup, 0), ...(partner ?? [])] };
  const whole: BattleSetup = { ...setup, kind: start.kind, sides: [own, setup.sides[1]] };
  const opened = createBattle(
    withPartnerApart({ ...whole, sides: [entering(whole, 0, edits[0]), entering(whole, 1, edits[1])] }, partnerSlot),
  );
  const opening = opened.view();
  const [p1, p2] = edits.map((side) => stated({ ...mapMembers(side, onField), out: undefined }));
  const isSaid = ({ party = {}, bag }: SideEdit): boolean =>
    bag !== undefined || Object.values(party).some((member) => Object.keys(member).length > 0);
  const hasMore = isSaid(p1) || isSaid(p2) || edit.weather !== undefined || edit.weatherTurns !== undefined;
  let battle = hasMore ? editBattle(opened, { ...edit, p1, p2 }) : opened;

  const now = hasMore ? battle.view() : opening;
  const isFresh = (side: number, slot: number): boolean => {
    const said = edits[side].party?.[slot]?.effects?.firstturn;
    return said === undefined ? !hasSettled(start, opening, now, side, slot) : Boolean(said);
  };
  const settled = now.sides.map(({ active, party }, side) =>
    active.filter(({ slot }) => party[slot - 1].hp > 0 && !isFresh(side, slot)),
  );
  if (battle.dex.features.firstTurn && settled.flat().length > 0)
    battle = withFirstTurnsOver(
      battle,
      settled.map((side) => side.map(({ slot }) => slot)),
    );
  const foes = (view: BattleView): string =>
    JSON.stringify([
      view.sides[1].active.map(({ slot }) => slot),
      view.sides[1].party.map(({ hp, maxHp }) => maxHp - hp),
    ]);
  const isUnderWay = settled.flat().length > 0 || foes(now) !== foes(start);
  const assumptions = [
    ...entryAssumptions(opened, edit),
    ...badgeAssumptions(battle, edit),
    ...unseenAssumptions(battle),
    ...(isUnderWay ? firstTurnAssumptions(battle, edit, isFresh) : []),
  ];
  return { battle, assumptions, isUnderWay };
}

function withFirstTurnsOver(battle: Battle, slots: readonly (readonly number[])[]): Battle {
  const [p1, p2] = slots.map((side) =>
    side.reduce<SideEdit>((edit, slot) => withMember(edit, slot, { effects: { firstturn: false } }), {}),
  );
  return editBattle(battle, { p1, p2 });
}

/**
 * The battle of a setup at the position that an edit describes. Those who are out have entered, so Intimidate, Drizzle and
 * their kin have acted, unless the edit gives that stage or the weather. A Pokémon is on its first turn out unless the
 * edit shows otherwise. An edit that changes nothing gives the battle that `createBattle` does.
 */
export function placeBattle(setup: BattleSetup, edit: PositionEdit = {}): PlacedBattle {
  const { battle, assumptions, isUnderWay } = placeLeads(setup, edit);
  if (!isUnderWay) return { battle, assumptions };
  return { battle: pastFirstTurn(battle), assumptions: [...assumptions, ...reserveAssumptions(battle, edit)] };
}
