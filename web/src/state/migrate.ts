// Format version 1 kept the whole workspace under one key.
import * as v from 'valibot';
import { attempt } from '../attempt.js';
import { BATTLES, MOST_BATTLES_KEPT } from './battles.js';
import { showDesk } from './desk.js';
import { change, forgetHistory } from './history.js';
import { setAside } from './records.js';
import { CALCULATION, FIGHT, game, PACKS, SETTINGS, TEAM, unwrap } from './schema.js';
import { readText, storageProblem, writeText } from './storage.js';
import { changeFight, RECORDS } from './workspace.js';

const KEY = 'tallgrass';

const shelf = v.strictObject({
  fight: FIGHT,
  calculation: v.nullable(CALCULATION),
  earlierTeams: v.array(TEAM),
  packs: PACKS,
});
const WORKSPACE = v.strictObject({
  game,
  shelves: v.record(game, shelf),
  battle: v.nullable(v.string()),
  settings: SETTINGS,
});
const REPLAY = v.pipe(v.string(), v.parseJson(), v.object({ setup: v.object({ game }) }));

function spread({ game: shown, shelves, battle, settings }: v.InferOutput<typeof WORKSPACE>): void {
  showDesk(shown);
  RECORDS.settings.set(settings);
  for (const [id, { fight, calculation, earlierTeams, packs }] of Object.entries(shelves)) {
    if (fight.team || fight.foe) changeFight(fight, id);
    if (calculation) RECORDS.calculation.set(calculation, id);
    if (earlierTeams.length > 0) RECORDS.earlierTeams.set(earlierTeams, id);
    if (packs.length > 0) RECORDS.packs.set(packs, id);
  }
  if (battle === null) return;
  const replay = v.safeParse(REPLAY, battle);
  const where = replay.success ? replay.output.setup.game : shown;
  const list = [{ title: 'The battle that you left', start: battle, later: [] }, ...BATTLES.at(where).list];
  BATTLES.set({ isOpen: true, list: list.slice(0, MOST_BATTLES_KEPT) }, where);
}

/** Takes that workspace apart into records. If an old page has written one since, taking it in can be undone. */
export function migrate(): void {
  const text = readText(KEY);
  if (text === null) return;
  const { value, problem } = attempt(() => unwrap(text, WORKSPACE));
  const isFirst = !value || Object.keys(value.shelves).every((id) => RECORDS.team.at(id) === null);
  // It goes first, since there may not be room for both.
  writeText(KEY, null);
  if (!value) return setAside(KEY, text, problem);
  change('what an older page stored', () => spread(value));
  if (isFirst) forgetHistory();
  if (storageProblem.value) writeText(KEY, text);
}
