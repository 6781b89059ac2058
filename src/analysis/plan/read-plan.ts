import type { Battle } from '../../core/battle.js';
import { quote, TallgrassError } from '../../core/errors.js';
import { suggest } from '../../core/names.js';
import { planCheck as check, PlanNames } from './names.js';
import type { Plan, Rescue, Step } from './plan.js';

const LONGEST_PLAN = 10_000;
const LONGEST_RULE = 500;
const MOST_REPEATS = 99;
/** As a rescue's limit: at any HP. */
const ALWAYS = 101;

type Keyword = 'open' | 'vs' | 'heal' | 'cure' | 'switch' | 'next';

/** How each kind of rule is spelt, and an example to show when it is not. */
const GRAMMAR: Record<Keyword, { readonly pattern: RegExp; readonly example: string }> = {
  open: { pattern: /^open(?:ing)?(?: with |: ?| )(.+)$/i, example: 'open Growl x2, Tackle' },
  vs: { pattern: /^(?:vs\.?|versus|against) (.+?)(?: ?: ?|,? use )(.+)$/i, example: 'vs Geodude: Water Gun' },
  heal: { pattern: /^heal (?:(.+) )?(?:below|under) (\d+) ?%(?: with (.+))?$/i, example: 'heal below 30% with Potion' },
  cure: { pattern: /^cure (?:(.+) )?with (.+)$/i, example: 'cure with Antidote' },
  switch: {
    pattern: /^switch (?:(.+) )?(?:below|under) (\d+) ?%(?: to (.+))?$/i,
    example: 'switch below 25% to Zubat',
  },
  next: { pattern: /^next(?: ?: ?| )(.+)$/i, example: 'next Zubat, Geodude' },
};
const KEYWORDS = Object.keys(GRAMMAR) as Keyword[];

function entriesOf(list: string): string[] {
  return list.split(/ ?,(?: ?then )? ?| then /i);
}

class PlanReader implements Plan {
  readonly rescues: Rescue[] = [];
  opening: Step[] = [];
  readonly versus = new Map<string, Step[]>();
  next: number[] = [];
  private where = '';

  constructor(private readonly names: PlanNames) {}

  read(rule: string, where: string): void {
    this.where = where;
    for (const keyword of KEYWORDS) {
      const match = GRAMMAR[keyword].pattern.exec(rule);
      if (match) return this.add(keyword, match.slice(1));
    }
    const meant = suggest(rule.split(/[ :]/)[0], KEYWORDS) as Keyword | undefined;
    const help = meant
      ? `Write it like "${GRAMMAR[meant].example}".`
      : `A rule starts with ${KEYWORDS.join(', ')} or #.`;
    check.fail(where, `${quote(rule)} is not a rule. ${help}`);
  }

  private add(keyword: Keyword, [first, second, third]: string[]): void {
    const { names, where } = this;
    switch (keyword) {
      case 'open':
        if (this.opening.length > 0) check.fail(where, 'The plan already has an opening.');
        this.opening = this.steps(first);
        return;
      case 'vs': {
        const foe = names.foe(first, where);
        if (this.versus.has(foe)) check.fail(where, `The plan already has a rule for ${quote(first)}.`);
        this.versus.set(foe, this.steps(second));
        return;
      }
      case 'heal':
        return this.rescue(first, this.percentage(second), third ? this.items(third) : names.healingItems(where));
      case 'cure':
        return this.rescue(first, ALWAYS, this.items(second));
      case 'switch': {
        const slots = third ? this.slots(third) : names.party.map((_, slot) => slot);
        return this.rescue(
          first,
          this.percentage(second),
          slots.map((slot) => ({ kind: 'switch', slot })),
        );
      }
      case 'next':
        if (this.next.length > 0) check.fail(where, 'The plan already says who comes in next.');
        this.next = this.slots(first);
    }
  }

  private rescue(member: string | undefined, below: number, steps: Step[]): void {
    this.rescues.push({ slot: member === undefined ? null : this.names.member(member, this.where), below, steps });
  }

  private percentage(digits: string): number {
    return check.integer(Number(digits), this.where, 1, 100);
  }

  private slots(list: string): number[] {
    return entriesOf(list).map((name) => this.names.member(name, this.where));
  }

  private items(list: string): Step[] {
    return entriesOf(list).map((name) => this.names.item(name, this.where));
  }

  private steps(list: string): Step[] {
    return entriesOf(list).flatMap((entry) => {
      const [, text = entry, times = '1'] = /^(.+) [x×] ?(\d+)$/i.exec(entry) ?? [];
      const [, member] = /^switch (?:to )?(.+)$/i.exec(text) ?? [];
      const step: Step = member
        ? { kind: 'switch', slot: this.names.member(member, this.where) }
        : this.names.moveOrItem(text.replace(/^use /i, ''), this.where);
      return new Array<Step>(check.integer(Number(times), this.where, 1, MOST_REPEATS)).fill(step);
    });
  }
}

/** A rule without the spacing, list marker and full stop that people put around it. */
function tidy(rule: string): string {
  return rule
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^(?:[-*•]|\d+[.)]) /, '')
    .replace(/\.$/, '');
}

/** Reads a plan for p1, and checks every name in it against the fights that it is for. */
export function readPlan(text: string, fights: readonly Battle[]): Plan {
  if (typeof text !== 'string') check.fail('plan', `Expected text, not ${quote(text)}.`);
  if (text.length > LONGEST_PLAN)
    throw new TallgrassError('too-large', `A plan may have at most ${LONGEST_PLAN} characters.`, { where: 'plan' });
  const reader = new PlanReader(new PlanNames(fights));
  const rules = text.split(/\r\n?|\n/).flatMap((line, index) =>
    line
      .replace(/#.*/s, '')
      .split(';')
      .map((rule) => ({ rule: tidy(rule), where: `plan, line ${index + 1}` }))
      .filter(({ rule }) => rule !== ''),
  );
  if (rules.length === 0) check.fail('plan', 'It has no rules.');
  for (const { rule, where } of rules) reader.read(check.text(rule, where, LONGEST_RULE), where);
  return reader;
}
