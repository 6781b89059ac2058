import type { Cause } from '../../core/events.js';

export type Field = string | number | false | null | undefined;

/** A line of the protocol, without the fields that are absent. */
export function line(...fields: readonly Field[]): string {
  return `|${fields.filter((field) => field !== false && field !== null && field !== undefined).join('|')}`;
}

export const idOf = (cause: Cause | undefined): string => cause?.slice(cause.indexOf(':') + 1) ?? '';

export const kindOf = (cause: Cause | undefined): string => cause?.slice(0, cause.indexOf(':')) ?? '';
