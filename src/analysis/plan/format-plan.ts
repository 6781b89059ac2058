import type { Named } from '../../core/catalog.js';
import { toId } from '../../core/names.js';
import { WEATHER_NAMES } from '../../formats/labels.js';
import { PlanNames, type PlanFights } from './names.js';
import type { Plan, PlanCondition, PlanFoe, PlanLoop, PlanRule, PlanStep, PlanSubject } from './plan.js';
import { SHORT_ORDINALS, signed, STAGE_NAMES } from './words.js';

/** Words that would be taken for syntax in the name of a move or an item. */
const STEP_WORDS = /^(?:then|with|on|at|use|switch|x\d+)$/;
/** And in the name of a Pokémon, which can also start a rule or a condition. */
const KEYWORDS = new RegExp(
  `${STEP_WORDS.source}|^(?:open|opening|vs|versus|against|heal|cure|next|lead|slot|if|when|and|or|not|no|to|the|any|anyone|anything|` +
    'foe|partner|ally|self|it|its|my|is|has|hp|below|under|above|over|weather|sp|spa|spc|spd|spe|special|speed|atk|attack|' +
    'def|defense|defence|acc|accuracy|eva|evasion|evasiveness)$',
);

/** Can this name stand in a rule without being taken for something else? */
function isPlain(name: string, reserved = KEYWORDS): boolean {
  const isWords = /^\p{L}(?:[\p{L}\d♀♂-]|\.? (?=\p{L})|['’](?=d))*$/u.test(name);
  return isWords && !name.split(' ').some((word) => reserved.test(toId(word)));
}

function spell({ id, name }: Named, reserved = STEP_WORDS): string {
  return isPlain(name, reserved) && toId(name) === id ? name : id;
}

function repeated(text: string, times: number): string {
  return times === 1 ? text : `${text} x${times}`;
}

function join(...words: (string | false | undefined)[]): string {
  return words.filter(Boolean).join(' ');
}

class PlanPrinter {
  constructor(private readonly names: PlanNames) {}

  heading(fight: number): string {
    const { names } = this;
    const name = names
      .opponentNames(fight)
      .find((one) => /^\p{L}[\p{L}\d .&-]*$/u.test(one) && names.fightsCalled(one).join() === `${fight}`);
    return `[${name ?? fight + 1}]`;
  }

  rule(rule: PlanRule): string {
    const who = 'who' in rule && rule.who !== null && this.member(rule.who);
    const foe = 'foe' in rule && rule.foe !== null && `vs ${rule.foe === 'any' ? 'any' : this.foe(rule.foe)}`;
    const slots = 'slots' in rule && rule.slots.map((slot) => this.member(slot)).join(', ');
    const items = 'items' in rule && rule.items.map((item) => spell(this.names.dex.items.get(item))).join(', ');
    switch (rule.kind) {
      case 'lead':
        return `lead ${slots}`;
      case 'open':
        return `open ${this.steps(rule.steps)}`;
      case 'heal':
        return join('heal', who, `below ${rule.below}%`, items && `with ${items}`);
      case 'cure':
        return join('cure', who, `with ${items}`);
      case 'switch':
        return join('switch', who, `below ${rule.below}%`, slots && `to ${slots}`);
      case 'next':
        return join('next', foe && `${foe}:`, slots);
      case 'turn': {
        const conditions = rule.when.map((condition) => this.condition(condition)).join(' and ');
        return `${join(who, foe, conditions && `if ${conditions}`)}: ${this.steps(rule.steps)}`;
      }
    }
  }

  /** Its nickname, its species or its number: the first that reads back as itself. */
  private member(slot: number): string {
    const { party, dex } = this.names;
    const isOnlyIts = (name: string): boolean =>
      party.every((other, at) => at === slot || (toId(other.name) !== toId(name) && other.species !== toId(name)));
    const spellings = [party[slot].name, spell(dex.species.get(party[slot].species), KEYWORDS)];
    return spellings.find((name) => isPlain(name) && isOnlyIts(name)) ?? `slot ${slot + 1}`;
  }

  private foe({ species, nth }: PlanFoe): string {
    return join(nth !== undefined && SHORT_ORDINALS[nth - 1], spell(this.names.dex.species.get(species), KEYWORDS));
  }

  private subject(subject: PlanSubject): string {
    if (subject.kind === 'named-foe') return `foe ${this.foe(subject.foe)}`;
    if (subject.kind !== 'member') return subject.kind === 'self' ? '' : subject.kind;
    const name = this.member(subject.slot);
    return join(this.names.foeParties.flat().includes(toId(name)) && 'my', name);
  }

  private condition(condition: PlanCondition): string {
    if (condition.kind === 'weather')
      return join('weather is', !condition.is && 'not', WEATHER_NAMES[condition.weather]);
    const subject = this.subject(condition.subject);
    switch (condition.kind) {
      case 'hp':
        return join(subject || 'HP', condition.comparison, `${condition.limit}%`);
      case 'points':
        return join(subject, condition.comparison, `${condition.limit} HP`);
      case 'stage':
        return join(subject, STAGE_NAMES[condition.stat], condition.comparison, signed(condition.limit));
      case 'pp':
        return join(
          subject && `${subject} is`,
          condition.is && 'not',
          'out of',
          spell(this.names.dex.moves.get(condition.move)),
        );
      case 'state':
        if (condition.state === 'healthy') return `${subject || 'it'} has ${condition.is ? 'no' : 'a'} status`;
        return join(subject && `${subject} is`, !condition.is && 'not', condition.state);
    }
  }

  private steps(steps: readonly (PlanStep | PlanLoop)[]): string {
    return steps.map((step) => repeated(this.step(step), step.times)).join(', ');
  }

  private step(step: PlanStep | PlanLoop): string {
    const { moves, items } = this.names.dex;
    switch (step.kind) {
      case 'loop':
        return `(${this.steps(step.steps)})`;
      case 'switch':
        return `switch ${this.member(step.slot)}`;
      case 'item':
        return join(spell(items.get(step.item)), step.slot !== undefined && `on ${this.member(step.slot)}`);
      case 'move': {
        const { move, target, user } = step;
        return join(
          move === null ? 'attack' : spell(moves.get(move)),
          target && `on ${target === 'partner' ? target : this.foe(target)}`,
          user !== undefined && `with ${this.member(user)}`,
        );
      }
    }
  }
}

/** A plan's text, one rule to a line, which `parsePlan` reads back as the same plan. */
export function formatPlan(plan: Plan, fights: PlanFights): string {
  const printer = new PlanPrinter(new PlanNames(fights));
  const print = (rules: readonly PlanRule[]): string[] => rules.map((rule) => printer.rule(rule));
  const sections = plan.sections.map(({ fight, rules }) => [printer.heading(fight), ...print(rules)]);
  return [print(plan.rules), ...sections]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
