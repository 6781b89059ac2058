/** The rules in which this generation's games differ. */
export interface Gen3Switches {
  /** Outside battle, poison takes 1 HP in this many steps. */
  readonly poisonSteps: number;
}
