// Tells what a file that is not text is, so that a refusal can name it.
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { hasMark } from './bytes.js';
import { isSinglePokemon } from './gen3-record.js';
import { isWrapped } from './wrappers.js';

/** The least that a save can be. */
export const SMALLEST_SAVE = 0x8000;
const FILLER_ONE_IN = 20;

export const HOW_TO_GET_A_SAVE =
  "Save from the game's own menu, then give the .sav or .srm file that the emulator keeps or exports.";
const STATE = `an emulator's save state, not a battery save. ${HOW_TO_GET_A_SAVE}`;

function isSaveState(bytes: Uint8Array): boolean {
  return (
    hasMark(bytes, 0, 'RASTATE') ||
    // mGBA starts with a version, whose top half tells a Game Boy Advance from a Game Boy, and has the title at 16.
    ((hasMark(bytes, 1, '\0\0\x01') || hasMark(bytes, 1, '\0\x40\0')) && hasMark(bytes, 16, 'POKEMON')) ||
    // VisualBoyAdvance has the title straight after its version.
    hasMark(bytes, 1, '\0\0\0POKEMON') ||
    // SameBoy and others end with this.
    hasMark(bytes, bytes.length - 4, 'BESS')
  );
}

/** The Game Boy games' own list of one Pokémon, as a `.pk1` or `.pk2` holds it in the West or in Japan. */
function isListOfOne(bytes: Uint8Array): boolean {
  return [69, 59, 73, 63].includes(bytes.length) && bytes[0] === 1 && bytes[2] === 0xff;
}

/** Each kind of file that is mistaken for a save or a team, and the end of the sentence "This is…". */
const MISTAKES: readonly (readonly [test: (bytes: Uint8Array) => boolean, what: string])[] = [
  [isSaveState, STATE],
  [(bytes) => hasMark(bytes, 0, '\x89PNG'), `a PNG picture, as an mGBA save state also is. ${HOW_TO_GET_A_SAVE}`],
  [
    // Each console's logo.
    (bytes) => hasMark(bytes, 0x104, '\xce\xed\x66\x66') || hasMark(bytes, 4, '\x24\xff\xae\x51'),
    `a game's ROM, not a save. ${HOW_TO_GET_A_SAVE}`,
  ],
  [
    (bytes) => isSinglePokemon(bytes) || isListOfOne(bytes),
    "a single Pokémon's file (.pk1, .pk2, .pk3 or .ek3), not a save or a team. Give the save that it came from, " +
      'or export the Pokémon from PKHeX as a Showdown set.',
  ],
  [
    (bytes) => hasMark(bytes, 0, 'NocashGbaBackupMediaSavDataFile'),
    "a save in NO$GBA's own container. Set its SAV file format to Raw, and save again.",
  ],
  [
    (bytes) => hasMark(bytes, 0, '7z\xbc\xaf') || hasMark(bytes, 0, 'Rar!\x1a'),
    'a 7z or RAR archive. Unpack it, and give the file inside.',
  ],
  [
    (bytes) =>
      bytes.length < SMALLEST_SAVE &&
      /^(?:[\t-~]\0){6}|^(?:\0[\t-~]){6}/.test(String.fromCharCode(...bytes.subarray(0, 12))),
    'UTF-16 text with no byte-order mark. Save it again with the UTF-8 encoding.',
  ],
];

/** A sentence that names a file which is neither a save nor text that can be read, if its kind is known. */
export function nameMistake(bytes: Uint8Array): string | undefined {
  const found = MISTAKES.find(([test]) => test(bytes));
  return found && `This is ${found[1]}`;
}

/** Are these bytes anything but text: a save, even a damaged one, or a file that is mistaken for one? */
export function isBinary(bytes: Uint8Array): boolean {
  if (isWrapped(bytes) || nameMistake(bytes)) return true;
  // A save is thick with 00 and FF. UTF-16 has many 00s too, but starts with its mark and has hardly two together.
  const sample = bytes.subarray(0, SMALLEST_SAVE);
  const isFiller = (at: number): boolean => sample[at] === 0 || sample[at] === 0xff;
  const isWide = getBOMEncoding(bytes)?.startsWith('utf-16');
  let filler = 0;
  for (let at = isWide ? 2 : 0; at < sample.length; at++) if (isFiller(at) && (!isWide || isFiller(at ^ 1))) filler++;
  return filler * FILLER_ONE_IN > sample.length;
}
