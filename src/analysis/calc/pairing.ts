// From a setup and what is said about it to two Pokémon face to face, ready for the calculator.
import type { Battle } from '../../core/battle.js';
import { argumentCheck as check } from '../../core/check.js';
import type { Dex } from '../../core/dex.js';
import type { BattleSetup, PokemonSet, SideSetup } from '../../core/setup.js';
import { MOVE_SLOTS, PARTY_SIZE, POSITIONS, SIDES, type Position, type Side } from '../../core/vocabulary.js';
import { askedType, hiddenPowerOf, ivsOfType } from '../../formats/pastes/hidden-power.js';
import { createBattle, getDex } from '../../games/index.js';
import { membersOf } from '../members.js';
import type { Assumption } from '../position/assumptions.js';
import { editBattle } from '../position/edit-battle.js';
import { mapMembers, sideEdits, withMember, type PositionEdit, type SideEdit } from '../position/edit.js';
import { partyIn, placeLeads } from '../position/place.js';
import { MOST_USES, type Combatants } from './attack.js';

/** What is said about a calculation. */
export interface PairingOptions {
  /** Default `p1a`. */
  readonly attacker?: Position | undefined;
  /** Default the first foe that is standing. */
  readonly defender?: Position | undefined;
  /** The position. The attacker may also be given the effect `helpinghand`. */
  readonly edit?: PositionEdit | undefined;
  /** The moves and items to prepare for, by name. The attacker is taught the moves, and the player is given the items. */
  readonly steps?: readonly string[] | undefined;
}

/** Two Pokémon face to face. */
export interface Pairing {
  readonly battle: Battle;
  /** For `damageOdds` and `knockoutOdds`. */
  readonly combatants: Combatants & { readonly attacker: Position; readonly defender: Position };
  /** The ids of the steps. */
  readonly steps: readonly string[];
  readonly assumptions: readonly Assumption[];
}

const HELPING_HAND = 'helpinghand';

/** A step's id: a move, with or without Hidden Power's type, or an item with a use in battle. */
function idOf(step: string, dex: Dex): string {
  if (dex.moves.find(step)) return dex.moves.get(step).id;
  if (askedType(step) !== null && dex.moves.find('hiddenpower')) return 'hiddenpower';
  const item = dex.items.find(step);
  return item?.battleUse ? item.id : dex.moves.get(step, 'move').id;
}

/** Badges and items count only against the game, so such a battle needs a trainer, whose AI plays no part here. */
function withTrainer(setup: BattleSetup, needsOne: boolean, dex: Dex): BattleSetup {
  const [own, foe] = setup.sides;
  const isLink = (setup.kind ?? 'link') === 'link';
  if (foe.trainer !== undefined || !(setup.kind === 'trainer' || (isLink && needsOne))) return setup;
  // The defaults of a link battle's Pokémon must outlast the change.
  const link = isLink ? createBattle(setup) : null;
  const [p1, p2] = [own, foe].map((side, i) =>
    link && dex.features.dvs ? { ...side, party: link.party(SIDES[i]) } : side,
  );
  const trainer = dex.trainers.all.find(({ doubles }) => !doubles)?.id;
  const place = dex.features.weather && {
    weather: setup.weather ?? ('none' as const),
    terrain: setup.terrain ?? 'building',
  };
  return { ...setup, ...place, kind: 'trainer', sides: [p1, { ...p2, trainer }] };
}

/**
 * A partner that no attack can hurt, so that it is there to halve every use of a spread move: Sableye has no weakness. It
 * starts fainted and is put out after the others have entered, so that Trace cannot copy its Wonder Guard.
 */
function standIn(beside: PokemonSet, dex: Dex): PokemonSet {
  const species = dex.species.find('sableye')?.id ?? beside.species;
  return { species, moves: beside.moves, ability: dex.abilities.find('wonderguard')?.id, hp: 0 };
}

function placed(
  source: BattleSetup,
  edit: PositionEdit,
  needsTrainer: boolean,
): Pick<Pairing, 'battle' | 'assumptions'> {
  const dex = getDex(source.game, source.packs);
  const setup = withTrainer(source, needsTrainer, dex);
  const isAlone = SIDES.map((_, side) => setup.doubles === true && partyIn(setup, side).length === 1);
  if (!isAlone.includes(true)) return placeLeads(setup, edit);
  const [p1, p2] = setup.sides.map((side, index): SideSetup => {
    const [set] = partyIn(setup, index);
    return isAlone[index] ? { ...side, party: [set, standIn(set, dex)], ...(!side.active && { leads: [1] }) } : side;
  });
  const { battle, assumptions } = placeLeads({ ...setup, sides: [p1, p2] }, edit);
  const [own, foe] = isAlone.map((alone): SideEdit => (alone ? { party: { 2: { hp: '100%' } } } : {}));
  return { battle: editBattle(battle, { p1: own, p2: foe }), assumptions };
}

/** Takes Helping Hand, which is a partner's move and no part of a position, out of the edit. */
function withoutHelp(edit: PositionEdit, attacker: Side): [PositionEdit, isHelped: boolean] {
  let isHelped = false;
  const [p1, p2] = sideEdits(edit, [PARTY_SIZE, PARTY_SIZE]).map((given, side) =>
    mapMembers(given, (member) => {
      const { [HELPING_HAND]: help, ...effects } = member.effects ?? {};
      isHelped ||= Boolean(help) && SIDES[side] === attacker;
      return help === undefined ? member : { ...member, effects };
    }),
  );
  return [{ ...edit, p1, p2 }, isHelped];
}

/** An edit that has the Pokémon in a position know these moves, and as many of its own as fit. */
function teaching(battle: Battle, position: number, edit: SideEdit, ids: readonly string[]): SideEdit {
  const { active, party } = battle.view().sides[position & 1];
  const { slot, moves } = active[position >> 1];
  const lacking = [...new Set(ids)].filter((id) => !moves.some((move) => move.id === id));
  if (lacking.length === 0) return edit;
  if (new Set(ids).size > MOVE_SLOTS) check.fail('move', 'A Pokémon can know only four different moves. Give fewer.');
  const known = party[slot - 1].moves.map(({ id }) => id);
  for (const id of lacking) {
    known[known.length < MOVE_SLOTS ? known.length : known.findLastIndex((own) => !ids.includes(own))] = id;
  }
  return withMember(edit, slot, { moves: known });
}

/** The IVs for a Hidden Power whose type is named. IVs that were given stand, so they must agree. */
function typing(battle: Battle, position: number, edit: SideEdit, asked: string, areGiven: boolean): SideEdit {
  const { slot } = battle.view().sides[position & 1].active[position >> 1];
  const { type, ivs } = ivsOfType(asked, 'move');
  const actual = hiddenPowerOf(battle.party(SIDES[position & 1], { live: true })[slot - 1].ivs);
  if (actual.type === type) return edit;
  if (!areGiven) return withMember(edit, slot, { ivs });
  const { name } = membersOf(battle, position & 1)[slot - 1];
  const lowered = Object.keys(ivs).map((stat) => `${stat}=30`);
  const remedy = `Ask for plain Hidden Power, or give it IVs of 31${lowered.length > 0 ? ` but for ${lowered.join(', ')}` : ''}.`;
  return check.fail(
    'move',
    `${name}'s IVs give Hidden Power ${actual.type} at power ${actual.power}, not ${type}. ${remedy}`,
  );
}

/**
 * Puts two Pokémon face to face for the calculator, from a setup or a battle in progress. Those of a setup have just come
 * out, as in `placeBattle`. In doubles a lone Pokémon gets a partner that does nothing and cannot be hurt. A setup of the
 * kind `trainer` need not name one.
 */
export function pairUp(source: BattleSetup | Battle, options: PairingOptions = {}): Pairing {
  check.fields(options, 'options', ['attacker', 'defender', 'edit', 'steps']);
  const { steps: names = [] } = options;
  const asked = POSITIONS.indexOf(check.word(options.attacker ?? 'p1a', 'attacker', POSITIONS));
  const side = SIDES[asked & 1];
  const isSetup = 'sides' in source;
  const dex = isSetup ? getDex(source.game, source.packs) : source.dex;
  const steps = check.list(names, 'steps', 0, MOST_USES).map((step) => idOf(check.text(step, 'steps', 100), dex));
  const items = steps.filter((id) => !dex.moves.find(id));
  if (items.length > 0 && side === 'p2')
    check.fail('move', "Only the player's side can be given items. Give the opponent the stage instead.");

  const [edit, helped] = withoutHelp(options.edit ?? {}, side);
  const { battle, assumptions } = isSetup
    ? placed(source, edit, items.length > 0)
    : { battle: editBattle(source, edit), assumptions: [] };
  const { sides, doubles, kind } = battle.view();
  const isStanding = (at: number): boolean =>
    (sides[at & 1].party[(sides[at & 1].active.at(at >> 1)?.slot ?? 0) - 1]?.hp ?? 0) > 0;
  // Whoever the edit puts out first is meant, though a second trainer's Pokémon stands in position b.
  const meant = (at: number): number =>
    at < 2 && sides[at].active[1]?.slot === (edit[SIDES[at]]?.out?.[0] ?? 0) ? at + 2 : at;
  const position = meant(asked);
  const attacker = POSITIONS[position];
  if (!isStanding(position)) check.fail('attacker', `No Pokémon is standing at ${attacker}.`);
  if (helped && !(doubles && isStanding(position ^ 2)))
    check.fail('', 'Helping Hand needs a partner. Make this a double battle.');
  if (items.length > 0 && kind === 'link')
    check.fail('move', 'No item can be used in a link battle. Give the stage instead.');

  let more = teaching(
    battle,
    position,
    {},
    steps.filter((id) => !items.includes(id)),
  );
  if (helped) more = teaching(battle, position ^ 2, more, [HELPING_HAND]);
  const types = names.flatMap((name, i) => (steps[i] === 'hiddenpower' && askedType(name)) || []);
  const { slot } = sides[position & 1].active[position >> 1];
  const hasIvs =
    !isSetup || (partyIn(source, position & 1)[slot - 1]?.ivs ?? edit[side]?.party?.[slot]?.ivs) !== undefined;
  if (new Set(types).size > 1) check.fail('move', "A Pokémon's Hidden Power has one type.");
  if (types.length > 0) more = typing(battle, position, more, types[0], hasIvs);
  if (items.length > 0) more = { ...more, bag: Object.fromEntries(items.map((id) => [id, MOST_USES])) };

  const foe = (position & 1) ^ 1;
  const { defender = POSITIONS[isStanding(foe) ? meant(foe) : foe + 2] } = options;
  // Intimidate on the defender, which does not attack, changes nothing.
  const bearsOnAttack = ({ kind, side: whose }: Assumption): boolean => kind !== 'stages' || whose === side;
  const prepared = Object.keys(more).length === 0 ? battle : editBattle(battle, { [side]: more });
  return {
    battle: prepared,
    combatants: { attacker, defender, helped },
    steps,
    assumptions: assumptions.filter(bearsOnAttack),
  };
}
