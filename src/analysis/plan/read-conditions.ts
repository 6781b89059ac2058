import { quote } from '../../core/errors.js';
import { suggest, toId } from '../../core/names.js';
import type { BoostId, Weather } from '../../core/vocabulary.js';
import { WEATHER_NAMES } from '../../formats/labels.js';
import type { PlanNames } from './names.js';
import type { PlanComparison, PlanCondition, PlanState, PlanSubject } from './plan.js';
import { STAGE_NAMES } from './words.js';

const MOST_CONDITIONS = 8;
const MOST_POINTS = 9999;

/** Each meaning with its spellings, as a pattern. */
type Spellings<T extends string> = Readonly<Record<T, string>>;

const COMPARISONS: Spellings<PlanComparison> = {
  'at most': 'at most|<=|≤',
  'at least': 'at least|>=|≥',
  below: 'below|under|<',
  above: 'above|over|>',
};
const STAGES: Spellings<BoostId> = {
  spa: 'spa|sp(?:\\.|ecial)? ?(?:atk|attack)',
  spd: 'spd|sp(?:\\.|ecial)? ?(?:def|defen[sc]e)',
  atk: 'atk|attack',
  def: 'def|defen[sc]e',
  spc: 'spc|special',
  spe: 'spe|speed',
  accuracy: 'acc|accuracy',
  evasion: 'eva|evasion|evasiveness',
};
const STATES: Spellings<PlanState> = {
  healthy: 'healthy',
  asleep: 'asleep|sleeping',
  poisoned: 'poisoned',
  burned: 'burned|burnt',
  frozen: 'frozen',
  paralyzed: 'paraly[sz]ed',
  confused: 'confused',
  seeded: 'seeded',
  'behind a substitute': 'behind a substitute',
  drowsy: 'drowsy',
  cursed: 'cursed',
  recharging: 'recharging',
  loafing: 'loafing',
  out: 'out',
  fainted: 'fainted',
};
const WEATHERS: Spellings<Weather> = {
  raindance: 'rain',
  sunnyday: '(?:strong )?sun',
  sandstorm: 'sand(?:storm)?',
  hail: 'hail',
};

function anyOf(spellings: Spellings<string>): string {
  return `(${Object.values(spellings).join('|')})`;
}

function meaning<T extends string>(spellings: Spellings<T>, typed: string): T {
  const meanings = Object.keys(spellings) as T[];
  return meanings.filter((key) => new RegExp(`^(?:${spellings[key]})$`, 'i').test(typed))[0];
}

// Each is matched against the condition with a space before it, so that an empty subject needs no case of its own.
const FIGURE = new RegExp(
  `^(.*?)(?: (hp)| ${anyOf(STAGES)})?(?: is| has)? ?(?<![a-z])${anyOf(COMPARISONS)} ?([+\\-−]?\\d+) ?(%(?: hp)?|hp)?$`,
  'i',
);
const STATE = new RegExp(`^(.*?)(?: is| has)?( not|n['’]t)? ${anyOf(STATES)}$`, 'i');
const STATUS = /^(.*?)(?: has)? (no|a) status$/i;
const PP = /^(.*?)(?: is)?( not|n['’]t)? out of (.+)$/i;
const WEATHER = new RegExp(`^ (?:the )?weather is( not|n['’]t)? ${anyOf(WEATHERS)}$`, 'i');

function readSubject(typed: string, names: PlanNames): PlanSubject {
  const text = typed.trim().replace(/['’]s$/i, '');
  if (/^(?:|it|its|self|my)$/i.test(text)) return { kind: 'self' };
  if (/^(?:the )?foe$/i.test(text)) return { kind: 'foe' };
  if (/^(?:partner|ally)$/i.test(text)) {
    names.needDoubles('a partner');
    return { kind: 'partner' };
  }
  const [, foe] = /^(?:the )?foe(?:['’]s)? (.+)$/i.exec(text) ?? [];
  if (foe) return { kind: 'named-foe', foe: names.foe(foe) };
  const [, own] = /^my (.+)$/i.exec(text) ?? [];
  const isFoe = names.foeParties.flat().includes(toId(text));
  if (own || !isFoe) return { kind: 'member', slot: names.member(own ?? text) };
  if (!names.isMember(text)) return { kind: 'named-foe', foe: names.foe(text) };
  return names.fail(`Both sides have ${quote(text)}: write "my" or "foe" before it.`);
}

function readFigure([, who, hp, stage, sign, number, unit]: string[], names: PlanNames): PlanCondition {
  const subject = readSubject(who, names);
  const comparison = meaning(COMPARISONS, sign);
  const digits = number.replace('−', '-');
  if (stage) {
    const stat = meaning(STAGES, stage);
    if (unit) names.fail(`${STAGE_NAMES[stat]} is compared in stages, like "${STAGE_NAMES[stat]} below +2".`);
    if (stat !== 'accuracy' && stat !== 'evasion' && !names.dex.stats.includes(stat))
      names.fail(`This game has no stat called ${STAGE_NAMES[stat]}.`);
    return { kind: 'stage', subject, stat, comparison, limit: names.integer(digits, -6, 6) };
  }
  if (unit?.startsWith('%')) return { kind: 'hp', subject, comparison, limit: names.integer(digits, 1, 100) };
  if (!unit) names.fail(`Write "${number}%" or "${number} HP"${hp ? '' : ', or name a stat'}.`);
  if (subject.kind === 'foe' || subject.kind === 'named-foe')
    names.fail(`A player sees only the foe's HP bar, so give a percentage.`);
  return { kind: 'points', subject, comparison, limit: names.integer(digits, 1, MOST_POINTS) };
}

function readPp([, who, not, typed]: string[], names: PlanNames): PlanCondition {
  const subject = readSubject(who, names);
  const isOfFoe = subject.kind === 'foe' || subject.kind === 'named-foe';
  const move = isOfFoe ? names.foeMove(typed) : names.move(typed, subject.kind === 'member' ? subject.slot : null);
  return { kind: 'pp', subject, move, is: Boolean(not) };
}

function readCondition(text: string, names: PlanNames): PlanCondition {
  if (/ or /i.test(text)) names.fail('Conditions are joined only by "and". For "or", write two rules.');
  const spaced = ` ${text}`;
  const figure = FIGURE.exec(spaced);
  if (figure) return readFigure(figure, names);
  const weather = WEATHER.exec(spaced);
  if (weather && !names.dex.features.weather) names.fail('This game has no weather.');
  if (weather) return { kind: 'weather', weather: meaning(WEATHERS, weather[2]), is: !weather[1] };
  const pp = PP.exec(spaced);
  if (pp) return readPp(pp, names);
  const state = STATE.exec(spaced);
  if (state)
    return { kind: 'state', subject: readSubject(state[1], names), state: meaning(STATES, state[3]), is: !state[2] };
  const status = STATUS.exec(spaced);
  if (status)
    return { kind: 'state', subject: readSubject(status[1], names), state: 'healthy', is: /no/i.test(status[2]) };
  return names.fail(
    `${quote(text)} is not a condition. Write it like "HP below 40%", "foe is not asleep" or "Attack below +2".`,
    suggest(text.slice(text.lastIndexOf(' ') + 1), [...Object.keys(STATES), ...Object.values(WEATHER_NAMES)]),
  );
}

/** Reads `HP below 40% and foe is not asleep`. */
export function readConditions(list: string, names: PlanNames): PlanCondition[] {
  const entries = list.split(/ and /i);
  if (entries.length > MOST_CONDITIONS) names.fail(`A rule may have at most ${MOST_CONDITIONS} conditions.`);
  return entries.map((entry) => readCondition(entry, names));
}
