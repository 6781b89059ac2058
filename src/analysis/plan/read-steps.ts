import { quote } from '../../core/errors.js';
import { toId } from '../../core/names.js';
import type { PlanNames } from './names.js';
import type { PlanLoop, PlanStep } from './plan.js';

const MOST_REPEATS = 99;
const LONGEST_LOOP = 200;

export function entriesOf(list: string): string[] {
  return list.split(/ ?,(?: ?then )? ?| then /i);
}

/** Splits `text` at its last `word`, unless the whole of it is the name of a move or an item. */
function splitAt(text: string, word: RegExp, { dex }: PlanNames): [head: string, tail?: string] {
  const match = dex.moves.find(text) || dex.items.find(text) ? null : word.exec(text);
  return match ? [match[1], match[2]] : [text];
}

function readAction(text: string, times: number, who: number | null, names: PlanNames): PlanStep {
  const [aimed, userName] = splitAt(text, /^(.+?) with (.+)$/i, names);
  const [name, targetName] = splitAt(aimed, /^(.+) (?:on|at) (.+)$/i, names);
  if (names.dex.items.find(name) && !names.dex.moves.find(name)) {
    if (userName) names.fail(`An item is used "on" a Pokémon, not "with" one.`);
    return { kind: 'item', item: names.item(name), ...(targetName && { slot: names.member(targetName) }), times };
  }
  const user = userName ? names.member(userName) : null;
  if (who !== null && user !== null && user !== who)
    names.fail(
      `This rule ends when ${quote(names.party[who].name)} leaves. Write "switch" here, and another rule for the move.`,
    );
  const move = /^attack$/i.test(name) ? null : names.move(name, user ?? who);
  const step: PlanStep = { kind: 'move', move, ...(user !== null && { user }), times };
  if (!targetName) return step;
  if (!/^(?:partner|ally)$/i.test(targetName)) return { ...step, target: names.foe(targetName) };
  names.needDoubles('a partner');
  if (move === null) names.fail('Name the move to use on the partner.');
  return { ...step, target: 'partner' };
}

function readStep(entry: string, who: number | null, names: PlanNames): PlanStep {
  if (toId(entry) === '' && !names.isMember(entry)) names.fail('A step is missing.');
  const [, text = entry, count = '1'] = /^(.+) [x×] ?(\d+)$/i.exec(entry) ?? [];
  const times = names.integer(count, 1, MOST_REPEATS);
  const [, member] = /^switch (?:to )?(.+)$/i.exec(text) ?? [];
  if (!member) return readAction(text.replace(/^use /i, ''), times, who, names);
  const slot = names.member(member);
  if (slot === who) names.fail(`${quote(names.party[slot].name)} cannot switch to itself.`);
  return { kind: 'switch', slot, times };
}

function closeLoop(steps: PlanStep[], count: string, names: PlanNames): PlanLoop {
  const times = names.integer(count, 1, MOST_REPEATS);
  if (times * steps.reduce((turns, step) => turns + step.times, 0) > LONGEST_LOOP)
    names.fail(`A loop may last at most ${LONGEST_LOOP} turns. One that ends a rule repeats for ever.`);
  return { kind: 'loop', steps, times };
}

/** Reads `Growl x2, (Protect, Psybeam) x3, switch Pip`. `who` is the one who takes the steps, if the rule says. */
export function readSteps(list: string, who: number | null, names: PlanNames): (PlanStep | PlanLoop)[] {
  const steps: (PlanStep | PlanLoop)[] = [];
  let loop: PlanStep[] | null = null;
  for (let entry of entriesOf(list)) {
    while (entry.startsWith('(')) {
      if (loop) names.fail('A loop cannot hold another loop.');
      loop = [];
      entry = entry.slice(1).trim();
    }
    const end: RegExpExecArray | null = loop && /^(.*?) ?\)(?: ?[x×] ?(\d+))?$/i.exec(entry);
    (loop ?? steps).push(readStep(end ? end[1] : entry, who, names));
    if (!loop || !end) continue;
    steps.push(closeLoop(loop, end[2] ?? '1', names));
    loop = null;
  }
  if (loop) names.fail('A loop has no closing bracket. Write it like "(Protect, Psybeam) x3".');
  return steps;
}
