// What a stored battle calls each phase and flag. These names are part of its format, so none may ever change.
import { Brief, Mark, MemberFlag, Result, Status, TurnFlag } from './flags.js';
import { Phase } from './offsets.js';

/** The phases at which a battle can stop, or that it goes on to after experience. */
export const PHASE_NAMES: readonly string[] = Object.assign([], {
  [Phase.Decide]: 'decide',
  [Phase.BeginTurn]: 'beginTurn',
  [Phase.Leave]: 'leave',
  [Phase.BatonPass]: 'batonPass',
  [Phase.Faints]: 'faints',
  [Phase.Experience]: 'experience',
  [Phase.AfterSpikes]: 'afterSpikes',
  [Phase.Shift]: 'shift',
  [Phase.SendOut]: 'sendOut',
  [Phase.AskSeconds]: 'askSeconds',
  [Phase.SendOutAll]: 'sendOutAll',
  [Phase.Close]: 'close',
});

export const STATUS_BITS = {
  psn: Status.Poison,
  brn: Status.Burn,
  frz: Status.Freeze,
  par: Status.Paralysis,
  tox: Status.Toxic,
};

export const MARK_NAMES = {
  checked: Mark.Checked,
  obeys: Mark.Obeys,
  unable: Mark.Unable,
  announced: Mark.Announced,
  silent: Mark.Silent,
  free: Mark.Free,
  borrowed: Mark.Borrowed,
  swapped: Mark.Swapped,
  striking: Mark.Striking,
  doubled: Mark.Doubled,
  retyped: Mark.Retyped,
  countsAsListed: Mark.CountsAsListed,
  destinyBond: Mark.DestinyBond,
  byAbility: Mark.ByAbility,
  syncPoison: Mark.SyncPoison,
  syncBurn: Mark.SyncBurn,
  syncParalysis: Mark.SyncParalysis,
};

export const RESULT_NAMES = {
  missed: Result.Missed,
  superEffective: Result.SuperEffective,
  resisted: Result.Resisted,
  immune: Result.Immune,
  failed: Result.Failed,
  endured: Result.Endured,
  hungOn: Result.HungOn,
  oneHitKo: Result.OneHitKo,
};

export const TURN_FLAG_NAMES = {
  protected: TurnFlag.Protected,
  endured: TurnFlag.Endured,
  magicCoat: TurnFlag.MagicCoat,
  snatch: TurnFlag.Snatch,
  helped: TurnFlag.Helped,
  struggling: TurnFlag.Struggling,
  interrupted: TurnFlag.Interrupted,
  hitItself: TurnFlag.HitItself,
  charging: TurnFlag.Charging,
  spentPp: TurnFlag.SpentPp,
  cancelled: TurnFlag.Cancelled,
};

export const BRIEF_NAMES = {
  tookPhysical: Brief.TookPhysical,
  tookSpecial: Brief.TookSpecial,
  focusBand: Brief.FocusBand,
  sparedPressure: Brief.SparedPressure,
  redirected: Brief.Redirected,
  intimidated: Brief.Intimidated,
  traced: Brief.Traced,
  hasReplacement: Brief.HasReplacement,
};

export const MEMBER_FLAG_NAMES = {
  traded: MemberFlag.Traded,
  knockedOff: MemberFlag.KnockedOff,
  typedStats: MemberFlag.TypedStats,
  disobedient: MemberFlag.Disobedient,
};
