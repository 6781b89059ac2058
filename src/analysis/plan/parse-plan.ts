import { quote, TallgrassError } from '../../core/errors.js';
import { suggest, toId } from '../../core/names.js';
import { planCheck as check, PlanNames, type PlanFights } from './names.js';
import type { Plan, PlanFoe, PlanRule, PlanSection, TurnRule } from './plan.js';
import { purposeOf } from './priority.js';
import { readConditions } from './read-conditions.js';
import { entriesOf, readSteps } from './read-steps.js';

const LONGEST_PLAN = 10_000;
const LONGEST_RULE = 500;

interface Form {
  readonly pattern: RegExp;
  readonly example: string;
  read(parts: readonly string[], names: PlanNames): PlanRule;
}

/** How each kind of rule is spelt, by its first word, with an example to show when it is not. */
const FORMS: Readonly<Record<string, Form>> = {
  open: {
    pattern: /^open(?:ing)?(?: with |: ?| )(.+)$/i,
    example: 'open Growl x2, Tackle',
    read: ([steps], names) => ({ kind: 'open', steps: readSteps(steps, null, names) }),
  },
  vs: {
    pattern: /^((?:vs\.?|versus|against) .+?)(?: ?: ?|,? use )(.+)$/i,
    example: 'vs Geodude: Water Gun',
    read: readTurnRule,
  },
  if: {
    pattern: /^((?:if|when) .+?)(?: ?: ?|,? use )(.+)$/i,
    example: 'if foe is asleep: Dream Eater',
    read: readTurnRule,
  },
  heal: {
    pattern: /^heal (?:(.+) )?(?:below|under) (\d+) ?%(?: with (.+))?$/i,
    example: 'heal below 30% with Potion',
    read([who, below, items], names) {
      if (!items) names.needMedicine();
      return {
        kind: 'heal',
        who: readWho(who, names),
        below: names.integer(below, 1, 100),
        items: readItems(items, names),
      };
    },
  },
  cure: {
    pattern: /^cure (?:(.+) )?with (.+)$/i,
    example: 'cure with Antidote',
    read: ([who, items], names) => ({ kind: 'cure', who: readWho(who, names), items: readItems(items, names) }),
  },
  switch: {
    pattern: /^switch (?:(.+) )?(?:below|under) (\d+) ?%(?: to (.+))?$/i,
    example: 'switch below 25% to Zubat',
    read: ([who, below, slots], names) => ({
      kind: 'switch',
      who: readWho(who, names),
      below: names.integer(below, 1, 100),
      slots: readSlots(slots, names),
    }),
  },
  next: {
    pattern: /^next(?: (?:vs\.?|versus|against) ([^:]+?) ?: ?| ?: ?| )(.+)$/i,
    example: 'next Zubat, Geodude',
    read([against, slots], names) {
      const foe = against ? readFoe(against, names) : 'any';
      return { kind: 'next', foe: foe === 'any' ? null : foe, slots: readSlots(slots, names) };
    },
  },
  lead: {
    pattern: /^lead(?: with | ?: ?| )(.+)$/i,
    example: 'lead Zubat',
    read([list], names) {
      const slots = readSlots(list, names);
      if (new Set(slots).size < slots.length) names.fail('A Pokémon can lead only once.');
      return { kind: 'lead', slots };
    },
  },
};
const KEYWORDS = Object.keys(FORMS);
const HEAD = /^(.*?)(?: (?:vs\.?|versus|against) (.+?))?(?:,? (?:if|when) (.+))?$/i;

function readWho(typed: string | undefined, names: PlanNames): number | null {
  return typed ? names.member(typed) : null;
}

function readFoe(typed: string, names: PlanNames): PlanFoe | 'any' {
  if (!['any', 'anyone', 'anything'].includes(toId(typed))) return names.foe(typed);
  names.refuseSigns(typed);
  return 'any';
}

function readSlots(list: string | undefined, names: PlanNames): number[] {
  return list ? entriesOf(list).map((name) => names.member(name)) : [];
}

function readItems(list: string | undefined, names: PlanNames): string[] {
  return list ? entriesOf(list).map((name) => names.item(name)) : [];
}

function splitHead(head: string): [who: string, foe?: string, conditions?: string] {
  const [, who = head, foe, conditions] = HEAD.exec(` ${head}`) ?? [];
  return [who.trim(), foe, conditions];
}

function readTurnRule([head, steps]: readonly string[], names: PlanNames): TurnRule {
  const [member, foe, conditions] = splitHead(head);
  const who = readWho(member, names);
  return {
    kind: 'turn',
    who,
    foe: foe ? readFoe(foe, names) : null,
    when: conditions ? readConditions(conditions, names) : [],
    steps: readSteps(steps, who, names),
  };
}

function readRule(text: string, names: PlanNames): PlanRule {
  for (const form of Object.values(FORMS)) {
    const match = form.pattern.exec(text);
    if (match) return form.read(match.slice(1), names);
  }
  const [, head = '', steps] = /^(.+?) ?: ?(.+)$/.exec(text) ?? [];
  const [who] = splitHead(head);
  const meant = names.isMember(who) ? undefined : suggest(text.split(/[ :]/)[0], KEYWORDS);
  if (steps && !meant) return readTurnRule([head, steps], names);
  const help = meant
    ? `Write it like "${FORMS[meant].example}".`
    : `A rule starts with ${KEYWORDS.join(', ')} or #, or is like "Zubat vs Onix: Bite".`;
  return names.fail(`${quote(text)} is not a rule. ${help}`);
}

/** Adds a rule to its section, unless an earlier one would always come before it. */
function addRule(rules: PlanRule[], rule: PlanRule, text: string, names: PlanNames): void {
  const purpose = purposeOf(rule);
  if (purpose !== null && rules.some((other) => purposeOf(other) === purpose))
    names.fail(
      `The plan already has a rule for ${quote('foe' in rule && rule.foe ? text.split(':')[0] : text.split(/[ :]/)[0])}.`,
    );
  rules.push(rule);
}

/** A rule without the spacing, list marker and full stop that people put around it. */
function tidy(rule: string): string {
  return rule
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^(?:[-*•]|\d+[.)]) /, '')
    .replace(/\.$/, '');
}

function checkLength(length: number, longest: number): void {
  if (length <= longest) return;
  const problem = `A plan may have at most ${LONGEST_PLAN} characters for each fight.`;
  throw new TallgrassError('too-large', problem, { where: 'plan' });
}

/** Reads a plan for p1, and checks every name in it against the fights that it is for. */
export function parsePlan(text: string, fights: PlanFights): Plan {
  if (typeof text !== 'string') check.fail('plan', `Expected text, not ${quote(text)}.`);
  const names = new PlanNames(fights);
  checkLength(text.length, LONGEST_PLAN * names.fights.length);
  const general: PlanRule[] = [];
  const sections: PlanSection[] = [];
  let rules = general;
  let length = 0;
  text.split(/\r\n?|\n/).forEach((line, index) => {
    names.where = `plan, line ${index + 1}`;
    for (const entry of line.replace(/#.*/s, '').split(';').map(tidy)) {
      const [, heading, rule = entry] = /^\[([^\]]*)\] ?(.*)$/.exec(check.text(entry, names.where, LONGEST_RULE)) ?? [];
      if (heading !== undefined) {
        const fight = names.fight(heading.trim());
        if (sections.some((section) => section.fight === fight))
          names.fail(`Fight ${fight + 1} already has a section.`);
        sections.push({ fight, rules: (rules = []) });
        names.enter(fight);
        length = 0;
      }
      checkLength((length += rule.length), LONGEST_PLAN);
      if (rule !== '') addRule(rules, readRule(rule, names), rule, names);
    }
  });
  if (general.length === 0 && sections.every((section) => section.rules.length === 0))
    check.fail('plan', 'It has no rules.');
  return { rules: general, sections };
}
