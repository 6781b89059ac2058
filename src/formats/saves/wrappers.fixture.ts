// Wraps a save as each exporter does, with Node's own zlib.
import { deflateSync, gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';

const word = (value: number) => Buffer.from(Uint32Array.of(value).buffer);
const sized = (data: Buffer | string) => Buffer.concat([word(data.length), Buffer.from(data)]);

export function rzip(save: Buffer, chunkSize = 0x20000, size = save.length): Buffer {
  const chunks = [];
  for (let at = 0; at < save.length; at += chunkSize)
    chunks.push(sized(deflateSync(save.subarray(at, at + chunkSize))));
  return Buffer.concat([Buffer.from('#RZIPv\x01#'), word(chunkSize), word(size), word(0), ...chunks]);
}

function switchOnline(save: Buffer, clock: number[]): Buffer {
  const hash = Buffer.alloc(40, 'a');
  return Buffer.concat([Buffer.from('SRAM'), word(3), hash, sized('HEAD-v184.0'), Buffer.from(clock), hash, save]);
}

export const WRAPPERS: Record<string, (save: Buffer) => Uint8Array> = {
  RetroArch: rzip,
  'RetroArch, in several chunks': (save) => rzip(save, 0x3000),
  gzip: (save) => gzipSync(save),
  'a zip of one file': (save) => zipSync({ backup: save }),
  'a zip of a folder': (save) => zipSync({ 'run/notes.txt': Buffer.from('Hi'), 'run/my.sav': save }),
  'a zip of a RetroArch save': (save) => zipSync({ 'my.srm': rzip(save) }),
  GameShark: (save) => {
    const fields = ['POKEMON FIRE', '2/3/2004', 'Before the League', Buffer.concat([Buffer.alloc(28), save])];
    return Buffer.concat([sized('SharkPortSave'), word(0xf0000), ...fields.map(sized), word(0)]);
  },
  'GameShark SP': (save) => Buffer.concat([Buffer.from('ADVSAVEG'), Buffer.alloc(0x428), save]),
  'Switch Online': (save) => switchOnline(save, [0]),
  'Switch Online, with a clock': (save) => switchOnline(save, [1, ...Array(32).fill(7)]),
  "FlashGBX's footer": (save) => Buffer.concat([save, Buffer.alloc(7, 1)]),
};
