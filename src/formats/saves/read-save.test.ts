import { describe, expect, test } from 'vitest';
import { isSave, readSave } from './read-save.js';
import {
  emeraldMember,
  emeraldSlot,
  flash,
  redMember,
  redSave,
  sealGameBoy,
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
        stats: { hp: 28, atk: 16, def: 11, spe: 23, spc: 15 },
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

  test('takes the current box from the main data, and the others from banks that pass their checksums', () => {
    const save = redSave(undefined, (bytes) => {
      bytes[0x284c] = 0x81;
      writeRedList(bytes, 0x30c0, [redMember({ exp: 8000 })], true);
      for (let box = 0; box < 6; box++)
        writeRedList(bytes, 0x4000 + box * 0x462, box === 2 ? [redMember(), redMember({ species: 31 })] : [], true);
      sealGameBoy(bytes, 0x4000, 0x5a4c);
    });
    const { boxes, notices } = readSave(save);
    expect(boxes.map((box) => box.map((member) => member.level))).toEqual([[], [20], [10], ...Array(9).fill([])]);
    expect(notices[0]).toBe('A Pokémon in box 3 has the unknown species number 31, and is left out.');
    expect(notices[1]).toBe('Box 7 is damaged, and is left out.');
  });

  test('says so when experience does not fit the level', () => {
    const { party, notices } = readSave(redSave([redMember({ exp: 5 })]));
    expect(party[0]).toMatchObject({ level: 10, exp: 1000 });
    expect(notices).toEqual([expect.stringContaining('does not fit level 10')]);
  });

  test("is Yellow's if the starter was Pikachu", () => {
    const save = redSave(undefined, (bytes) => (bytes[0x29c3] = 84));
    expect(readSave(save)).toMatchObject({
      game: 'red',
      cartridge: 'Yellow',
      notices: [expect.stringContaining("Red's")],
    });
  });

  test("may have an emulator's footer, or be a view into a larger buffer", () => {
    const padded = Buffer.concat([Buffer.alloc(3), redSave(), Buffer.alloc(44, 7)]).subarray(3);
    expect(readSave(padded)).toEqual(readSave(redSave()));
  });

  test('is refused with the cause', () => {
    expectRefusal(redSave().subarray(0, 20000), /cut short: it has 20000 of 32768/);
    expectRefusal(redSave().fill(9, 0x2f40, 0x2f41), /checksum is wrong/);
    expectRefusal(redSave([]), /party in this save is empty/);
    expectRefusal(redSave([redMember({ species: 31 })]), /member 1 has the unknown species number 31/);
    expectRefusal(sealGameBoy(Buffer.alloc(0x8000).fill(3, 0x2598, 0x3594), 0x2598, 0x3594), /Japanese/);
    const crystal = Buffer.alloc(0x8000).fill(1, 0x2009, 0x2109);
    crystal.writeUInt16LE(0x100, 0x2d0d);
    expectRefusal(crystal, /Generation 2/);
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
        stats: { hp: 26, atk: 12, def: 11, spe: 14, spa: 13, spd: 15 },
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

  test("is told from Ruby's and FireRed's, which are read with a notice", () => {
    const ruby = emeraldSlot(undefined, (data) => (data[0xee9] = 0));
    const fireRed = emeraldSlot([], (data) => {
      data.writeUInt32LE(1, 0xac);
      data.set([1, 0, 0, 0, ...emeraldMember()], WORLD + 0x34);
    });
    for (const [slot, cartridge] of [
      [ruby, 'Ruby/Sapphire'],
      [fireRed, 'FireRed/LeafGreen'],
    ] as const) {
      expect(readSave(flash([slot, 2]))).toMatchObject({
        cartridge,
        party: [{ species: 'ralts' }],
        notices: [expect.stringContaining("Emerald's")],
      });
    }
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

test('a blank or huge file is refused', () => {
  expectRefusal(flash(), /blank/);
  expectRefusal(new Uint8Array(2 << 20), /too large/);
});

test('a save is told from text, even when it is cut short', () => {
  const text = '\uFEFFPikachu\r\n- Surf\r\n';
  expect(isSave(Buffer.from(`${text}\0${text}`))).toBe(false);
  expect([redSave(), redSave().subarray(0, 100), flash()].map(isSave)).toEqual([true, true, true]);
  expect([Buffer.from(text), Buffer.from(text, 'utf16le'), Buffer.alloc(0)].map(isSave)).toEqual([false, false, false]);
});
