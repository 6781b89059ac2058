import { argumentCheck } from '../../core/check.js';
import type { Pack } from '../../core/pack.js';
import type { SaveLayout } from '../../core/save-layout.js';
import type { GameId } from '../../core/vocabulary.js';
import { gameInfo, GAMES, type ListedGame } from '../../games/index.js';
import { nameMistake } from './file-kinds.js';
import { progressOfSave } from '../story/progress.js';
import { hasFlag, refuse } from './bytes.js';
import { isFlash, readFlash } from './flash.js';
import { checkGen1Save, readGen1Save } from './gen1.js';
import { gen3Evidence, readGen3Save } from './gen3.js';
import { Reading } from './reading.js';
import type { SaveFile } from './types.js';
import { LARGEST_SAVE, refuseLarge, unwrap } from './wrappers.js';

/** How to read a save. */
export interface ReadSaveOptions {
  /** The game whose rules and trainers apply: any of the save's generation. Default the save's own. */
  readonly game?: GameId | undefined;
  readonly packs?: readonly Pack[] | undefined;
}

/** A save that is out of its wrappers and has passed its checksums. */
interface OpenSave {
  readonly game: ListedGame;
  readonly layout: SaveLayout;
  readonly data: Uint8Array;
  readonly notices: string[];
}

/** Checks a save and tells its game, which need not be loaded. */
export function openSave(file: Uint8Array): OpenSave {
  if (!(file instanceof Uint8Array)) refuse("Expected a save file's bytes, as a Uint8Array.");
  const bytes = unwrap(file);
  const mistake = nameMistake(bytes);
  if (mistake) refuse(mistake);
  if (bytes.length > LARGEST_SAVE) refuseLarge('The file is over 1 MiB');
  if (bytes.every((byte) => byte === bytes[0])) refuse('The save is blank: the game has not been saved yet.');

  const notices: string[] = [];
  const generation = isFlash(bytes) ? 3 : 1;
  if (generation === 1) checkGen1Save(bytes);
  const data = generation === 1 ? bytes : readFlash(bytes, notices);
  const [{ game, layout }] = GAMES.filter((game) => game.generation === generation)
    .flatMap((game) => game.saves.map((layout) => ({ game, layout, evidence: evidenceFor(layout, data) })))
    .sort((a, b) => b.evidence.map((count, i) => count - a.evidence[i]).find(Boolean) ?? 0);
  return { game, layout, data, notices };
}

function evidenceFor(layout: SaveLayout, data: Uint8Array): number[] {
  return layout.generation === 1 ? [Number(layout.recognises(data))] : gen3Evidence(data, layout);
}

/**
 * Reads a battery save (`.sav`, `.srm`) of a Western first- or third-generation game, of at most 1 MiB, bare or in a
 * wrapper. It never changes the bytes. A Pokémon that cannot battle is left out, with a notice. Throws `bad-save` with
 * the cause if the save is damaged, unsupported or has an empty party.
 */
export function readSave(bytes: Uint8Array, options: ReadSaveOptions = {}): SaveFile {
  argumentCheck.fields(options, 'options', ['game', 'packs']);
  const { game: own, layout, data, notices } = openSave(bytes);
  const { cartridge } = layout;
  const game = gameInfo(options.game ?? own.id);
  if (game.generation !== own.generation) {
    refuse(`This save is from ${cartridge}, so its game is ${own.id}, not ${game.id}.`);
  }
  const isOwn = game.saves.some((other) => other.cartridge === cartridge && !other.isStandIn);
  if (!isOwn) notices.push(`This is a ${cartridge} save. The rules and trainers are ${game.name}'s.`);

  const reading = new Reading(game.id, options.packs ?? [], notices);
  const { dex } = reading;
  const saved = layout.generation === 1 ? readGen1Save(data, reading) : readGen3Save(data, layout, reading);
  const badges = dex.badges.filter((_, badge) => saved.hasBadge(badge));
  return {
    game: game.id,
    cartridge,
    trainer: saved.trainer,
    party: reading.party(saved.party),
    boxes: saved.boxes.map((box, i) => reading.stored(box, `box ${i + 1}`)),
    dayCare: reading.stored(saved.dayCare, 'the Day Care'),
    badges,
    bag: Object.fromEntries(Object.entries(reading.count(saved.bag)).filter(([id]) => dex.items.find(id)?.battleUse)),
    owned: reading.count([...saved.bag, ...saved.pc]),
    style: saved.style,
    ...(isOwn && { progress: progressOfSave(saved.marks, badges, game.id) }),
    caught: dex.species.all.filter(({ number }) => hasFlag(saved.caught, number - 1)).map(({ id }) => id),
    notices,
  };
}
