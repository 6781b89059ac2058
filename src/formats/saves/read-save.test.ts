import { describe, expect, test } from 'vitest';
import { createBattle } from '../../index.js';
import { isBinary } from './file-kinds.js';
import { readSave } from './read-save.js';
import {
  emeraldMember,
  emeraldSlot,
  fireRedSlot,
  flash,
  redMember,
  redSave,
  setFlags,
  WORLD,
  writeRedList,
} from './saves.fixture.js';

function expectRefusal(bytes: Uint8Array, cause: RegExp) {
  expect(() => readSave(bytes)).toThrow(
    expect.objectContaining({ code: 'bad-save', message: expect.stringMatching(cause) }),
  );
}

describe('a Red save', () => {
  test('gives each party member as it stands', () => {
    const { party, game, cartridge, trainer, notices } = readSave(
      redSave([redMember({ status: 3, owner: 9, nickname: 'BÄR' })]),
    );
    expect([game, cartridge, trainer, notices]).toEqual(['red', 'Red/Blue', 'ASH', []]);
    expect(party).toEqual([
      {
        species: 'pikachu',
        nickname: 'BÄR',
        level: 10,
        exp: 1100,
        traded: true,
        moves: ['thundershock', 'growl'],
        pp: [33, 7],
        ppUps: [1, 0],
        dvs: { atk: 1, def: 2, spe: 3, spc: 4 },
        statExp: { hp: 100, atk: 200, def: 300, spe: 400, spc: 500 },
        stats: { hp: 29, atk: 16, def: 11, spe: 23, spc: 15 },
        hp: 20,
        status: 'slp',
        sleepTurns: 3,
      },
    ]);
  });

  test('gives no status to the fainted, and no nickname that is the species', () => {
    const [fainted, burnt] = readSave(redSave([redMember({ hp: 0, status: 8 }), redMember({ status: 16 })])).party;
    expect([fainted.status, fainted.nickname, burnt.status]).toEqual([undefined, undefined, 'brn']);
  });

  test('gives the badges, the Pokédex, and the items that have a use in battle', () => {
    const save = redSave(undefined, (bytes) => {
      bytes[0x2602] = 0b101;
      bytes[0x25a3] = 0b1001;
      bytes.set([3, 20, 99, 6, 1, 20, 2, 0xff], 0x25c9);
    });
    const { badges, caught, bag } = readSave(save);
    expect([badges, caught, bag]).toEqual([['boulder', 'thunder'], ['bulbasaur', 'charmander'], { potion: 101 }]);
  });

  test('takes the current box from the main data, and the others from the banks, whatever their checksums', () => {
    const save = redSave(undefined, (bytes) => {
      bytes[0x284c] = 0x81;
      writeRedList(bytes, 0x30c0, [redMember({ exp: 8000 })], true);
      for (let box = 0; box < 6; box++)
        writeRedList(bytes, 0x4000 + box * 0x462, box === 2 ? [redMember(), redMember({ species: 31 })] : [], true);
      bytes[0x6000] = 77;
    });
    const { boxes, notices } = readSave(save);
    expect(boxes.map((box) => box.map((member) => member.level))).toEqual([[], [20], [10], ...Array(9).fill([])]);
    expect(notices).toEqual([
      'Box 7 is damaged, and is left out.',
      'A Pokémon in box 3 (PIKACHU) has the unknown species number 31, and is left out.',
    ]);
  });

  test('says so when experience does not fit the level', () => {
    const { party, notices } = readSave(redSave([redMember({ exp: 5 })]));
    expect(party[0]).toMatchObject({ level: 10, exp: 1000 });
    expect(notices).toEqual([expect.stringContaining('does not fit level 10')]);
  });

  test("is Yellow's if the starter was Pikachu", () => {
    const save = redSave(undefined, (bytes) => (bytes[0x29c3] = 84));
    expect(readSave(save)).toMatchObject({ game: 'yellow', cartridge: 'Yellow', notices: [] });
    expect(readSave(save, { game: 'red' }).notices).toEqual([
      "This is a Yellow save. The rules and trainers are Red's.",
    ]);
  });

  test('counts the TMs and other items of the bag and the PC together', () => {
    const save = redSave(undefined, (bytes) => {
      bytes.set([2, 20, 1, 0xc9, 1, 0xff], 0x25c9);
      bytes.set([3, 20, 4, 0xfa, 2, 0xc4, 1, 0xff], 0x27e6);
    });
    const { bag, owned } = readSave(save);
    expect([bag, owned]).toEqual([{ potion: 1 }, { potion: 5, tm01: 1, tm50: 2, hm01: 1 }]);
  });

  test('gives the Pokémon in the Day Care as it would come back: grown, healed and with new moves', () => {
    const save = redSave(undefined, (bytes) =>
      bytes.set([1, 0x50, ...Array(21).fill(0), ...redMember({ exp: 4096, hp: 1 }).record.subarray(0, 33)], 0x2cf4),
    );
    const [member, ...others] = readSave(save).dayCare;
    expect(member).toMatchObject({ species: 'pikachu', level: 16, moves: ['thundershock', 'growl', 'quickattack'] });
    expect([member.hp, others]).toEqual([undefined, []]);
  });

  test.each<[string, (record: Buffer) => void, number, string]>([
    [
      'a glitch species',
      (record) => (record[0] = 32),
      1,
      '(SPARKY) has the unknown species number 32, and is left out',
    ],
    ['a level above 100', (record) => (record[33] = 140), 1, '(Pikachu) is at level 140, and is left out'],
    ['a glitch move', (record) => (record[9] = 200), 2, '(Pikachu) has the unknown move number 200, which is left out'],
    ['too much HP', (record) => (record[2] = 99), 2, '(Pikachu) has 99 HP out of 29, and is taken to have 29'],
    ['an impossible stat', (record) => (record[36] = 9), 2, '(Pikachu) has stats that no Pokémon can have'],
  ])('with a member who has %s still battles, and names that member', (_, spoil, size, notice) => {
    const odd = redMember({ nickname: 'SPARKY' });
    spoil(odd.record);
    const { party, notices } = readSave(redSave([odd, redMember()]));
    expect(notices).toEqual([expect.stringContaining(`Party member 1 ${notice}`)]);
    expect(createBattle({ game: 'red', sides: [{ party }, { party }] }).party('p1')).toHaveLength(size);
  });

  test('says when stats fit no retail game, but not when they only lag behind the training', () => {
    const withSpeed = (speed: number) => {
      const member = redMember();
      member.record.writeUInt16BE(speed, 40);
      member.record.writeUInt16BE(65535, 23);
      return readSave(redSave([member])).notices.join();
    };
    expect([23, 29].map(withSpeed)).toEqual(['', '']);
    for (const speed of [22, 30]) expect(withSpeed(speed)).toContain('The stats of Pikachu fit no retail game');
  });

  test("may have an emulator's footer, or be a view into a larger buffer", () => {
    const padded = Buffer.concat([Buffer.alloc(3), redSave(), Buffer.alloc(44, 7)]).subarray(3);
    expect(readSave(padded)).toEqual(readSave(redSave()));
  });

  test('is refused with the cause', () => {
    expectRefusal(redSave().subarray(0, 20000), /cut short: it has 20000 of 32768/);
    expectRefusal(redSave().fill(9, 0x2f40, 0x2f41), /checksum is wrong/);
    expectRefusal(redSave([]), /party in this save is empty/);
    expectRefusal(redSave([redMember({ species: 31 })]), /unknown species number 31.*Nobody else can battle/);
  });

  test.each([
    ['Japanese Red', 0x8000, 0x2ed5, 0x302d, /Japanese Red/],
    ['Gold', 0x8000, 0x288a, 0x2d6c, /Generation 2/],
    ['Japanese Gold', 0x8000, 0x283e, 0x2d10, /Generation 2/],
    ['Japanese Crystal', 0x10000, 0x281a, 0x2d10, /Generation 2/],
  ])("is told from %s's, which is refused as what it is", (_, size, party, box, cause) => {
    const save = Buffer.alloc(size);
    save.set([1, 25, 0xff], party);
    save.set([0, 0xff], box);
    expectRefusal(save, cause);
  });
});

describe('an Emerald save', () => {
  const named = (nickname: string) => emeraldSlot([emeraldMember({ nickname })]);
  const leadOf = (save: Uint8Array) => readSave(save).party[0].nickname;

  test('gives each party member as it stands', () => {
    const member = emeraldMember({ genes: 1 << 31, status: 0x80, owner: 7, nickname: 'FÉE' });
    const { party, game, cartridge, trainer, notices } = readSave(flash([emeraldSlot([member]), 2]));
    expect([game, cartridge, trainer, notices]).toEqual(['emerald', 'Emerald', 'MAY', []]);
    expect(party).toEqual([
      {
        species: 'ralts',
        nickname: 'FÉE',
        level: 10,
        exp: 1300,
        traded: true,
        moves: ['growl', 'confusion'],
        pp: [40, 31],
        ppUps: [0, 2],
        ability: 'trace',
        item: 'oranberry',
        nature: 'adamant',
        gender: 'F',
        friendship: 90,
        ivs: { hp: 11, atk: 12, def: 13, spe: 14, spa: 15, spd: 16 },
        evs: { hp: 1, atk: 2, def: 3, spe: 4, spa: 5, spd: 6 },
        stats: { hp: 26, atk: 12, def: 11, spe: 14, spa: 13, spd: 13 },
        hp: 19,
        status: 'tox',
      },
    ]);
  });

  test('is decrypted in each of the 24 block orders', () => {
    for (let order = 0; order < 24; order++) {
      const [member] = readSave(flash([emeraldSlot([emeraldMember({ personality: 0xf00000c0 + order })]), 2])).party;
      expect(member).toMatchObject({ species: 'ralts', pp: [40, 31], evs: { spd: 6 }, ivs: { hp: 11 }, gender: 'M' });
    }
  });

  test('gives the badges, the Pokédex, the boxes, and item counts from under their key', () => {
    const slot = emeraldSlot(undefined, (data) => {
      data.set([0x80, 0x01], WORLD + 0x1270 + (0x867 >> 3));
      data[0x28] = 2;
      data.set([13, 0, 0x11 ^ 5, 0x11], WORLD + 0x560);
      data.set([4, 0, 0x11 ^ 9, 0x11], WORLD + 0x650);
      // This one straddles two sectors.
      data.set(emeraldMember().subarray(0, 80), 5 * 3968 + 4 + 49 * 80);
    });
    const { badges, caught, bag, boxes } = readSave(flash([slot, 2]));
    expect([badges, caught, bag]).toEqual([['stone', 'knuckle'], ['ivysaur'], { potion: 5, pokeball: 9 }]);
    expect(boxes.flat()).toEqual([boxes[1][0]]);
    expect(boxes[1][0]).toMatchObject({ species: 'ralts', level: 10 });
  });

  test('leaves an egg out, and says so', () => {
    const { party, notices } = readSave(flash([emeraldSlot([emeraldMember({ genes: 1 << 30 }), emeraldMember()]), 2]));
    expect([party.length, notices]).toEqual([1, ['Party member 1 is an egg, and is left out.']]);
  });

  test('is read from its newer slot, or its only one', () => {
    expect(leadOf(flash([named('OLD'), 8], [named('NEW'), 9]))).toBe('NEW');
    expect(leadOf(flash([named('NEW'), 10], [named('OLD'), 9]))).toBe('NEW');
    expect(leadOf(flash(null, [named('ONLY'), 1]))).toBe('ONLY');
  });

  test('falls back to the older slot when the newer is damaged or missing, and says so', () => {
    const save = flash([named('OLD'), 8], [named('NEW'), 9]);
    const half = save.subarray(0, 0x10000);
    save[20 * 0x1000 + 5] ^= 1;
    for (const bytes of [save, half]) {
      expect(readSave(bytes)).toMatchObject({
        party: [{ nickname: 'OLD' }],
        notices: [expect.stringContaining('the one before')],
      });
    }
  });

  test("is told from Ruby's, which is read with a notice and without its story", () => {
    const save = readSave(flash([emeraldSlot(undefined, (data) => (data[0xee9] = 0)), 2]));
    expect(save).toMatchObject({ cartridge: 'Ruby/Sapphire', notices: [expect.stringContaining("Emerald's")] });
    expect(save.progress).toBeUndefined();
  });

  test("is not taken for FireRed's when its key happens to be FireRed's mark", () => {
    expect(readSave(flash([emeraldSlot(undefined, (data) => data.writeUInt32LE(1, 0xac)), 2])).game).toBe('emerald');
  });

  test('gives the battle style, the TMs, the PC and the Day Care', () => {
    const slot = emeraldSlot(undefined, (data) => {
      data[0x15] = 2;
      data.set([0x21, 1, 0x11 ^ 2, 0x11], WORLD + 0x690);
      data.set([200, 0, 3, 0], WORLD + 0x498);
      data.set(emeraldMember().subarray(0, 80), WORLD + 0x30bc);
      data.writeUInt32LE(1000, WORLD + 0x3144);
    });
    const { style, owned, dayCare } = readSave(flash([slot, 2]));
    expect([style, owned]).toEqual(['set', { tm01: 2, leftovers: 3 }]);
    expect(dayCare).toMatchObject([{ level: 12, exp: 2300, moves: ['growl', 'confusion', 'doubleteam'] }]);
  });

  test('leaves out a Bad Egg, or an unknown item, and says whose', () => {
    const party = [emeraldMember({ nickname: 'OOPS' }).fill(1, 40, 44), emeraldMember({ item: 999 })];
    expect(readSave(flash([emeraldSlot(party), 2]))).toMatchObject({
      party: [{ species: 'ralts' }],
      notices: [
        expect.stringMatching(/member 1 \(OOPS\) .*Bad Egg/),
        expect.stringMatching(/member 2 \(Ralts\) .*999/),
      ],
    });
  });

  test.each([151, 410])('marks species %i as disobedient unless it is from an event', (species) => {
    const read = (ribbons: number) => readSave(flash([emeraldSlot([emeraldMember({ species, ribbons })]), 2])).party[0];
    expect([read(0).disobedient, read(2 ** 31).disobedient]).toEqual([true, undefined]);
  });

  test('is refused with the cause', () => {
    const save = () => flash([emeraldSlot(), 2]);
    expectRefusal(save().subarray(0, 0x8000), /cut short: it has 32768 of 131072/);
    expectRefusal(save().fill(1, 5, 6), /neither of its slots/);
    expectRefusal(save().fill(20, 0xff4, 0xff5).fill(21, 0x1ff4, 0x1ff5), /ROM hack's save: it has more sectors/);
    expectRefusal(flash([emeraldSlot([emeraldMember({ species: 900 })]), 2]), /unknown species number 900.*ROM hack/);
    expectRefusal(flash([emeraldSlot([emeraldMember().fill(1, 40, 44)]), 2]), /fails its checksum/);
  });
});

describe('a FireRed save', () => {
  const read = (...args: Parameters<typeof fireRedSlot>) => readSave(flash([fireRedSlot(...args), 2]));

  test('gives its party, badges, items, Day Cares and battle style', () => {
    const save = read(undefined, (data) => {
      setFlags(data, WORLD + 0xee0, 0x820, 0x822);
      data.set([13, 0, 0x22 ^ 5, 0x22], WORLD + 0x310);
      data.set([0x53, 1, 0x22 ^ 1, 0x22], WORLD + 0x464);
      data.set([13, 0, 1, 0], WORLD + 0x298);
      for (const at of [0x3c98, 0x2f80]) data.set(emeraldMember().subarray(0, 80), WORLD + at);
    });
    expect(save).toMatchObject({ game: 'firered', party: [{ species: 'ralts' }], style: 'shift', notices: [] });
    expect([save.badges, save.bag, save.owned]).toEqual([
      ['boulder', 'thunder'],
      { potion: 5 },
      { potion: 6, hm01: 1 },
    ]);
    expect(save.dayCare).toHaveLength(2);
  });

  test.each([0, 0xffffffff, 0x12345678])('is known by its party, whatever its unread word holds: %i', (word) => {
    expect(read(undefined, (data) => data.writeUInt32LE(word, 0xac)).game).toBe('firered');
  });

  test("is LeafGreen's if its own Pokémon were met there, or its Deoxys has the Defense form's stats", () => {
    const deoxys = emeraldMember({ species: 410, version: 4 });
    deoxys.writeUInt16LE(40, 92);
    expect(read([emeraldMember({ version: 5 })]).game).toBe('leafgreen');
    expect(read([emeraldMember({ version: 5, owner: 7 })]).game).toBe('firered');
    expect(read([deoxys])).toMatchObject({ game: 'leafgreen', party: [{ species: 'deoxysdefense' }] });
  });

  test('is read as LeafGreen on request, with no notice', () => {
    expect(readSave(flash([fireRedSlot(), 2]), { game: 'leafgreen' })).toMatchObject({
      game: 'leafgreen',
      notices: [],
    });
  });
});

test('a blank or huge file is refused', () => {
  expectRefusal(flash(), /blank/);
  expectRefusal(new Uint8Array(2 << 20), /too large/);
});

test('a save is told from text, even when it is cut short', () => {
  const text = '\uFEFFPikachu\r\n- Surf\r\n';
  expect(isBinary(Buffer.from(`${text}\0${text}`))).toBe(false);
  expect([redSave(), redSave().subarray(0, 100), flash()].map(isBinary)).toEqual([true, true, true]);
  expect([Buffer.from(text), Buffer.from(text, 'utf16le'), Buffer.alloc(0)].map(isBinary)).toEqual([
    false,
    false,
    false,
  ]);
});
