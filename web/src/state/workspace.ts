// Everything that the person has set up, and the ways to change it.
import { computed } from '@preact/signals';
import { getDex, type GameId, type Pack } from 'tallgrass';
import { nextFights, trainerTeam, wildTeam, type Team } from 'tallgrass/formats';
import * as v from 'valibot';
import { attempt } from '../attempt.js';
import { desk, game, showDesk, type Desk } from './desk.js';
import { onceFetched } from './fetched.js';
import { change } from './history.js';
import { packOf } from './packs.js';
import { defineRecord } from './records.js';
import { CALCULATION, FIGHT, MATCH, ODDS, PACKS, PLAN, SETTINGS, TEAM, type Fight, type Settings } from './schema.js';

const MOST_EARLIER_TEAMS = 8;

export const RECORDS = {
  settings: defineRecord<Settings>({
    name: 'settings',
    schema: SETTINGS,
    empty: { theme: 'auto', speed: 'normal', starter: 0, rival: 'may', goal: 'win', showsOdds: true },
    isGlobal: true,
  }),
  team: defineRecord({ name: 'team', schema: v.nullable(TEAM), empty: null, label: 'the change to your team' }),
  /** The teams that the present one replaced, latest first. */
  earlierTeams: defineRecord({ name: 'earlier-teams', schema: v.array(TEAM), empty: [], label: 'the change of team' }),
  match: defineRecord({
    name: 'match',
    schema: MATCH,
    empty: { foe: null, doubles: false, shift: false, seed: 1, battles: 10_000 },
    label: 'the change to the fight',
  }),
  /** As they were typed, right or wrong, by `opponentKey`. */
  plans: defineRecord({
    name: 'plans',
    schema: v.record(v.string(), PLAN),
    empty: {},
    label: 'the change to the plan',
  }),
  calculation: defineRecord({
    name: 'calculation',
    schema: v.nullable(CALCULATION),
    empty: null,
    label: 'the change to the calculation',
  }),
  packs: defineRecord({ name: 'packs', schema: PACKS, empty: [], label: 'the change of packs' }),
  /** What is to be done in the game to get the team that was picked. */
  checklist: defineRecord({
    name: 'checklist',
    schema: v.array(v.string()),
    empty: [],
    label: 'the change to the list',
  }),
  /** The "before" of a comparison, and the opponent and packs that it holds for. */
  baseline: defineRecord({
    name: 'baseline',
    schema: v.nullable(v.strictObject({ occasion: v.string(), fight: FIGHT, odds: ODDS })),
    empty: null,
  }),
};

export const settings = computed(() => RECORDS.settings.value);
export const packSpecs = computed(() => RECORDS.packs.value);
export const packs = computed(() => onceFetched(() => packSpecs.value.map(packOf)));
export const dex = computed(() => onceFetched(() => getDex(game.value, packs.value)));

/** What tells one opponent's plan from another's. */
function opponentKey({ foe, later }: Pick<Fight, 'foe' | 'later'>): string {
  if (!foe) return 'nobody';
  if (later) return `run:${[foe.trainer, ...later]}`;
  return foe.trainer === null ? `${foe.source}:${foe.party.map(({ species }) => species)}` : `trainer:${foe.trainer}`;
}

/** The game's own Pokémon are looked up afresh, so that they are always those of the packs in force. */
function lookedUp(stored: Team | null): Team | null {
  if (stored?.source === 'wild') {
    const [wild, data] = [stored.party.at(0), dex.value];
    return (wild && attempt(() => wildTeam(wild.species, wild.level ?? 100, data)).value) ?? null;
  }
  if (!stored?.trainer) return stored;
  return dex.value.trainers.find(stored.trainer) ? trainerTeam(stored.trainer, dex.value) : null;
}

const storedFoe = computed(() => JSON.stringify(RECORDS.match.value.foe));
const foe = computed(() => lookedUp(JSON.parse(storedFoe.value) as Team | null));
const plan = computed(() => RECORDS.plans.value[opponentKey(RECORDS.match.value)] ?? '');

export const fight = computed((): Fight => ({
  ...RECORDS.match.value,
  team: RECORDS.team.value,
  foe: foe.value,
  plan: plan.value,
}));

export function packsFor(id: GameId): Pack[] {
  return RECORDS.packs.at(id).map(packOf);
}

/** Shows the person's own work in a game. The page fetches the game if it must. */
export function chooseGame(id: GameId): void {
  showDesk(id);
}

export function changeSettings(changed: Partial<Settings>): void {
  RECORDS.settings.set({ ...settings.value, ...changed });
}

/** A `plan` is kept for the opponent that the fight then has. Another opponent brings back the plan that it had. */
export function changeFight({ team, plan: text, ...rest }: Partial<Fight>, where: Desk = desk.value): void {
  const subject =
    team !== undefined
      ? 'to your team'
      : 'foe' in rest
        ? 'of opponent'
        : text !== undefined
          ? 'to the plan'
          : 'to the fight';
  change(`the change ${subject}`, () => {
    const ofLastFoe = 'foe' in rest && { later: undefined, weather: undefined, terrain: undefined };
    const match = { ...RECORDS.match.at(where), ...ofLastFoe, ...rest };
    RECORDS.match.set(match, where);
    if (team !== undefined) RECORDS.team.set(team, where);
    if (text === undefined) return;
    const plans = Object.entries({ ...RECORDS.plans.at(where), [opponentKey(match)]: text });
    RECORDS.plans.set(Object.fromEntries(plans.filter(([, each]) => each !== '')), where);
  });
}

/** Several make one run. */
export function pickFoes(foe: Team, ...rest: Team[]): void {
  const later = rest.flatMap(({ trainer }) => trainer ?? []);
  changeFight({ foe, doubles: false, ...(later.length > 0 && { later }) });
}

export function changeTeam(changed: Partial<Team>): void {
  const team = RECORDS.team.value;
  if (team) RECORDS.team.set({ ...team, ...changed });
}

/** Takes up another team, in its own game. The one that it replaces is kept among the earlier teams. */
export function adoptTeam(team: Team): void {
  change('the change of team', () => {
    chooseGame(team.game);
    const current = RECORDS.team.value;
    const known = [team, ...(current?.party.length ? [current] : []), ...RECORDS.earlierTeams.value];
    const distinct = [...new Map(known.map((entry) => [JSON.stringify(entry), entry])).values()];
    changeFight({ team, ...(team.style && { shift: team.style === 'shift' }) });
    RECORDS.earlierTeams.set(distinct.slice(1, 1 + MOST_EARLIER_TEAMS));
    RECORDS.baseline.clear();
  });
}

/** Takes up a team that was read from a file. A save that is at a new point of the story opens its next fight. */
export function adoptRead(team: Team): void {
  const [before, { foe: chosen }] = [RECORDS.team.at(team.game), RECORDS.match.at(team.game)];
  const hasMovedOn = !chosen || JSON.stringify(before?.progress) !== JSON.stringify(team.progress);
  const data = getDex(team.game, packsFor(team.game));
  const next = team.progress && hasMovedOn ? nextFights(team, data).at(0) : undefined;
  change('the change of team', () => {
    adoptTeam(team);
    if (next) changeFight({ foe: trainerTeam(next.id, data), doubles: false });
  });
}
