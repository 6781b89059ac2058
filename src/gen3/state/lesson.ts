// The battle in Oak's lab, which holds back misses and critical hits until he has had a chance to explain the basics.
import type { Gen3Machine } from './machine.js';
import { Player, type PlayerFlag } from './solo-offsets.js';

type Allowance = PlayerFlag.NoMisses | PlayerFlag.NoCriticals;

export function hasAllowance(b: Gen3Machine, allowance: Allowance): boolean {
  return (b.s[Player.Flags] & allowance) !== 0;
}

export function endAllowance(b: Gen3Machine, allowance: Allowance): void {
  b.s[Player.Flags] &= ~allowance;
}
