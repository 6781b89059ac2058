import { WEATHER_NAMES } from '../../formats/labels.js';
import type { Side } from '../../core/vocabulary.js';
import { PlanNames, type PlanFights } from './names.js';
import type { Plan, PlanCondition, PlanFoe, PlanLoop, PlanRule, PlanStep, PlanSubject, TurnRule } from './plan.js';
import { namedFoe } from './priority.js';
import { ORDINALS, signed, STAGE_NAMES } from './words.js';

/** A piece of a sentence. Names carry their ids, so that a page can put a picture or a colour beside them. */
export type SentencePart = { readonly text: string } & (
  | { readonly kind: 'words' }
  | { readonly kind: 'pokemon'; readonly side: Side; readonly species: string }
  | { readonly kind: 'move' | 'item'; readonly id: string }
);

/** One rule in plain words. `text` is its parts joined. */
export interface PlanSentence {
  /** The fight of a gauntlet that it is for, from 0, or null for every fight. */
  readonly fight: number | null;
  readonly text: string;
  readonly parts: readonly SentencePart[];
}

type Phrase = string | SentencePart | false | null | undefined | readonly Phrase[];

function partsOf(phrase: Phrase, parts: SentencePart[] = []): SentencePart[] {
  if (!phrase) return parts;
  const last = parts.at(-1);
  if (typeof phrase === 'string') {
    if (last?.kind === 'words') parts.pop();
    const text = (last?.kind === 'words' ? last.text : '') + phrase;
    parts.push({ kind: 'words', text: parts.length > 0 ? text : text[0].toUpperCase() + text.slice(1) });
  } else if ('kind' in phrase) parts.push(phrase);
  else for (const inner of phrase) partsOf(inner, parts);
  return parts;
}

function listed(phrases: readonly Phrase[], between: string): Phrase {
  return phrases.map((phrase, index) => [index > 0 && between, phrase]);
}

function howOften(times: number): Phrase {
  return times > 1 && (times === 2 ? ' twice' : ` ${times} times`);
}

const ON_HP = { below: 'below', above: 'above', 'at least': 'at', 'at most': 'at' };
const AFTER_HP = { below: '', above: '', 'at least': ' or more', 'at most': ' or less' };

class PlanDescriber {
  constructor(private readonly names: PlanNames) {}

  rule(rule: PlanRule): Phrase {
    const who = 'who' in rule && rule.who !== null ? this.member(rule.who) : 'your Pokémon';
    const members = 'slots' in rule ? rule.slots.map((slot) => this.member(slot)) : [];
    const items = 'items' in rule ? rule.items.map((id) => this.named('item', id)) : [];
    switch (rule.kind) {
      case 'lead':
        return ['lead with ', listed(members, ' and ')];
      case 'open':
        return ['to open, ', this.steps(rule.steps, false)];
      case 'heal':
        return [
          'if ',
          who,
          ` is below ${rule.below}% HP, use `,
          items.length ? listed(items, ' or else ') : 'your strongest medicine',
        ];
      case 'cure':
        return ['use ', listed(items, ' or else '), ' on ', who, ' whenever it would help'];
      case 'switch': {
        const to = members.length
          ? [listed(members, ' or else '), ', unless that one is as low']
          : 'someone who is not';
        return ['if ', who, ` is below ${rule.below}% HP, switch to `, to];
      }
      case 'next':
        return [
          rule.foe ? ['against ', this.foe(rule.foe), ', if you have a free switch'] : 'after a faint',
          ', send in ',
          listed(members, ' or else '),
        ];
      case 'turn':
        return [this.situation(rule), ', ', this.steps(rule.steps, true)];
    }
  }

  private situation(rule: TurnRule): Phrase {
    const foe = namedFoe(rule);
    const conditions = rule.when.map((condition) => this.condition(condition, rule));
    if (rule.who !== null)
      return [
        'when ',
        listed([[this.member(rule.who), foe ? [' faces ', this.foe(foe)] : ' is out'], ...conditions], ' and '),
      ];
    const against = foe ? ['against ', this.foe(foe)] : conditions.length === 0 && 'against any other foe';
    return [against, conditions.length > 0 && [against && ', ', 'if ', listed(conditions, ' and ')]];
  }

  private member(slot: number): Phrase {
    const { party } = this.names;
    const { name, species } = party[slot];
    const hasTwin = party.some((other, at) => at !== slot && other.name === name);
    const isShared = this.names.foeParties.flat().some((id) => this.names.dex.species.get(id).name === name);
    return [
      isShared && 'your ',
      { kind: 'pokemon', text: name, side: 'p1', species },
      hasTwin && ` (slot ${slot + 1})`,
    ];
  }

  private foe({ species, nth }: PlanFoe): Phrase {
    const { name } = this.names.dex.species.get(species);
    const owner = this.names.party.some((member) => member.name === name) ? "the foe's " : nth !== undefined && 'the ';
    return [owner, nth !== undefined && `${ORDINALS[nth - 1]} `, { kind: 'pokemon', text: name, side: 'p2', species }];
  }

  private named(kind: 'move' | 'item', id: string): Phrase {
    const { moves, items } = this.names.dex;
    return { kind, id, text: (kind === 'move' ? moves : items).get(id).name };
  }

  private subject(subject: PlanSubject, rule: TurnRule): Phrase {
    const foe = namedFoe(rule);
    switch (subject.kind) {
      case 'self':
        return rule.who === null ? 'your Pokémon' : this.member(rule.who);
      case 'partner':
        return 'the partner';
      case 'foe':
        return foe ? this.foe(foe) : 'the foe';
      case 'member':
        return this.member(subject.slot);
      case 'named-foe':
        return this.foe(subject.foe);
    }
  }

  private condition(condition: PlanCondition, rule: TurnRule): Phrase {
    if (condition.kind === 'weather') return `there is ${condition.is ? '' : 'no '}${WEATHER_NAMES[condition.weather]}`;
    const subject = this.subject(condition.subject, rule);
    if (condition.kind === 'pp')
      return [subject, ` has ${condition.is ? '' : 'no '}PP left for `, this.named('move', condition.move)];
    if (condition.kind === 'state') {
      const { state, is } = condition;
      if (state === 'healthy') return [subject, ` has ${is ? 'no' : 'a'} status`];
      return [subject, state === 'fainted' ? ' has ' : ' is ', !is && 'not ', state];
    }
    const { comparison, limit } = condition;
    const figure = condition.kind === 'stage' ? signed(limit) : `${limit}${condition.kind === 'hp' ? '%' : ''} HP`;
    const stat = condition.kind === 'stage' && `'s ${STAGE_NAMES[condition.stat]}`;
    return [subject, stat, ` is ${ON_HP[comparison]} ${figure}${AFTER_HP[comparison]}`];
  }

  private steps(steps: readonly (PlanStep | PlanLoop)[], lastRepeats: boolean): Phrase {
    const phrases = steps.map((step, index): Phrase => {
      const isEndless = lastRepeats && index === steps.length - 1;
      if (step.kind !== 'loop') return [this.step(step), !isEndless && howOften(step.times)];
      const body = listed(
        step.steps.map((inner) => [this.step(inner), howOften(inner.times)]),
        ' and then ',
      );
      return [body, isEndless ? ', over and over' : step.times > 1 && [',', howOften(step.times), ' over']];
    });
    return listed(phrases, ', then ');
  }

  private step(step: PlanStep): Phrase {
    if (step.kind === 'switch') return ['switch to ', this.member(step.slot)];
    if (step.kind === 'item')
      return ['use ', this.named('item', step.item), step.slot !== undefined && [' on ', this.member(step.slot)]];
    const { move, user, target } = step;
    return [
      user !== undefined && ['bring in ', this.member(user), ' and '],
      move === null ? `use ${user === undefined ? 'the' : 'its'} strongest attack` : ['use ', this.named('move', move)],
      target && [' on ', target === 'partner' ? 'the partner' : this.foe(target)],
    ];
  }
}

/** A plan in plain words: a sentence for each rule, in the plan's own order. */
export function describePlan(plan: Plan, fights: PlanFights): PlanSentence[] {
  const names = new PlanNames(fights);
  const describer = new PlanDescriber(names);
  return [{ fight: null, rules: plan.rules }, ...plan.sections].flatMap(({ fight, rules }) => {
    if (fight !== null) names.enter(fight);
    return rules.map((rule) => {
      const parts = partsOf([describer.rule(rule), '.']);
      return { fight, text: parts.map(({ text }) => text).join(''), parts };
    });
  });
}
