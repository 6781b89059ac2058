import { describe, expect, test } from 'vitest';
import { detectGame, listTeams, parseTeam, readTeam } from '../index.js';
import { hiddenPowerOf } from './hidden-power.js';

const RED = 'Slurp (Mr. Mime)\nLevel: 50\n- Psychic\n- Soft-Boiled\n\nNidoran-F\n- Tackle\n';
const RED_PARTY = [
  { species: 'mrmime', nickname: 'Slurp', level: 50, moves: ['psychic', 'softboiled'] },
  { species: 'nidoranf', moves: ['tackle'] },
];
const BACKUP = [
  '=== [gen7ou] Modern ===\nGarchomp\nLevel: what\n- Outrage',
  '=== [gen1ou] Old/Boom ===\nGolem\n- Explosion',
  '=== [gen3ou] Sun ===\nGroudon\n- Earthquake',
  '=== [gen3uu] Sun #2 ===\nNinetales\n- Sunny Day',
].join('\n\n');

const one = (text: string, game: 'red' | 'emerald') => parseTeam(text, game)[0];
const noticesOf = (text: string, game: 'red' | 'emerald') => readTeam(text, game).notices.join('\n');

describe('a paste as people save it', () => {
  test.each<[string, string]>([
    ['clean', RED],
    ['CRLF and a byte order mark', `\uFEFF${RED.replaceAll('\n', '\r\n')}`],
    ['bare carriage returns', RED.replaceAll('\n', '\r')],
    ['indents, tabs and hard spaces', RED.replaceAll(' ', '\u00a0').replaceAll('\n', ' \n\t')],
    ['no blank lines', RED.replace('\n\n', '\n')],
    ['double spacing', RED.replaceAll('\n', '\n\n')],
    ['a title', `My best team\nSaved: Tuesday\n\n${RED}`],
    ['a title with no gap', `My best team\n${RED}`],
    ['comments and rules', `# Notes\n${RED.replace('\n\n', ' # heals\n-----\n// next\n')}`],
    ['a code fence', `\`\`\`\n${RED}\`\`\``],
    ['a fence glued to its first and last lines', `\`\`\`${RED.trim()}\`\`\``],
    ['a fence that names a language', `\`\`\`yaml\n${RED}\`\`\``],
    ['every line quoted', `Ann wrote:\n${RED.replace(/^/gm, '> ')}`],
    ['quoting twice over, with no space', RED.replace(/^/gm, '>>')],
    ['a chat quote', `>>> ${RED}`],
    ['forum tags', `[CODE]${RED}[/CODE]`],
    ['Markdown', RED.replace('Nidoran-F', '**Nidoran-F**').replaceAll('\n-', '\n\\-')],
    ['its moves on one line', RED.replace('- Psychic\n-', 'Moves: Psychic,')],
    ['its moves parted by slashes', RED.replace('- Psychic\n-', 'Moveset: Psychic /')],
    ['numbered moves', RED.replace('- Psychic\n-', 'Move 1: Psychic\nMove 2:')],
    ['moves without dashes', RED.replaceAll('\n- ', '\n')],
    ["PKHeX's arrows", RED.replace('- Psychic\n-', '↑ Psychic\n←')],
    [
      'a comment that names a species',
      RED.replace('Level', '# beats (Gengar)\nLevel').replace('Nidoran', '# or (Onix)\nNidoran'),
    ],
    ['colour codes', RED.replace('Psychic', '\x1b[1;32mPsychic\x1b[0m')],
    ['JSON in a code fence', `// Mine\n\`\`\`json\n${JSON.stringify(RED_PARTY)}\n\`\`\``],
    ['bullets', RED.replaceAll('\n- ', '\n• ')],
    ['empty move slots', `${RED}- None\n-\n`],
    ['old spellings', RED.replace('Soft-Boiled', 'Softboiled').replace('Nidoran-F', 'Nidoran♀')],
    ['a gender mark for a name', RED.replace('Nidoran-F', 'Nidoran (F)')],
    ['no colon after Level', RED.replace('Level: 50', 'Lv. 50')],
  ])('with %s gives the same party', (_, text) => {
    expect(parseTeam(text, 'red')).toEqual(RED_PARTY);
    const wide = Buffer.from(`\uFEFF${text.replace('\uFEFF', '')}`, 'utf16le');
    for (const bytes of [Buffer.from(text), wide, Buffer.from(wide).swap16()]) {
      expect(parseTeam(bytes, 'red')).toEqual(RED_PARTY);
    }
  });

  test.each([
    'Zap (Jolteon) (F) @ Leftovers\nAbility: Volt Absorb\nEVs: 4 SpD / 252 Spe\nTimid Nature\n- Thunderbolt',
    'Zap (JOLTEON) (f) @ LEFTOVERS\nABILITY: VOLT ABSORB\nEVS: 4 SPD / 252 SPE\nTIMID NATURE\n- THUNDERBOLT',
    'Zap (jolteon)(F)@leftovers\ntrait:voltabsorb\nevs: 4 spd/252 spe\nnature: timid\n-thunderbolt',
    'Zap (Jolteon) (F)\nItem: Leftovers\nAbility: Volt Absorb\nEVs: 4 SDef, 252 Spd\nTimid Nature (+Spd, -Atk)\n- Thunderbolt',
  ])('in any letter case or age gives the same set: %j', (text) => {
    expect(one(text, 'emerald')).toEqual({
      species: 'jolteon',
      nickname: 'Zap',
      gender: 'F',
      item: 'leftovers',
      ability: 'voltabsorb',
      evs: { spd: 4, spe: 252 },
      nature: 'timid',
      moves: ['thunderbolt'],
    });
  });

  test('whatever is ignored or assumed is reported, with its lines', () => {
    const notices = noticesOf(
      'Team A\n\nMew @ Berry\nAbility: Synchronize\nShiny: Yes\n- Surf / Pound\n\nOnix\nAbility: Sturdy\n- Bind',
      'red',
    );
    expect(notices).toContain('Ignored "Team A", which is not a Pokémon (line 1)');
    expect(notices).toContain('Ignored what Red lacks: ability, item.');
    expect(notices).toContain('Ignored what plays no part in these games: Shiny.');
    expect(notices).toContain('Took the first of several alternatives (line 6)');
    expect(notices).toContain('Assumed where not given: level 100');
  });

  test('"No Ability" is nothing to report', () => {
    expect(noticesOf('Mew\nAbility: No Ability\n- Pound', 'red')).not.toContain('ability');
  });
});

describe('a refusal says where and what', () => {
  test.each<[string, string | RegExp]>([
    ['Pikachu\n- Surf\n\nPikchu\n- Surf', 'line 4: Unknown species "Pikchu". Did you mean Pikachu?'],
    ['Pikachu\n- Thunderbot', 'line 2: Unknown move "Thunderbot". Did you mean Thunderbolt?'],
    ['Pikachu\n- Surf\nThunderbot', 'line 3: Unknown species'],
    ['Pikachu\nLevle: 5\n- Surf', 'line 2: Unknown line "Levle". Did you mean level?'],
    ['Pikachu\nLevel: 101\n- Surf', 'line 2: Expected a whole number from 1 to 100'],
    ['Pikachu\nLevel: 5\nLevel: 6\n- Surf', 'line 3: "Pikachu" already has its level'],
    ['Pikachu\nDVs: 16 Atk\n- Surf', /^line 2: .*0 to 15/],
    ['Pikachu\nIVs: 32 Atk\n- Surf', /^line 2: .*0 to 31/],
    ['Pikachu\nEVs: 4 Atk / 8 Atk\n- Surf', 'line 2: Atk is given twice'],
    ['Pikachu\nEVs: 252 Atk 252 Spe\n- Surf', 'line 2: Expected a number and a stat'],
    ['Pikachu\nIVs: 2 Atk\nDVs: 1 Atk\n- Surf', 'not both'],
    ['Pikachu\n- Surf\n- Fly\n- Dig\n- Cut\n- Rest', 'line 6: Pikachu has more than 4 moves'],
    ['- Surf', "line 1: Expected a Pokémon's name"],
    ['', 'There is no Pokémon here'],
    ['__proto__\n- constructor', 'Unknown species "__proto__"'],
    ['Mew\n- Pound\n'.repeat(7), 'There are 7 Pokémon here, and a party holds at most 6'],
    [`${'Mew\n- Pound\n'.repeat(6)}Emboar\n- None`, /line 13: Red has no species "Emboar".*ROM hack/],
    ['x'.repeat(301), 'line 1: A line may have at most 300 characters'],
    ['\n'.repeat(2 ** 21 + 1), 'at most 2 MiB'],
    ['[{"species": "Mew", "moves": ["Pound"], "levle": 5}]', 'party[0]: Unknown field "levle". Did you mean level?'],
    ['[{"species": "Mew", "moves": ["Pound"], "level": "5"}]', 'party[0].level: Expected number'],
    ['[{"species": "Mew", "moves": ["Pound"], "dvs": {"__proto__": 1}}]', 'Unknown field "dvs.__proto__"'],
    ['[{"moves": ["Pound"]}]', 'party[0].species: This is missing'],
    ['[{"species": "Mew",]', 'not valid JSON'],
  ])('case %#', (text, message) => {
    expect(() => parseTeam(text, 'red')).toThrow(message);
  });

  test('text in another encoding is named as such', () => {
    expect(() => parseTeam(Buffer.from(`Pépé (Mew)\n${RED}`, 'latin1'), 'red')).toThrow('not UTF-8');
    expect(() => parseTeam(Buffer.from(RED, 'utf16le'), 'red')).toThrow('UTF-16 text with no byte-order mark');
  });
});

describe('a backup of several teams', () => {
  test('gives the only team for the game, whatever is wrong with the others', () => {
    expect(readTeam(BACKUP, 'red')).toMatchObject({ name: 'Old/Boom', party: [{ species: 'golem' }] });
  });

  test('lists the teams when more than one could be meant', () => {
    expect(() => readTeam(BACKUP, 'emerald')).toThrow(/2 teams[^]*#3 \[gen3ou\] "Sun"\n {2}#4 \[gen3uu\] "Sun #2"/);
    expect(listTeams(BACKUP).map(({ game }) => game)).toEqual([null, 'red', 'emerald', 'emerald']);
  });

  test.each([
    ['3', 'groudon'],
    ['sun', 'groudon'],
    ['Sun #2', 'ninetales'],
    ['boom', 'golem'],
  ])('picks %j by number or name', (pick, species) => {
    expect(parseTeam(BACKUP, 'emerald', { pick })[0].species).toBe(species);
  });

  test('refuses a pick that fits nothing', () => {
    expect(() => readTeam(BACKUP, 'red', { pick: '9' })).toThrow('No team here fits "9"');
  });
});

test.each([
  ['Mew\n- Pound', null],
  ['=== [gen1ou] A ===\nMew @ Leftovers\n- Pound', 'red'],
  ['Mew\nDVs: 3 Atk\n- Pound', 'red'],
  ['Mew\nBold Nature\n- Pound', 'emerald'],
  ['{"game": "emerald", "party": []}', 'emerald'],
  [BACKUP, null],
])('a header or a field tells the game: %#', (text, game) => {
  expect(detectGame(text)).toBe(game);
});

describe('Red', () => {
  test('"IVs: 2 Atk" is an Attack DV of 1, with 15 for the others', () => {
    expect(one('Mew\nIVs: 2 Atk\n- Pound', 'red').dvs).toEqual({ atk: 1, def: 15, spc: 15, spe: 15 });
  });

  test('EVs become Stat Exp, with none for a stat left out', () => {
    expect(one('Mew\nEVs: 252 HP / 100 SpA / 100 SpD\n- Pound', 'red').statExp).toEqual({
      hp: 65535,
      atk: 0,
      def: 0,
      spc: 10000,
      spe: 0,
    });
  });

  test('DVs and Stat Exp have lines of their own', () => {
    expect(one('Mew\nDVs: 3 Atk / 9 Special\nStat Exp: 1200 Spe\n- Pound', 'red')).toMatchObject({
      dvs: { atk: 3, def: 15, spc: 9, spe: 15 },
      statExp: { atk: 0, spe: 1200 },
    });
  });
});

describe('Emerald', () => {
  const TYPES = 'Fighting Flying Poison Ground Rock Bug Ghost Steel Fire Water Grass Electric Psychic Ice Dragon Dark';

  test.each(TYPES.split(' '))(
    'Hidden Power [%s] with no IVs gets IVs for that type at power 70, and says so',
    (type) => {
      const { party, notices } = readTeam(`Jolteon\n- Hidden Power [${type}]`, 'emerald');
      expect(party[0].moves).toEqual(['hiddenpower']);
      expect(hiddenPowerOf(party[0].ivs)).toEqual({ type, power: 70 });
      expect(notices[0]).toContain(`chosen to give Hidden Power ${type} at power 70`);
    },
  );

  test('IVs that give another Hidden Power stand, and the conflict is reported', () => {
    const { party, notices } = readTeam('Jolteon\nIVs: 0 Atk\n- Hidden Power [Ice]', 'emerald');
    expect(party[0].ivs).toEqual({ atk: 0 });
    expect(notices[0]).toContain('Dragon at power 68, not Ice');
  });

  test.each(['Deoxys', 'Deoxys-Attack', 'deoxys-defense'])('%s is the Speed form, with a notice', (name) => {
    expect(one(`${name}\n- Wrap`, 'emerald').species).toBe('deoxysspeed');
    expect(noticesOf(`${name}\n- Wrap`, 'emerald')).toContain('as Deoxys-Speed, the only form that Emerald has');
  });

  test("Red's lines are refused", () => {
    expect(() => parseTeam('Mew\nDVs: 3 Atk\n- Pound', 'emerald')).toThrow(
      "line 2: DVs and Stat Exp are the first generation's",
    );
  });
});

describe('a JSON party', () => {
  test('is a list, or an object with a party', () => {
    expect(parseTeam(JSON.stringify(RED_PARTY), 'red')).toEqual(RED_PARTY);
    expect(readTeam(`\uFEFF${JSON.stringify({ party: RED_PARTY, badges: ['boulder'] })}`, 'red')).toMatchObject({
      party: RED_PARTY,
      badges: ['boulder'],
    });
  });

  test("may be Showdown's", () => {
    const set = { name: 'Bob', species: 'Mew', gender: '', item: '', happiness: 0, shiny: true, moves: ['Pound'] };
    expect(one(JSON.stringify([set]), 'emerald')).toEqual({
      nickname: 'Bob',
      species: 'mew',
      friendship: 0,
      moves: ['pound'],
    });
  });
});

test('a likely slip that a battle can still play is kept, and reported', () => {
  expect(noticesOf('Mew\nEVs: 252 HP / 252 Atk / 7 Spe\n- Surf', 'emerald')).toContain('more than the 510');
  expect(noticesOf('Mew\n- Surf\n- surf', 'red')).toContain('the same move twice');
  expect(noticesOf('Mew\nEVs: 252 HP / 252 Atk / 6 Spe\n- Surf\n- Cut', 'emerald')).not.toMatch(/510|twice/);
});

describe('a paste whose level has been edited', () => {
  const mew = (level: number, line: string) => readTeam(`Mew\nLevel: ${level}\n${line}\n- Pound`, 'emerald');

  test('says that the stats written in it still stand', () => {
    expect(mew(5, 'Stats: 26 HP / 16 Atk').notices.join()).not.toContain('Kept the stats');
    expect(mew(9, 'Stats: 26 HP / 16 Atk').notices.join()).toMatch(/Kept the stats.*line 3/);
  });

  test('says why its experience is refused', () => {
    expect(() => mew(9, 'Exp: 135')).toThrow(/line 3: .*must fit the level/);
  });
});
