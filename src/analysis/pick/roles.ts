// Each member's job, told from what it does in some of the strategy's battles.
import { POSITIONS } from '../../core/vocabulary.js';
import { listed } from '../../formats/labels.js';
import { Run, type PlayedFight } from '../sim/simulate.js';
import { firstBattle, type Simulation } from '../sim/simulation.js';

/** Counts, by name, with each battle counted once. */
type Counts = Map<string, Set<number>>;

interface Deeds {
  /** The foes that fall while it is the last to have moved. */
  readonly beats: Counts;
  readonly faces: Counts;
  /** Its moves that deal no damage. */
  readonly supports: Counts;
}

const WATCHED = 40;
/** What it does in this share of the battles is its job. */
const OFTEN = 0.3;
const MOST_NAMED = 5;

function note(counts: Counts, name: string, battle: number): void {
  counts.set(name, (counts.get(name) ?? new Set<number>()).add(battle));
}

function watch(played: PlayedFight, deedsOf: (slot: number) => Deeds | undefined, index: number): void {
  const battle = firstBattle(played);
  const { dex } = battle;
  const { sides } = battle.view();
  const out = POSITIONS.map((_, position) => (sides[position & 1].active.at(position >> 1)?.slot ?? 0) - 1);
  const foeName = (slot: number): string => dex.species.get(sides[1].party[slot].species).name;
  let mover = out[0];
  for (const event of played.choices.flatMap((choices) => battle.step(choices))) {
    const position = 'position' in event ? POSITIONS.indexOf(event.position) : -1;
    if (event.type === 'switch') out[position] = event.slot - 1;
    if (event.type === 'move' && position % 2 === 0) mover = out[position];
    const [own, facing] = [deedsOf(mover), deedsOf(out[0])];
    if (event.type === 'faint' && position % 2 === 1 && own) note(own.beats, foeName(event.slot - 1), index);
    if (event.type !== 'move') continue;
    const move = dex.moves.get(event.move);
    if (position % 2 === 1)
      for (const deeds of [facing, deedsOf(out[2])]) if (deeds) note(deeds.faces, foeName(out[position]), index);
    if (position % 2 === 0 && move.power === 0 && own) note(own.supports, move.name, index);
  }
}

function isSeen({ beats, faces }: Deeds): boolean {
  return beats.size + faces.size > 0;
}

function sentence(deeds: Deeds, leads: boolean): string {
  const { beats, faces, supports } = deeds;
  const usual = (counts: Counts): string[] =>
    [...counts].filter(([, seen]) => seen.size >= OFTEN * WATCHED).map(([name]) => name);
  const beaten = usual(beats);
  const phrase = (verb: string, names: string[]): string[] =>
    names.length > 0 ? [`${verb} ${listed(names.slice(0, MOST_NAMED))}`] : [];
  const jobs = [
    ...(leads ? ['leads'] : []),
    ...phrase('uses', usual(supports)),
    ...phrase('knocks out', beaten),
    ...phrase(
      'takes hits from',
      usual(faces).filter((name) => !beaten.includes(name)),
    ),
  ];
  const text = jobs.join('; ') || (isSeen(deeds) ? 'steps in when things go wrong' : 'is held in reserve');
  return `${text[0].toUpperCase()}${text.slice(1)}.`;
}

/** For each of p1's Pokémon, in the order of the simulation's setup. */
export function rolesIn(simulation: Simulation): { readonly text: string; readonly isNeeded: boolean }[] {
  const run = new Run(simulation);
  const [{ battle, order }] = run.fights;
  const leads = battle.view().sides[0].active.map(({ slot }) => order[slot - 1]);
  const deeds = order.map((): Deeds => ({ beats: new Map(), faces: new Map(), supports: new Map() }));
  for (let index = 0; index < WATCHED; index++) {
    const record: PlayedFight[] = [];
    run.play(index, record);
    record.forEach((played, fight) => watch(played, (slot) => deeds[run.fights[fight].order[slot]], index));
  }
  return deeds.map((one, slot) => ({
    text: sentence(one, leads.includes(slot)),
    isNeeded: leads.includes(slot) || isSeen(one),
  }));
}
