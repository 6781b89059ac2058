// Works out what a file is, and hands it to the part of the page that takes it.
import { gameInfo, GAMES, getDex, TallgrassError } from 'tallgrass';
import { textIfAny } from 'tallgrass/formats';
import { attempt, attemptAsync, orRefuse } from '../attempt.js';
import { loadPackLibrary, packOf } from '../state/packs.js';
import { desk, game, LINK_DESK } from '../state/desk.js';
import { change } from '../state/history.js';
import { isAwaited, supplyPack } from '../state/shared.js';
import { chooseGame, packs as packsInForce, RECORDS } from '../state/workspace.js';
import { importTeam } from '../team/import-team.js';
import { showProblem, dismiss, showNews } from '../ui/messages.js';
import { goTo } from '../state/route.js';

const MEBIBYTE = 2 ** 20;
const LARGEST_FILE = 8 * MEBIBYTE;

const CODE_FILE = /\.[cm]?[jt]s$/i;

// Matched as text, so that a damaged file still reaches the reader that can say what is wrong with it.
const REPLAY = /"format"\s*:\s*"tallgrass-(replay|battle)"/;
const PACK = /"format"\s*:\s*"tallgrass-pack"|"kind"\s*:\s*"type-chart"/;

async function addPack(bytes: Uint8Array, text: string, source: string): Promise<void> {
  const { readPack } = await loadPackLibrary();
  // A link's pack may build on the link's others, so it is not tried after the reader's own.
  const name = attempt(() => packOf({ name: source, text }).name).value;
  if (name !== undefined && isAwaited(name)) return supplyPack({ name, text });
  const pack = readPack(bytes, { source, after: packsInForce.value });
  const target = [gameInfo(game.value), ...GAMES].filter((info) => pack.isFor(info))[0].id;
  const where = desk.value === LINK_DESK && target === game.value ? LINK_DESK : target;
  const packs = RECORDS.packs.at(where);
  const spec = { name: pack.name, text };
  // An edited pack takes the place of its earlier self.
  const place = packs.findIndex((other) => 'text' in other && other.name === pack.name);
  const stacked = place < 0 ? [...packs, spec] : packs.with(place, spec);
  getDex(target, stacked.map(packOf));
  change('the new pack', () => {
    if (where !== LINK_DESK) chooseGame(target);
    RECORDS.packs.set(stacked);
  });
  showNews(`Added the pack ${pack.name}. Settings lists it.`);
}

async function open(bytes: Uint8Array, name: string): Promise<void> {
  if (CODE_FILE.test(name))
    throw new TallgrassError(
      'bad-file',
      'The page never runs code. Give a code pack to the tallgrass command, with --pack.',
    );
  const text = textIfAny(bytes);
  if (PACK.test(text)) return addPack(bytes, text, name);
  if (REPLAY.test(text)) return (await orRefuse(import('../battle/actions.js'))).openReplay(text);
  importTeam(bytes, () => goTo('plan'));
}

async function refusalOf(file: File): Promise<string | undefined> {
  if (file.size > LARGEST_FILE) return `It is over the limit of ${LARGEST_FILE / MEBIBYTE} MiB.`;
  const content = await file.arrayBuffer().catch(() => null);
  if (!content) return 'The browser could not read it. Is it a folder?';
  return (await attemptAsync(() => open(new Uint8Array(content), file.name))).problem;
}

async function holdsPack(file: File): Promise<boolean> {
  const content = file.size <= LARGEST_FILE ? await file.arrayBuffer().catch(() => null) : null;
  return content !== null && PACK.test(textIfAny(new Uint8Array(content)));
}

/** Packs go first, since the other files may need them. A file that is refused does not stop the rest. */
export async function openFiles(
  files: readonly File[],
  report: (problem: string) => void = showProblem,
): Promise<void> {
  dismiss();
  const isPack = await Promise.all(files.map(holdsPack));
  const refusals: string[] = [];
  for (const file of [true, false].flatMap((wanted) => files.filter((_, i) => isPack[i] === wanted))) {
    const refusal = await refusalOf(file);
    // A pack's faults name their file already.
    if (refusal !== undefined)
      refusals.push(`Could not open ${file.name}. ${refusal.replaceAll(`${file.name}, `, '')}`);
  }
  const advice = 'The page takes a battery save (.sav or .srm), a team paste, a replay or a data pack.';
  if (refusals.length > 0) report([...refusals, advice].join('\n'));
}
