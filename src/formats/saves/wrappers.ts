// The containers that emulators, cheat devices and archivers put a save in. A footer needs no handling: it is never read.
import { Decompress, Unzip, UnzipInflate } from 'fflate/browser';
import { quote, TallgrassError } from '../../core/errors.js';
import { hasMark, refuse, viewOf } from './bytes.js';

export const LARGEST_SAVE = 1 << 20;
/** Deflate can grow a piece a thousandfold, so small pieces let unpacking stop near the limit. */
const PIECE = 1024;
/** Twice a save's memory. Data that unpacks to nothing still takes time, so it needs a limit of its own. */
const LARGEST_PACKED = 1 << 18;
const MOST_LAYERS = 3;
const MOST_ZIP_ENTRIES = 1000;
const SAVE_NAME = /(^|\/)(main|savedata\.bin|[^./][^/]*\.(sav|srm|sa\d|saveram|fla|sps|xps|gsv))$/i;

export function refuseLarge(what: string): never {
  return refuse(
    `${what}, too large for a save. If it is a ROM or an emulator's save state, save from the game's own ` +
      'menu, then give the .sav or .srm file.',
  );
}

/** Gathers unpacked data, up to the limit. */
class Output {
  private readonly buffer = new Uint8Array(LARGEST_SAVE);
  private length = 0;

  readonly add = (data: Uint8Array): void => {
    if (this.length + data.length > LARGEST_SAVE) refuseLarge('The file unpacks to over 1 MiB');
    this.buffer.set(data, this.length);
    this.length += data.length;
  };

  get bytes(): Uint8Array {
    return this.buffer.subarray(0, this.length);
  }
}

function feed(stream: { push(piece: Uint8Array, isLast: boolean): void }, packed: Uint8Array): void {
  for (let at = 0; at < packed.length; at += PIECE) {
    stream.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
  }
}

/** Unpacks gzip or zlib streams, one after another. */
function inflate(streams: readonly Uint8Array[]): Uint8Array {
  if (streams.reduce((sum, { length }) => sum + length, 0) > LARGEST_PACKED) {
    refuseLarge('The compressed data is over 256 KiB');
  }
  const output = new Output();
  for (const packed of streams) feed(new Decompress(output.add), packed);
  return output.bytes;
}

/** Reads on from `at`, through fields that each start with their length. */
function* sizedFields(bytes: Uint8Array, at: number): Generator<Uint8Array> {
  while (at < bytes.length) {
    const end = at + 4 + viewOf(bytes).getUint32(at, true);
    if (end > bytes.length) throw new RangeError();
    yield bytes.subarray(at + 4, end);
    at = end;
  }
}

/** RetroArch's `rzip_stream.c`: the size of a chunk at 8 and of the whole at 12, then from 20 the chunks, in zlib. */
function fromRzip(bytes: Uint8Array): Uint8Array {
  const view = viewOf(bytes);
  const size = Number(view.getBigUint64(12, true));
  if (size > LARGEST_SAVE) refuseLarge('The file unpacks to over 1 MiB');
  const count = Math.min(Math.ceil(size / view.getUint32(8, true)), LARGEST_SAVE / PIECE);
  const chunks: Uint8Array[] = [];
  for (const chunk of sizedFields(bytes, 20)) if (chunks.push(chunk) >= count) break;
  const data = inflate(chunks);
  if (data.length !== size) throw new RangeError();
  return data;
}

/** A zip's only file, as PKHeX takes it, or its only one with a save's name. */
function fromZip(bytes: Uint8Array): Uint8Array {
  const names: string[] = [];
  feed(
    new Unzip(({ name }) => {
      if (names.push(name) > MOST_ZIP_ENTRIES) refuse(`The zip has over ${MOST_ZIP_ENTRIES} files. Unpack the save.`);
    }),
    bytes,
  );
  const files = names.filter((name) => !/\/$|^__MACOSX\//.test(name));
  const saves = files.length === 1 ? files : files.filter((name) => SAVE_NAME.test(name));
  if (saves.length > 1)
    refuse(`The zip holds several saves, such as ${quote(saves[0])} and ${quote(saves[1])}. Unpack one.`);
  if (saves.length === 0) {
    refuse("The zip holds no .sav or .srm file. If it is an emulator's save state, save from the game's own menu.");
  }
  const output = new Output();
  const unzip = new Unzip((file) => {
    if (file.name !== saves[0]) return;
    file.ondata = (error, data) => {
      if (error) throw error;
      output.add(data);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  feed(unzip, bytes);
  return output.bytes;
}

/** After the mark and a platform's number come a title, a date, a note, and the save behind 28 bytes of the ROM's header. */
function fromSharkPort(bytes: Uint8Array): Uint8Array {
  const [, , , payload] = sizedFields(bytes, 21);
  return payload.subarray(28);
}

/** PKHeX's `SaveHandlerNSO`: the emulator's build at 0x30, a flag for 32 bytes of clock, and a hash of 40. */
function fromSwitchOnline(bytes: Uint8Array): Uint8Array {
  const clockFlag = 0x34 + bytes[0x30];
  return bytes.subarray(clockFlag + 1 + (bytes[clockFlag] ? 32 : 0) + 40);
}

const WRAPPERS: readonly (readonly [mark: string, name: string, open: (bytes: Uint8Array) => Uint8Array])[] = [
  ['#RZIPv\x01#', "RetroArch's compressed file", fromRzip],
  ['\x1f\x8b\x08', 'The gzip file', (bytes) => inflate([bytes])],
  ['PK\x03\x04', 'The zip', fromZip],
  ['\x0d\0\0\0SharkPortSave', 'The GameShark file', fromSharkPort],
  ['ADVSAVEG', 'The GameShark SP file', (bytes) => bytes.subarray(0x430)],
  ['SRAM', 'The Switch Online file', fromSwitchOnline],
];

/** Some of the marks are plain letters, with which a paste could start, but text has no zero so early. */
export function isWrapped(bytes: Uint8Array): boolean {
  return WRAPPERS.some(([mark]) => hasMark(bytes, 0, mark)) && bytes.subarray(0, PIECE).includes(0);
}

/** What is inside any wrappers. */
export function unwrap(bytes: Uint8Array, layers = MOST_LAYERS): Uint8Array {
  const wrapper = WRAPPERS.find(([mark]) => hasMark(bytes, 0, mark));
  if (!wrapper) return bytes;
  if (layers === 0) refuse(`The file is packed more than ${MOST_LAYERS} times over. Unpack the save.`);
  const [, name, open] = wrapper;
  try {
    return unwrap(open(bytes), layers - 1);
  } catch (error) {
    if (error instanceof TallgrassError) throw error;
    return refuse(`${name} is damaged or cut short, and cannot be unpacked.`);
  }
}
