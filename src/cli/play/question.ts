// What a person is asked at a stop, and what they are told about each answer.
import { advise, damageOdds } from '../../analysis/index.js';
import { choiceLabel, percent } from '../../formats/index.js';
import type { Battle, BattleEvent, Choices, PokemonView, Position, Request } from '../../index.js';
import { typeNames } from '../describe.js';
import { nameAt, sideOf } from '../position/words.js';
import { table } from '../table.js';
import type { Session } from './session.js';

export interface Answer {
  readonly choice: string;
  readonly label: string;
  /** From the most useful to the least, as a narrow window shows only the first few. */
  readonly details: readonly string[];
  /** The submenu that it belongs in, if any: `Switch`, `Bag`, or a move that has several targets. */
  readonly group?: string | undefined;
}

export interface Question {
  readonly position: Position;
  readonly text: string;
  readonly answers: readonly Answer[];
}

const HINTS_SHOWN = 3;
const HINT_SECONDS = 2;
const HINT_ITERATIONS = 8000;

function moveDetails(battle: Battle, position: Position, slot: number, target: Position | undefined): string[] {
  const { sides } = battle.view();
  const known = sides[sideOf(position)].active.find((active) => active.position === position)?.moves[slot - 1];
  if (!known || battle.request !== 'turn') return [];
  const facts = [`PP ${known.pp}/${known.maxPp}`, typeNames([battle.dex.moves.find(known.id)?.type ?? ''], battle.dex)];
  const isStanding = sides.some(({ active, party }) =>
    active.some((at) => at.position === target && party[at.slot - 1].hp > 0),
  );
  if (target === position || (target && !isStanding) || !battle.dex.moves.find(known.id)?.power) return ['', ...facts];
  const { damage, hitChance, hp, multiHit } = damageOdds(battle, slot, { attacker: position, defender: target });
  const range = damage.min === damage.max ? `${damage.max}` : `${damage.min}–${damage.max}`;
  const hits =
    multiHit && multiHit.maxHits > 1 ? ` ×${[...new Set([multiHit.minHits, multiHit.maxHits])].join('–')}` : '';
  return [`${range}${hits} of ${hp} HP`, ...facts, `hits ${percent(hitChance, 0)}`];
}

function memberDetails({ hp, maxHp, level, status }: PokemonView): string[] {
  return [`${hp}/${maxHp} HP${status ? ` ${status.toUpperCase()}` : ''}`, `Lv${level}`];
}

/** The move on offer at a `forget` request, which may be to a Pokémon on the bench. */
function offerIn(events: readonly BattleEvent[]): Extract<BattleEvent, { type: 'learn' }> | undefined {
  return events.filter((event) => event.type === 'learn').at(-1);
}

function answerFor({ battle, news }: Session, position: Position, choice: string): Answer {
  const { party, bag } = battle.view().sides[sideOf(position)];
  const [verb, first, second] = choice.split(' ');
  const answer = { choice, label: choiceLabel(battle, position, choice) };
  if (verb === 'move') {
    const details = moveDetails(battle, position, Number(first), second as Position | undefined);
    return { ...answer, details, group: second && choiceLabel(battle, position, `move ${first}`) };
  }
  if (verb === 'switch') {
    const group = battle.request === 'turn' ? 'Switch' : undefined;
    return { ...answer, details: memberDetails(party[Number(first) - 1]), group };
  }
  if (verb === 'item') {
    return {
      ...answer,
      details: [`×${bag[first]}`, ...(second ? memberDetails(party[Number(second) - 1]) : [])],
      group: 'Bag',
    };
  }
  const offer = verb === 'forget' ? offerIn(news.events) : undefined;
  const known = offer && party[offer.slot - 1].moves[Number(first) - 1];
  return { ...answer, details: known ? [battle.dex.moves.get(known.id).name] : [] };
}

/** Moves come first with foes before allies, and running last, so that Enter alone does nothing rash. */
function inMenuOrder(choices: readonly string[], position: Position): string[] {
  const rank = (choice: string): string => {
    const [verb, slot, target = ''] = choice.split(' ');
    if (verb === 'move') return `0 ${slot} ${target.startsWith(position.slice(0, 2))}`;
    return String(1 + ['switch', 'item', 'run'].indexOf(verb));
  };
  return [...choices].sort((a, b) => rank(a).localeCompare(rank(b)));
}

function wording({ battle, seats }: Session, position: Position): string {
  const index = sideOf(position);
  const name = nameAt(battle, position);
  const questions: Record<Request, string> = {
    turn: `Turn ${battle.turn + 1}: choose for ${name}`,
    replace: `Choose who replaces ${name}`,
    batonpass: `Choose who takes over from ${name}`,
    mimic: `Choose the move that ${name} copies`,
    shift: 'Switch before the next one comes out, or stay in',
    forget: 'Choose the move to give up for the new one',
  };
  return `${seats[0] === seats[1] ? `Player ${index + 1}. ` : ''}${questions[battle.request ?? 'turn']}`;
}

/** `chosen` is what people have already chosen at this stop. */
export function questionFor(session: Session, position: Position, chosen: Choices): Question {
  const { battle } = session;
  const partner = position.endsWith('b') ? chosen[sideOf(position) === 0 ? 'p1a' : 'p2a'] : undefined;
  const choices = [...battle.options(position), ...battle.bagOptions(position)].filter(
    (choice) => choice !== partner || !choice.startsWith('switch'),
  );
  return {
    position,
    text: wording(session, position),
    answers: inMenuOrder(choices, position).map((choice) => answerFor(session, position, choice)),
  };
}

/** The adviser's best choices for a position's side. */
export function hintFor(battle: Battle, position: Position): string[] {
  const side = sideOf(position) === 0 ? 'p1' : 'p2';
  const { ranking } = advise(battle, { side, iterations: HINT_ITERATIONS, seconds: HINT_SECONDS });
  const rows = ranking.slice(0, HINTS_SHOWN).map(({ choices, rate }) => {
    const labels = (Object.entries(choices) as [Position, string][]).map(([at, choice]) =>
      choiceLabel(battle, at, choice),
    );
    return [`  ${percent(rate, 0)}`, labels.join(' + ')];
  });
  return ['Chance to win, by the adviser:', ...table(rows, { right: [0] })];
}
