// A setup cannot say all that a battle remembers. So the position is set up twice, as it is and as edited, and the battle
// takes only the fields in which the two differ.
import type { Battle } from '../../core/battle.js';
import { argumentCheck as check } from '../../core/check.js';
import { TallgrassError } from '../../core/errors.js';
import { battleFrom, machineOf } from '../../core/live-battle.js';
import { copyOf, type Machine } from '../../core/machine.js';
import type { ActiveSetup, BattleSetup, Effects, PokemonSet, SideSetup } from '../../core/setup.js';
import { withSpareItems } from '../../core/side-names.js';
import { faultsOf } from '../../core/stored.js';
import type { SideView } from '../../core/view.js';
import { SIDES } from '../../core/vocabulary.js';
import { createBattle } from '../../games/index.js';
import { membersOf } from '../members.js';
import { mapMembers, sideEdits, stated, type PokemonEdit, type PositionEdit, type SideEdit } from './edit.js';
import { reviseSet } from './revise.js';

const SIDE_EFFECTS = ['reflect', 'lightscreen', 'mist', 'safeguard', 'spikes'];
const EFFECT_PATH = /^sides\[([01])\]\.active\[([01])\]\.effects\.(\w+)$/;

/** Left unsaid, the weather would be that of the trainer's place. */
function noWeather({ dex }: Battle): 'none' | undefined {
  return dex.features.weather ? 'none' : undefined;
}

/** All that a setup can say of a battle at a turn's start. */
function setupOf(battle: Battle): BattleSetup {
  const { game, kind, doubles, sides, weather, weatherTurns, effects: onField } = battle.view();
  const [p1, p2] = sides.map(({ party, active, effects, trainer, badges, bag }, side): SideSetup => ({
    party: battle.party(SIDES[side], { live: true }),
    active: active.map(({ slot, boosts, effects }) => (party[slot - 1].hp > 0 ? { slot, boosts, effects } : {})),
    ...(battle.dex.features.sideEffects && { effects: { ...effects, ...onField } }),
    ...(trainer !== null && { trainer, itemsLeft: bag }),
    ...(side === 0 && kind !== 'link' && { badges, bag }),
    ...(side === 0 && doubles && { partner: null }),
  }));
  const { packs } = machineOf(battle).rules;
  return {
    game,
    // It decides only the counts that an edit leaves unstated.
    seed: battle.hash() % 2 ** 32,
    kind,
    doubles,
    packs,
    sides: [p1, p2],
    weather: weather ?? noWeather(battle),
    weatherTurns: weatherTurns ?? undefined,
  };
}

/** A setup gives the Pokémon of the player's partner apart from the player's own. */
export function withPartnerApart(setup: BattleSetup, partnerSlot: number | undefined): BattleSetup {
  const [own, foe] = setup.sides;
  if (partnerSlot === undefined) return setup;
  const { party = [] } = own;
  return {
    ...setup,
    sides: [{ ...own, party: party.slice(0, partnerSlot - 1), partner: party.slice(partnerSlot - 1) }, foe],
  };
}

/** Those who are out after an edit: the ones that it names, then the ones who were, then the first that can fight. */
function outAfter({ active, partnerSlot }: SideView, { out = [] }: SideEdit, party: readonly PokemonSet[]): number[] {
  const before = active.map(({ slot }) => slot);
  const fit = [...before, ...party.map((_, index) => index + 1)].filter((slot) => party[slot - 1].hp !== 0);
  const wanted = [...new Set([...out, ...fit])];
  if (partnerSlot !== undefined)
    return before.map((slot, i) => wanted.find((each) => each >= partnerSlot === (i === 1)) ?? slot);
  const chosen = wanted.slice(0, before.length);
  const newcomers = chosen.filter((slot) => !before.includes(slot));
  return before.map((slot) => (chosen.includes(slot) ? slot : (newcomers.shift() ?? slot)));
}

/** `true` for an effect that is already there leaves its count alone. */
function withEffects(present: Effects = {}, given: [string, Effects[string]][]): Effects {
  return {
    ...present,
    ...Object.fromEntries(given.filter(([id, value]) => value !== true || !Object.hasOwn(present, id))),
  };
}

/** A view does not show whose first turn it is, so where an edit says, the position is taken to have had the opposite. */
function withFirstTurnsReversed(setup: BattleSetup, edits: readonly SideEdit[]): BattleSetup {
  const [p1, p2] = setup.sides.map((side, i) => ({
    ...side,
    active: side.active?.map((entry) => {
      const isOver = edits[i].party?.[entry.slot ?? 0]?.effects?.firstturn === false;
      return isOver ? { ...entry, effects: { ...entry.effects, firstturn: true } } : entry;
    }),
  }));
  return { ...setup, sides: [p1, p2] };
}

class Editor {
  private readonly sides: SideEdit[];
  private readonly partnerSlot: number | undefined;

  constructor(
    private battle: Battle,
    private readonly edit: PositionEdit,
  ) {
    const { sides } = battle.view();
    this.sides = sideEdits(
      edit,
      sides.map(({ party }) => party.length),
    );
    this.partnerSlot = sides[0].partnerSlot;
  }

  result(): Battle {
    this.changeWhoIsOut();
    this.apply(this.sides, this.edit);
    return this.battle;
  }

  private refuse(side: number, slot: number, problem: string): never {
    const subject = `${side === 1 ? 'The opposing ' : ''}${membersOf(this.battle, side)[slot - 1].name}`;
    throw new TallgrassError('bad-setup', problem, { where: `${SIDES[side]}.party[${slot}]`, subject });
  }

  private revised(setup: BattleSetup, side: number, { party = {} }: SideEdit): PokemonSet[] {
    return (setup.sides[side].party ?? []).map((set, i) => (party[i + 1] ? reviseSet(set, party[i + 1], setup) : set));
  }

  /** A newcomer is edited on the bench first, so that it can be revived, and enters with the ability that it is given. */
  private changeWhoIsOut(): void {
    const setup = setupOf(this.battle);
    const moves = new Map<number, number>();
    const onBench = this.battle.view().sides.map((view, side) => {
      const { active, party: now } = view;
      const edit = this.sides[side];
      const party = this.revised(setup, side, edit);
      if (new Set(edit.out).size > active.length)
        check.fail(`${SIDES[side]}.out`, 'That is too many to be out at once.');
      const fainted = edit.out?.find((slot) => party[slot - 1].hp === 0);
      if (fainted)
        this.refuse(side, fainted, 'It has fainted, so it cannot be out. Give it some HP, or put another out.');
      const before = active.map(({ slot }) => slot);
      const entering = outAfter(view, edit, party).filter((slot, i) => {
        const isNew = party[slot - 1].hp !== 0 && (slot !== before[i] || now[slot - 1].hp === 0);
        if (isNew) moves.set(side + 2 * i, slot - 1);
        return isNew;
      });
      const offField = (member: PokemonEdit): PokemonEdit => ({ ...member, boosts: undefined, effects: undefined });
      return { party: mapMembers(edit, (member, slot) => (entering.includes(slot) ? offField(member) : {})).party };
    });
    if (moves.size === 0) return;
    const b = copyOf(machineOf(this.battle));
    // An empty position would be filled by whoever is revived, so only the bench is compared.
    b.rules.layout.applyDifference(b.s, ...this.bothWays(setup, onBench, {}));
    this.settleUnseen(b, onBench);
    b.engine.putOut(b, moves);
    this.battle = battleFrom(b, this.battle.names);
  }

  private editedSide(setup: BattleSetup, side: number, edit: SideEdit): SideSetup {
    const before = setup.sides[side];
    const party = this.revised(setup, side, edit);
    const active = [...(before.active ?? [])];
    let { effects } = before;
    for (const [key, member] of Object.entries(edit.party ?? {})) {
      const slot = Number(key);
      const given = Object.entries(stated(member.effects ?? {}));
      const onSide = given.filter(([id]) => effects !== undefined && SIDE_EFFECTS.includes(id));
      if (onSide.length > 0) effects = withEffects(effects, onSide);
      const own = given.filter((entry) => !onSide.includes(entry));
      const at = active.findIndex((entry) => entry.slot === slot && party[slot - 1].hp !== 0);
      if (at >= 0)
        active[at] = {
          slot,
          boosts: { ...active[at].boosts, ...stated(member.boosts ?? {}) },
          effects: withEffects(active[at].effects, own),
        };
      else if ([...own.map(([, value]) => value), ...Object.values(member.boosts ?? {})].some(Boolean))
        this.refuse(side, slot, 'Only a Pokémon that is out can have stages and effects. Put it out first.');
    }
    const placed = active.map((entry): ActiveSetup => (entry.slot && party[entry.slot - 1].hp === 0 ? {} : entry));
    return {
      ...before,
      party,
      active: placed,
      effects,
      ...(edit.bag && { [side === 0 ? 'bag' : 'itemsLeft']: edit.bag }),
    };
  }

  /** An effect that a setup cannot give, or can no longer, is left out unless the edit asks for it. */
  private stateOf(setup: BattleSetup, edits: readonly SideEdit[]): Int32Array {
    try {
      return machineOf(createBattle(withPartnerApart(setup, this.partnerSlot))).s;
    } catch (error) {
      const [, side, position, id] = (error instanceof TallgrassError && EFFECT_PATH.exec(error.where ?? '')) || [];
      const entry = id === undefined ? undefined : setup.sides[Number(side)].active?.[Number(position)];
      const isAsked = edits[Number(side)]?.party?.[entry?.slot ?? 0]?.effects?.[id];
      if (entry?.effects?.[id] === undefined || isAsked) throw error;
      const effects = Object.fromEntries(Object.entries(entry.effects).filter(([other]) => other !== id));
      const [p1, p2] = setup.sides.map((each) => ({
        ...each,
        active: each.active?.map((one) => (one === entry ? { ...one, effects } : one)),
      }));
      return this.stateOf({ ...setup, sides: [p1, p2] }, edits);
    }
  }

  private bothWays(setup: BattleSetup, edits: readonly SideEdit[], field: PositionEdit): [Int32Array, Int32Array] {
    const { weather = setup.weather, weatherTurns = weather === setup.weather ? setup.weatherTurns : undefined } =
      field;
    const [p1, p2] = edits.map((edit, side) => this.editedSide(setup, side, edit));
    const edited: BattleSetup = { ...setup, sides: [p1, p2], weather: weather ?? noWeather(this.battle), weatherTurns };
    return [this.stateOf(withFirstTurnsReversed(setup, edits), []), this.stateOf(edited, edits)];
  }

  /** A count that has ended or is stated is hidden no longer, nor is what the edit says of a wild Pokémon. */
  private settleUnseen(b: Machine, edits: readonly SideEdit[]): void {
    const { counters, wildAt } = b.engine.unseen;
    for (const counter of counters) {
      const { effect, owner, slot, oddsAt } = counter;
      if (b.s[oddsAt] === 0) continue;
      const member = edits[owner & 1].party?.[1 + (slot < 0 ? b.engine.activeSlot(b, owner) : slot)];
      const count = effect === 'sleep' ? member?.sleepTurns : member?.effects?.[effect];
      if (typeof count === 'number' || counter.read(b) === 0) b.s[oddsAt] = 0;
    }
    const { ivs, dvs, nature, ability } = edits[1].party?.[1] ?? {};
    if (b.s[wildAt] === 0 || (ivs ?? dvs ?? nature ?? ability) === undefined) return;
    const [{ species, moves }] = this.battle.party('p2');
    const party = [{ species, moves, ivs, dvs, nature, ability }];
    const sides = [{ party }, { party, random: true }] as const;
    b.s[wildAt] &= machineOf(createBattle({ game: this.battle.game, packs: b.rules.packs, kind: 'wild', sides })).s[
      wildAt
    ];
  }

  private apply(edits: readonly SideEdit[], field: PositionEdit): void {
    const b = copyOf(machineOf(this.battle));
    const { layout } = b.rules;
    layout.applyDifference(b.s, ...this.bothWays(setupOf(this.battle), edits, field));
    b.engine.restore(b);
    this.settleUnseen(b, edits);
    const [fault] = faultsOf(b);
    if (fault) check.fail('', `No battle can reach this position: ${fault}. Leave that change out.`);
    const [own, foe] = this.battle.names;
    const bag = edits[0]?.bag;
    this.battle = battleFrom(b, [bag ? withSpareItems(own, bag, this.battle.dex) : own, foe]);
  }
}

/**
 * A copy of a battle with its position changed. It keeps all else, the luck to come included: the last moves used, what the
 * trainer has seen and spent, and Red's stacked badge boosts. A Pokémon that is put out enters as it would on a switch, so
 * its ability acts, but it takes no damage from Spikes. The battle must be at a turn's start.
 */
export function editBattle(battle: Battle, edit: PositionEdit): Battle {
  machineOf(battle);
  if (battle.request !== 'turn') check.fail('battle', 'A position can be edited only at the start of a turn.');
  return new Editor(battle, edit).result();
}
