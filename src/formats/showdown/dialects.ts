// Showdown spells the same thing differently in each generation. These are its spellings for the first and third.
import type { Generation } from '../../core/features.js';

/**
 * A line without its first bar, or several with line breaks between them, or none if it is empty. In braces are the
 * event's `who`, `detail`, `amount`, `hp`, `source` and `cause`, and the `user`, `target` and `move` of the action.
 */
export type Template = string;

type Templates = Readonly<Partial<Record<string, Template>>>;

export interface Dialect {
  /** By an event's type and effect, or more narrowly with its cause's id, or with `+` if it has a detail. */
  readonly effects: Templates;
  /** The rest are by the id in an event's cause, or failing that by its kind, such as `ability`. */
  readonly cant: Templates;
  readonly blocked: Templates;
  readonly damage: Templates;
  readonly heal: Templates;
  /** What a move is `[from]` on the turns after it was chosen. */
  readonly locked: Template;
}

const each = (keys: string, template: Template): Templates =>
  Object.fromEntries(keys.split(', ').map((key) => [key, template]));

const BOTH = {
  effects: {
    'start confusion': '-start|{who}|confusion',
    'activate confusion': '-activate|{who}|confusion',
    'end confusion': '-end|{who}|confusion',
    'start substitute': '-start|{who}|Substitute',
    'activate substitute': '-activate|{who}|Substitute|[damage]',
    'end substitute': '-end|{who}|Substitute',
    'start disable +': '-start|{who}|Disable|{detail}',
    'end disable': '-end|{who}|Disable',
    'start leechseed': '-start|{who}|move: Leech Seed',
    'start focusenergy': '-start|{who}|move: Focus Energy',
    'start mustrecharge': '-mustrecharge|{who}',
    'activate splash': '-nothing',
    'activate payday': '-fieldactivate|move: Pay Day',
    'activate ohko': '-ohko',
  },
  cant: {
    ...Object.fromEntries(['slp', 'frz', 'par', 'flinch', 'recharge'].map((id) => [id, `cant|{who}|${id}`])),
    disable: 'cant|{who}|Disable|{detail}',
    // The line for the damage says it.
    confusion: '',
  },
  blocked: {
    type: '-immune|{who}',
    mist: '-activate|{who}|move: Mist',
    tooweak: '-fail|{who}|move: Substitute|[weak]',
    ...each('ohko, level', '-immune|{who}|[ohko]'),
  },
  damage: {
    recoil: '-damage|{who}|{hp}|[from] Recoil|[of] {target}',
    leechseed: '-damage|{who}|{hp}|[from] Leech Seed|[of] {source}',
    confusion: '-damage|{who}|{hp}|[from] confusion',
    brn: '-damage|{who}|{hp}|[from] brn',
    ...each('psn, tox', '-damage|{who}|{hp}|[from] psn'),
  },
  heal: {
    drain: '-heal|{who}|{hp}|[from] drain|[of] {target}',
    ...each('leechseed, rest', '-heal|{who}|{hp}|[silent]'),
  },
};

/** Showdown's clients follow these from the moves themselves, so their starts and ends need no line of their own. */
// prettier-ignore
export const IMPLIED_EFFECTS: ReadonlySet<string> = new Set([
  'airborne', 'underground', 'underwater', 'invulnerable', 'twoturnmove', 'trapping', 'lockedmove', 'mustrecharge',
  'toxic', 'rage', 'destinybond', 'grudge', 'lockon', 'perishsong', 'trapped', 'defensecurl', 'minimize', 'wish',
  'curse', 'ingrain', 'imprison', 'foresight',
]);

const GEN1: Dialect = {
  ...BOTH,
  effects: {
    ...BOTH.effects,
    'start bide': '-start|{who}|Bide',
    'activate bide': '-activate|{who}|Bide',
    'end bide': '-end|{who}|Bide',
    'start mimic +': '-start|{who}|Mimic|{detail}',
    'start mist': '-start|{who}|Mist',
    'end mist': '-end|{who}|Mist|[silent]',
    'start reflect': '-start|{who}|Reflect',
    'end reflect': '-end|{who}|Reflect|[silent]',
    'start lightscreen': '-start|{who}|Light Screen',
    'end lightscreen': '-end|{who}|Light Screen|[silent]',
    'end focusenergy': '-end|{who}|move: Focus Energy|[silent]',
    'end leechseed': '-end|{who}|move: Leech Seed|[silent]',
    'activate haze': '-activate|{who}|move: Haze\n-clearallboost|[silent]',
  },
  cant: { ...BOTH.cant, partiallytrapped: 'cant|{who}|partiallytrapped' },
  locked: '{move}',
};

const GEN3: Dialect = {
  effects: {
    ...BOTH.effects,
    'activate protect': '-singleturn|{who}|Protect',
    'activate braced': '-singleturn|{who}|move: Endure',
    'activate focuspunch': '-singleturn|{who}|move: Focus Punch',
    'activate followme': '-singleturn|{who}|move: Follow Me',
    'activate helpinghand': '-singleturn|{who}|Helping Hand|[of] {source}',
    'activate magiccoat': '-singleturn|{who}|move: Magic Coat',
    'activate snatch': '-singleturn|{who}|Snatch',
    'activate snatch +': '-activate|{who}|move: Snatch|[of] {source}',
    'activate foresaw +': '-start|{who}|{detail}',
    'activate futureattack +': '-end|{who}|move: {detail}',
    ...each('activate mimic +, activate sketch +', '-activate|{who}|move: Mimic|{detail}'),
    'activate magnitude +': '-activate|{who}|move: Magnitude|{detail}',
    'activate beatup +': '-activate|{who}|move: Beat Up|[of] {detail}',
    'activate grudge +': '-activate|{who}|move: Grudge|{detail}',
    'activate spite +': '-activate|{who}|move: Spite|{id}|{amount}',
    'activate restorepp +': '-activate|{who}|item: Leppa Berry|{detail}|[consumed]',
    'activate destinybond': '-activate|{who}|move: Destiny Bond',
    'activate haze': '-clearallboost',
    'activate psychup': '-copyboost|{who}|{source}|[from] move: Psych Up',
    ...each('activate magiccoat +, activate lightningrod', ''),
    'start destinybond': '-singlemove|{who}|Destiny Bond',
    'start grudge': '-singlemove|{who}|Grudge',
    'start rage': '-singlemove|{who}|Rage',
    'start partiallytrapped +': '-activate|{who}|move: {detail}|[of] {user}',
    'end partiallytrapped +': '-end|{who}|{detail}|[partiallytrapped]',
    'start trapped': '-activate|{who}|trapped',
    'start lockon': '-activate|{user}|move: {move}|[of] {target}',
    'start flashfire': '-start|{who}|ability: Flash Fire',
    'start stockpile +': '-start|{who}|stockpile{detail}',
    'end stockpile': '-end|{who}|Stockpile',
    'start perishsong': '-start|{who}|perish3|[silent]',
    'activate perishsong +': '-start|{who}|perish{detail}',
    'start attract': '-start|{who}|Attract',
    'start attract cutecharm': '-start|{who}|Attract|[from] ability: Cute Charm|[of] {target}',
    'activate attract': '-activate|{who}|move: Attract|[of] {source}',
    'end attract': '-end|{who}|Attract|[silent]',
    'start charge': '-start|{who}|Charge',
    'end charge': '-end|{who}|Charge|[silent]',
    'start curse': '-start|{who}|Curse|[of] {user}',
    'start encore': '-start|{who}|Encore',
    'end encore': '-end|{who}|Encore',
    'start foresight': '-start|{who}|Foresight',
    'start imprison': '-start|{who}|move: Imprison',
    'start ingrain': '-start|{who}|move: Ingrain',
    'start mudsport': '-start|{who}|Mud Sport',
    'start nightmare': '-start|{who}|Nightmare',
    'end nightmare': '-end|{who}|Nightmare|[silent]',
    'start torment': '-start|{who}|Torment',
    'start uproar': '-start|{who}|Uproar',
    'activate uproar': '-start|{who}|Uproar|[upkeep]',
    'end uproar': '-end|{who}|Uproar',
    'start yawn': '-start|{who}|move: Yawn|[of] {user}',
    'end yawn': '-end|{who}|move: Yawn|[silent]',
    'end taunt': '-end|{who}|move: Taunt|[silent]',
    'end leechseed': '-end|{who}|Leech Seed|[from] move: Rapid Spin|[of] {who}',
  },
  cant: {
    ...BOTH.cant,
    attract: 'cant|{who}|Attract',
    ability: 'cant|{who}|{cause}',
    focuspunch: 'cant|{who}|Focus Punch|Focus Punch',
    taunt: 'cant|{who}|move: Taunt|{detail}',
    imprison: 'cant|{who}|move: Imprison|{detail}',
    nopp: 'cant|{who}|nopp|{detail}',
  },
  blocked: {
    ...BOTH.blocked,
    ...Object.fromEntries(['slp', 'par', 'psn', 'tox', 'brn'].map((id) => [id, `-fail|{who}|${id}`])),
    ability: '-immune|{who}|[from] {cause}',
    protect: '-activate|{who}|Protect',
    ...each('safeguard, ingrain, stickyhold, suctioncups', '-activate|{who}|{cause}'),
    ...each('clearbody, whitesmoke', '-fail|{who}|unboost|[from] {cause}|[of] {who}'),
    hypercutter: '-fail|{who}|unboost|Attack|[from] {cause}|[of] {who}',
    keeneye: '-fail|{who}|unboost|accuracy|[from] {cause}|[of] {who}',
    owntempo: '-immune|{who}|confusion|[from] {cause}',
    damp: 'cant|{who}|{cause}|{move}|[of] {user}',
    levitate: '-immune|{who}',
    fullhp: '-fail|{who}|heal',
    ...each('innerfocus, shielddust', ''),
  },
  damage: {
    ...BOTH.damage,
    ability: '-damage|{who}|{hp}|[from] {cause}|[of] {source}',
    ...each('item, weather', '-damage|{who}|{hp}|[from] {cause}'),
    ...each('bind, wrap, firespin, clamp, whirlpool, sandtomb', '-damage|{who}|{hp}|[from] {cause}|[partiallytrapped]'),
    ...each('effect:curse, nightmare, spikes', '-damage|{who}|{hp}|[from] {name}'),
    painsplit: '-sethp|{who}|{hp}|[from] {cause}',
  },
  heal: {
    ...BOTH.heal,
    ...each('ability, item', '-heal|{who}|{hp}|[from] {cause}'),
    ...each('voltabsorb, waterabsorb', '-heal|{who}|{hp}|[from] {cause}|[of] {user}'),
    shellbell: '-heal|{who}|{hp}|[from] {cause}|[of] {target}',
    ingrain: '-heal|{who}|{hp}|[from] Ingrain',
    wish: '-heal|{who}|{hp}|[from] {cause}|[wisher] {detail}',
    painsplit: '-sethp|{who}|{hp}|[from] {cause}',
  },
  locked: 'lockedmove',
};

export const DIALECTS: Readonly<Record<Generation, Dialect>> = { 1: GEN1, 3: GEN3 };

export const WEATHERS = { raindance: 'RainDance', sunnyday: 'SunnyDay', sandstorm: 'Sandstorm', hail: 'Hail' };

export const SIDE_EFFECTS: Templates = {
  reflect: 'Reflect',
  lightscreen: 'move: Light Screen',
  safeguard: 'Safeguard',
  spikes: 'Spikes',
  mist: 'Mist',
};

/** Castform's forms, by their types. */
export const FORECASTS: Templates = { fire: 'Castform-Sunny', water: 'Castform-Rainy', ice: 'Castform-Snowy' };

/** The first of the keys that a table has. A pack's ids may be any words, `constructor` among them. */
export function lookUp(table: Templates, ...keys: readonly (string | false | undefined)[]): Template | undefined {
  const key = keys.find((candidate) => candidate && Object.hasOwn(table, candidate));
  return key ? table[key] : undefined;
}
