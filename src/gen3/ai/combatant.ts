import { modAtLeast, spendMany } from '../../core/chance.js';
import { MOVE_SLOTS, PARTY_SIZE } from '../../core/vocabulary.js';
import { isSpecial } from '../damage/formula.js';
import { genderOf, GENDERS } from '../data/formulas.js';
import { Ability, Move } from '../data/ids.generated.js';
import { pastMove } from '../move/current.js';
import { Memory } from '../state/ai-offsets.js';
import { has, hasStance, hasStatus, isOnBench, memberAt, moveRowIn, scale, stageOf } from '../state/battler.js';
import { Status, Volatile, type Stance } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Gender, Party, Spot, type SideField, type Stat } from '../state/offsets.js';
import { firstOwnSlot } from '../state/owners.js';
import { allyOf, isOnP2, sideOf } from '../state/positions.js';
import type { MoveRow } from '../state/rows.js';
import { NOT_A_WEATHER, note, noteEffect } from './residue.js';

/** What lies beyond the table of moves, where the power of a move that was never made is looked for. */
const MISREAD_POWER = 6;

/** The AI knows of these without having seen them act. */
function isTrapping(ability: Ability): boolean {
  return ability === Ability.ShadowTag || ability === Ability.ArenaTrap || ability === Ability.MagnetPull;
}

const UNKNOWN = -1;

/** A Pokémon on the field, as the trainer's AI perceives it. */
export class Combatant {
  b!: Gen3Machine;
  position = 0;
  /** The two abilities between which the AI guesses, once looked up. The second is 0 if there is no doubt. */
  private firstGuess = UNKNOWN;
  private secondGuess = 0;

  /** `isSelf` is for the Pokémon that is choosing, whose ability is no secret. */
  constructor(private readonly isSelf: boolean) {}

  moveTo(position: number): void {
    this.position = position;
    this.firstGuess = UNKNOWN;
  }

  /** In whole percent, rounded down. */
  get hp(): number {
    return scale(this.read(Active.Hp), 100, this.read(Active.MaxHp));
  }

  get level(): number {
    return this.read(Active.Level);
  }

  stage(stat: Stat): number {
    return stageOf(this.b, this.position, stat);
  }

  has(volatiles: Volatile): boolean {
    return has(this.b, this.position, volatiles);
  }

  hasStance(stances: Stance): boolean {
    return hasStance(this.b, this.position, stances);
  }

  hasStatus(statuses: Status = Status.Any): boolean {
    return hasStatus(this.b, this.position, statuses);
  }

  hasOnSide(effect: SideField): boolean {
    return this.b.s[effect + sideOf(this.position)] !== 0;
  }

  /** Is it asleep, infatuated or confused? */
  isDistracted(): boolean {
    return this.hasStatus(Status.Sleep) || this.has(Volatile.Infatuation | Volatile.Confusion);
  }

  knows(id: string): boolean {
    return this.hasMoveWhere('id', id);
  }

  knowsEffect(effect: string): boolean {
    return this.hasMoveWhere('effect', effect);
  }

  canAttack(): boolean {
    for (let slot = 0; slot < MOVE_SLOTS; slot++) if (moveRowIn(this.b, this.position, slot).power !== 0) return true;
    return false;
  }

  /** Its ability if that is known, and otherwise a fresh guess between its species' two each time. */
  ability(): Ability {
    const { b } = this;
    if (this.firstGuess === UNKNOWN) this.lookUpAbilities();
    return note(
      b,
      this.secondGuess === 0 || modAtLeast(b, 'aiAbilityGuess', 2, 1) ? this.firstGuess : this.secondGuess,
    );
  }

  /** Could `ability` give one that passes this test? */
  mayBeGuessed(test: (ability: Ability) => boolean): boolean {
    if (this.firstGuess === UNKNOWN) this.lookUpAbilities();
    return test(this.firstGuess) || test(this.secondGuess);
  }

  /** Takes so many guesses at its ability, and does nothing with them. */
  guessInVain(times: number): void {
    if (times === 0) return;
    if (this.firstGuess === UNKNOWN) this.lookUpAbilities();
    if (this.secondGuess !== 0) spendMany(this.b, times - 1);
    this.ability();
  }

  /** Has the AI no reason to rule this ability out? It takes no guess. */
  mayHave(ability: Ability): boolean {
    const known = this.knownAbility();
    const { ability1, ability2 } = this.b.rules.species[this.read(Active.Species)];
    return known !== 0 ? known === ability : ability1 === ability || ability2 === ability;
  }

  /** Is the AI certain of this ability? It takes no guess. */
  surelyHas(ability: Ability): boolean {
    const isUnsure = this.knownAbility() === 0 && this.b.rules.species[this.read(Active.Species)].ability2 !== 0;
    return this.mayHave(ability) && !isUnsure;
  }

  /** One of its two types, which are the same if it has only one. */
  type(index: 0 | 1): number {
    return note(this.b, this.read(index === 0 ? Active.Type1 : Active.Type2));
  }

  isOfType(type: number): boolean {
    return this.type(0) === type || this.type(1) === type;
  }

  isOfAnyType(types: readonly number[]): boolean {
    return types.includes(this.type(0)) || types.includes(this.type(1));
  }

  /** Is one of its own types a special one, or a physical one? The AI judges its moves by that. */
  leans(special: boolean): boolean {
    return isSpecial(this.b, this.type(0)) === special || isSpecial(this.b, this.type(1)) === special;
  }

  /** The last move that it chose. To the AI, none at all is a Normal status move. */
  lastMove(): MoveRow {
    return pastMove(this.b, note(this.b, this.read(Active.LastMove)));
  }

  lastEffect(): string {
    return noteEffect(this.b, this.lastMoveIsMisread() ? 'teleport' : this.lastMove().effect);
  }

  lastMoveHadPower(): boolean {
    return note(this.b, this.lastMoveIsMisread() ? MISREAD_POWER : this.lastMove().power) !== 0;
  }

  /** Was its last move of a special type, or of a physical one? One that is misread is of neither. */
  lastMoveWas(special: boolean): boolean {
    if (!this.lastMoveIsMisread()) return isSpecial(this.b, note(this.b, this.lastMove().type)) === special;
    note(this.b, NOT_A_WEATHER);
    return false;
  }

  /** Is this its first turn out? */
  isFresh(): boolean {
    return note(this.b, this.read(Active.Freshness)) !== 0;
  }

  stockpile(): number {
    return note(this.b, this.read(Active.Stockpile));
  }

  protectStreak(): number {
    return note(this.b, this.read(Active.ProtectStreak));
  }

  /** The id of the item that Recycle would bring back, or ''. */
  usedItem(): string {
    const item = this.b.s[Spot.UsedItem + this.position];
    note(this.b, item === 0 ? 0 : NOT_A_WEATHER);
    return this.b.rules.items[item].id;
  }

  /** Is a Future Sight or Doom Desire on its way to this side? */
  awaitsFutureAttack(): boolean {
    const { s } = this.b;
    return (s[Spot.FutureTurns + this.position] | s[Spot.FutureTurns + allyOf(this.position)]) !== 0;
  }

  /** Could anyone take its place? */
  hasReserves(): boolean {
    let count = 0;
    for (let slot = 0; slot < PARTY_SIZE; slot++) if (isOnBench(this.b, sideOf(this.position), slot)) count++;
    return note(this.b, count) !== 0;
  }

  gender(): Gender {
    const own: Gender = this.b.s[Party.Gender + memberAt(this.b, this.position)];
    const gender = this.has(Volatile.Transformed) ? this.copiedGender(own) : own;
    note(this.b, gender === Gender.Male ? 0 : -1);
    return gender;
  }

  /** The copied species' gender ratio meets the Pokémon's own personality. */
  private copiedGender(own: Gender): Gender {
    const { species, trainers } = this.b.rules.dex;
    const firstSlot = firstOwnSlot(this.b, this.position);
    const trainer = trainers.rows[this.b.s[firstSlot === 0 ? Field.Trainer : Field.SecondTrainer]];
    const bytes = isOnP2(this.position) ? trainer.genderBytes : undefined;
    const byte = bytes?.[this.read(Active.Slot) - firstSlot] ?? (own === Gender.Female ? 0 : 255);
    return GENDERS.indexOf(genderOf(species.rows[this.read(Active.Species)].genderRatio, byte));
  }

  private lastMoveIsMisread(): boolean {
    return this.read(Active.LastMove) === Move.Unavailable && this.b.rules.switches.aiMisreadsLostMove;
  }

  private lookUpAbilities(): void {
    const known = this.knownAbility();
    const isKnown = known !== 0 || this.isSelf;
    const { ability1, ability2 } = this.b.rules.species[this.read(Active.Species)];
    this.firstGuess = isKnown ? known : ability1;
    this.secondGuess = isKnown ? 0 : ability2;
  }

  private knownAbility(): Ability | 0 {
    const actual = this.read(Active.Ability);
    if (this.isSelf) return actual;
    const seen = this.b.rules.switches.aiNotesBySide ? this.b.s[Memory.LastAbility] : this.read(Active.SeenAbility);
    return seen || (isTrapping(actual) ? actual : 0);
  }

  private hasMoveWhere(key: 'id' | 'effect', value: string): boolean {
    for (let slot = 0; slot < MOVE_SLOTS; slot++)
      if (moveRowIn(this.b, this.position, slot)[key] === value) return true;
    return false;
  }

  private read(field: Active): number {
    return this.b.s[field + this.position];
  }
}
