import type { BattleEvent } from '../core/events.js';

function details(event: BattleEvent): unknown[] {
  switch (event.type) {
    case 'damage':
    case 'heal':
      return [Math.abs(event.after - event.before), event.cause];
    case 'switch':
      return [event.slot, event.species, event.cause];
    case 'boost':
      return [event.stat, event.change > 0 ? `+${event.change}` : event.change, event.cause];
    case 'levelup':
      return [event.level];
    default:
      return Object.entries(event)
        .filter(([key]) => !['type', 'position', 'slot', 'source', 'cause'].includes(key))
        .flatMap(([, value]): unknown => value)
        .concat('cause' in event ? event.cause : []);
  }
}

/** An event as words: `move p1a tackle p2a`, `damage p2a 31 status:psn`, `boost p1a atk +2`, `status p1a par`. */
export function eventLine(event: BattleEvent): string {
  const words = [event.type, 'position' in event ? event.position : undefined, ...details(event)];
  return words.filter((word) => word !== undefined && word !== null).join(' ');
}

/** Whether a line starts with the pattern's first word and has its others, in any order. */
function lineMatches(line: string, pattern: string): boolean {
  const [type, ...words] = line.split(' ');
  const [wantedType, ...wanted] = pattern.split(' ');
  return type === wantedType && wanted.every((word) => words.includes(word));
}

/** How many of the patterns, from the first, the lines show in that order. */
export function countShown(lines: readonly string[], patterns: readonly string[]): number {
  let shown = 0;
  for (const line of lines) if (shown < patterns.length && lineMatches(line, patterns[shown])) shown++;
  return shown;
}
