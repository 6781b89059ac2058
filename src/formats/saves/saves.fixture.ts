// Builds saves byte by byte. The offsets are spelt out here, so that a slip in the reader's own is caught.
const gameBoyName = (text: string) => [
  ...[...text].map((letter) => (letter === 'Ä' ? 0xc0 : letter.charCodeAt(0) + 0x3f)),
  0x50,
];
const advanceName = (text: string) => [
  ...[...text].map((letter) => (letter === 'É' ? 0x06 : letter.charCodeAt(0) + 0x7a)),
  0xff,
];

function sealGameBoy(save: Buffer): Buffer {
  save[0x3523] = ~save.subarray(0x2598, 0x3523).reduce((sum, byte) => sum + byte, 0);
  return save;
}

/** A level 10 Pikachu with Thunder Shock (one PP Up) and Growl. */
export function redMember({ species = 84, status = 0, hp = 20, owner = 1234, exp = 1100, nickname = 'PIKACHU' } = {}) {
  const record = Buffer.alloc(44);
  record.set([species, 0, hp, 10, status, 0, 0, 0, 84, 45]);
  record.writeUInt16BE(owner, 12);
  record.writeUIntBE(exp, 14, 3);
  [100, 200, 300, 400, 500].forEach((value, i) => record.writeUInt16BE(value, 17 + 2 * i));
  record.set([0x12, 0x34, 0x40 | 33, 7, 0, 0, 10], 27);
  [29, 16, 11, 23, 15].forEach((value, i) => record.writeUInt16BE(value, 34 + 2 * i));
  return { record, nickname };
}

export function writeRedList(save: Buffer, at: number, members: ReturnType<typeof redMember>[], isBox = false) {
  const [capacity, size] = isBox ? [20, 33] : [6, 44];
  save.set([members.length, ...members.map(({ record }) => record[0]), 0xff], at);
  members.forEach(({ record, nickname }, i) => {
    save.set(record.subarray(0, size), at + capacity + 2 + i * size);
    save.set(gameBoyName(nickname), at + capacity + 2 + capacity * (size + 11) + i * 11);
  });
}

export function redSave(party = [redMember()], edit: (save: Buffer) => void = () => {}): Buffer {
  const save = Buffer.alloc(0x8000);
  save.set(gameBoyName('ASH'), 0x2598);
  save.writeUInt16BE(1234, 0x2605);
  writeRedList(save, 0x2f2c, party);
  writeRedList(save, 0x30c0, [], true);
  edit(save);
  return sealGameBoy(save);
}

const BLOCK_ORDERS =
  'GAEM GAME GEAM GEMA GMAE GMEA AGEM AGME AEGM AEMG AMGE AMEG EGAM EGMA EAGM EAMG EMGA EMAG MGAE MGEA MAGE MAEG MEGA MEAG'.split(
    ' ',
  );

/** A level 10 Ralts with Growl and Confusion (two PP Ups), holding an Oran Berry. */
export function emeraldMember({
  personality = 3,
  species = 392,
  owner = 0xabcd1234,
  genes = 0,
  status = 0,
  nickname = 'RALTS',
  version = 0,
  ribbons = 0,
  item = 139,
} = {}): Buffer {
  const blocks: Record<string, Buffer> = Object.fromEntries([...'GAEM'].map((name) => [name, Buffer.alloc(12)]));
  blocks.G.writeUInt16LE(species);
  blocks.G.writeUInt16LE(item, 2);
  blocks.G.writeUInt32LE(1300, 4);
  blocks.G.set([2 << 2, 90], 8);
  blocks.A.set([45, 0, 93, 0, 0, 0, 0, 0, 40, 31]);
  blocks.E.set([1, 2, 3, 4, 5, 6]);
  blocks.M.writeUInt32LE(
    (genes | [11, 12, 13, 14, 15, 16].reduce((word, iv, i) => word | (iv << (5 * i)), 0)) >>> 0,
    4,
  );
  blocks.M.writeUInt16LE(version << 7, 2);
  blocks.M.writeUInt32LE(ribbons, 8);
  const secret = Buffer.concat([...BLOCK_ORDERS[personality % 24]].map((name) => blocks[name]));

  const record = Buffer.alloc(100);
  record.writeUInt32LE(personality);
  record.writeUInt32LE(owner, 4);
  record.set(advanceName(nickname), 8);
  record.set([2, 2, ...advanceName('MAY')], 18);
  let sum = 0;
  for (let at = 0; at < 48; at += 2) sum += secret.readUInt16LE(at);
  record.writeUInt16LE(sum & 0xffff, 28);
  for (let at = 0; at < 48; at += 4) record.writeInt32LE(secret.readInt32LE(at) ^ personality ^ owner, 32 + at);
  record.set([status, 0, 0, 0, 10], 80);
  [19, 26, 12, 11, 14, 13, 13].forEach((value, i) => record.writeUInt16LE(value, 86 + 2 * i));
  return record;
}

export const WORLD = 3968;

/** One slot's data, before it is cut into sectors. */
export function emeraldSlot(party = [emeraldMember()], edit: (data: Buffer) => void = () => {}): Buffer {
  const data = Buffer.alloc(14 * 3968);
  data.set(advanceName('MAY'));
  data.writeUInt32LE(0xabcd1234, 0x0a);
  data.writeUInt32LE(0x5a5a1111, 0xac);
  data[0xee9] = 0xff;
  data[WORLD + 0x234] = party.length;
  data.set(Buffer.concat(party), WORLD + 0x238);
  edit(data);
  return data;
}

export function fireRedSlot(party = [emeraldMember()], edit: (data: Buffer) => void = () => {}): Buffer {
  return emeraldSlot([], (data) => {
    data.writeUInt32LE(1, 0xac);
    data.writeUInt32LE(0x77772222, 0xf20);
    data[WORLD + 0x34] = party.length;
    data.set(Buffer.concat(party), WORLD + 0x38);
    edit(data);
  });
}

/** Sets flags that are packed from `at`. */
export function setFlags(data: Buffer, at: number, ...flags: number[]): void {
  for (const flag of flags) data[at + (flag >> 3)] |= 1 << (flag & 7);
}

/** Each slot is its data and its save counter, or null if it was never written. */
export function flash(...slots: ([Buffer, number] | null)[]): Buffer {
  const save = Buffer.alloc(0x20000, 0xff);
  slots.forEach((written, slot) => {
    if (!written) return;
    const [data, counter] = written;
    for (let id = 0; id < 14; id++) {
      const sector = Buffer.alloc(0x1000);
      data.copy(sector, 0, id * 3968, (id + 1) * 3968);
      let sum = 0;
      for (let at = 0; at < 3968; at += 4) sum = (sum + sector.readUInt32LE(at)) >>> 0;
      sector.writeUInt16LE(id, 0xff4);
      sector.writeUInt16LE((sum + (sum >>> 16)) & 0xffff, 0xff6);
      sector.writeUInt32LE(0x08012025, 0xff8);
      sector.writeUInt32LE(counter, 0xffc);
      save.set(sector, (slot * 14 + ((id + counter) % 14)) * 0x1000);
    }
  });
  return save;
}
