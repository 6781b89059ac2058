// Pastes as each exporter writes them.
import { describe, expect, test } from 'vitest';
import { getDex } from '../../index.js';
import { detectGame, parseTeam, pickParty, printTeam, readTeam } from '../index.js';
import { hiddenPowerOf } from './hidden-power.js';

const one = (text: string, game = 'emerald') => parseTeam(text, game)[0];
const noticesOf = (text: string, game = 'emerald') => readTeam(text, game).notices.join('\n');

describe("the first generation's IVs and EVs", () => {
  const FILLER = 'Friendship: 0\nHardy Nature';
  const IVS = 'IVs: 6 HP / 10 Atk / 3 Def / 2 SpA / 2 SpD';
  const DVS = { atk: 10, def: 3, spe: 15, spc: 2 };

  test.each([
    ["PKHeX's filler", `${FILLER}\nIVs: 10 Atk / 3 Def / 2 SpA / 2 SpD`],
    ['an EV above 255', 'EVs: 900 HP\nIVs: 10 Atk / 3 Def / 2 SpA / 2 SpD'],
    ['an HP that follows from the others', IVS],
    ["PKHeX's new layout", `EVs:  (Hardy)\n${IVS}\nFriendship: 0`],
  ])('are DVs as they stand, given %s', (_, lines) => {
    expect(one(`Onix\n${lines}\n- Bind`, 'red').dvs).toEqual(DVS);
  });

  test("are Stat Exp in PKHeX's paste, however small, and none where it leaves the line out", () => {
    const party = parseTeam(`Onix\n${FILLER}\nEVs: 252 Atk / 70 Spe\n- Bind\n\nAbra\n${FILLER}\n- Pound`, 'red');
    expect(party.map(({ statExp }) => statExp)).toEqual([
      { hp: 0, atk: 252, def: 0, spe: 70, spc: 0 },
      { hp: 0, atk: 0, def: 0, spe: 0, spc: 0 },
    ]);
  });

  test('take their scale from the rest of the paste', () => {
    const second = (first: string) => parseTeam(`Abra\n${first}\n- Pound\nOnix\nIVs: 8 Atk\n- Bind`, 'red')[1].dvs?.atk;
    expect([second('EVs: 3000 Spe'), second('IVs: 30 Spe')]).toEqual([8, 4]);
  });

  test('get a notice of how to say otherwise only where the scale cannot be told', () => {
    expect(noticesOf('Onix\nIVs: 8 Atk\n- Bind', 'red')).toMatch(/Halved.*write "DVs:"/);
    expect(noticesOf('Onix\nIVs: 8 Atk / 30 Def\n- Bind', 'red')).not.toContain('Halved');
  });

  test("point to Red when they are PKHeX's, despite its nature", () => {
    expect(detectGame(`Onix (M)\n${FILLER}\n- Bind`)).toBe('red');
    expect(detectGame(`Onix (M)\nAbility: Sturdy\n${FILLER}\n- Bind`)).toBe('emerald');
  });
});

describe("Showdown's new layout", () => {
  const OLD = 'Starmie @ Lum Berry\nAbility: Illuminate\nEVs: 4 HP / 252 Spe\nTimid Nature\n- Surf';

  test.each([
    'Starmie\n[Illuminate] @ Lum Berry\n- Surf\n- \nEVs: 4 HP / - Atk / 252+ Spe (Timid)\nShiny',
    'Starmie\n[Illuminate]\n@ Lum Berry\n- Surf\nEVs: 4 HP / - Atk / 252+ Spe',
  ])('gives the same set as the old: %j', (text) => {
    expect(one(text)).toEqual(one(OLD));
  });

  test('may have placeholders, and a neutral nature twice', () => {
    expect(one('Abra\n[(select ability)] @ (no item)\n- Pound\nEVs: 8 Def (Quirky)\nQuirky Nature')).toEqual({
      species: 'abra',
      evs: { def: 8 },
      nature: 'quirky',
      moves: ['pound'],
    });
  });

  test('is refused where the signs and the nature disagree', () => {
    expect(() => one('Abra\nEVs: 4+ Def / - Atk (Timid)\n- Pound')).toThrow('line 2: The + and - do not fit');
  });
});

test.each(['1/2/3/4/5/6', 'H:1 A:2 B:3 C:4 D:5 S:6', '1 HP / 2 Attack / 3 Defense / 4 Sp. Atk / 5 Sp. Def / 6 Speed'])(
  "each of PKHeX's styles of stats is read: %s",
  (line) => {
    expect(one(`Abra\nIVs: ${line}\n- Pound`).ivs).toEqual({ hp: 1, atk: 2, def: 3, spa: 4, spd: 5, spe: 6 });
  },
);

test.each([
  '#1',
  '# one',
  '//x',
  '-Ace-',
  '- Ace',
  '*Star*',
  '~',
  '>:3',
  '[Rex]',
  '{Rex}',
  '@me',
  'Lv 5',
  'HP: 1',
  'Talent:',
])('the nickname %j starts a Pokémon, first or second', (nickname) => {
  const odd = `${nickname} (Chansey) (F) @ Leftovers\nBold Nature\n- Pound\n`;
  const sets = [one(odd), parseTeam(`Onix\n- Bind\n\n${odd}`, 'emerald')[1]];
  for (const set of sets) expect(set).toMatchObject({ species: 'chansey', nickname, nature: 'bold' });
});

test("a misspelt species after a nickname with # is refused, and its lines are not another's", () => {
  expect(() => one('Onix\n- Bind\n\n#1 (Chansy)\n- Pound')).toThrow('line 4: Unknown species "Chansy"');
});

test("the first of an analysis's alternatives is taken, with a notice", () => {
  const text = 'Onix @ Hard Stone / Quick Claw\nAbility: Sturdy or Rock Head\nJolly / Adamant Nature\n- Bind / Dig';
  expect(one(text)).toEqual({
    species: 'onix',
    item: 'hardstone',
    ability: 'sturdy',
    nature: 'jolly',
    moves: ['bind'],
  });
  expect(noticesOf(text)).toContain('first of several alternatives (lines 1, 2, 3, 4)');
});

test.each(['Pidgey\nLevel: 28', '[{"species": "Pidgey", "level": 28}]', 'Pidgey||||||||||28|'])(
  'a Pokémon without moves knows the last four that it has learnt, with a notice: %j',
  (text) => {
    expect(one(text, 'red').moves).toEqual(['sandattack', 'quickattack', 'whirlwind', 'wingattack']);
    expect(noticesOf(text, 'red')).toContain('Pidgey has no moves given');
  },
);

describe('Frustration', () => {
  test('means no happiness where the paste gives none, as in Showdown', () => {
    expect(one('Tauros\n- Frustration').friendship).toBe(0);
    expect(one('Tauros\nHappiness: 90\n- Frustration').friendship).toBe(90);
    expect(one('Tauros\n- Return').friendship).toBeUndefined();
  });

  test('keeps the usual happiness through printing', () => {
    const printed = printTeam([{ species: 'tauros', moves: ['frustration'] }], getDex('emerald'));
    expect(one(printed).friendship).toBe(255);
  });
});

describe('a packed team', () => {
  test.each([',Grass', ',Grass,ultraball', ',ultraball,Grass', '70,,Grass'])(
    "finds Hidden Power's type in %j",
    (rest) => {
      expect(hiddenPowerOf(one(`Zapdos||||HiddenPower|||||||${rest}`).ivs).type).toBe('Grass');
    },
  );

  test('keeps its share of HP, as a paste does', () => {
    const hp = (text: string) => one(text).hp;
    expect([hp('Mew||||Pound||||||50|,,,,,,50'), hp('Mew\nLevel: 50\nHP: 50%'), hp('Mew\nHP: 30 / 341')]).toEqual([
      88, 88, 30,
    ]);
  });
});

test.each([
  ['German', 'Glurak\nFähigkeit: Großbrand\n- Glut'],
  ['French', 'Dracaufeu\nNiveau : 50\n- Flammèche'],
  ['Spanish', 'Charizard\nNaturaleza Firme\n- Ascuas'],
  ['Italian', 'Charizard\nAbilità: Aiutofuoco\n- Braciere'],
  ['Japanese', 'リザードン\n特性 もうか\n- ひのこ'],
  ['an item in another script', 'Charizard\nItem: たべのこし\n- Ember'],
  ['no label', 'Charizard\n- Lanzallamas'],
])('a paste in another language is refused as that: %s', (_, text) => {
  expect(() => one(text)).toThrow(/^line 2: .*Only English names are read/);
});

describe('a paste of more than six', () => {
  const dex = getDex('red');
  const species = dex.species.all.slice(0, 9).map(({ id }) => id);
  const team = readTeam(species.map((id) => `${id}\n- Tackle`).join('\n\n'), 'red');

  test('is a party and a box, numbered straight on', () => {
    expect([team.party.length, team.boxes.map((box) => box.length)]).toEqual([6, [3]]);
    const picked = pickParty(team, ['9', '1', 'box1:2', 'squirtle'], dex);
    expect(picked.map((set) => set.species)).toEqual(['blastoise', 'bulbasaur', 'wartortle', 'squirtle']);
  });

  test('is refused past its limit', () => {
    expect(() => readTeam('Mew\n- Pound\n'.repeat(1001), 'red')).toThrow('at most 1000 Pokémon');
  });
});

test.each([
  '{"gamesList": [{"text": "Emerald"}], "games": {"1": {"encounters": []}}}',
  '{"game": {"name": "Emerald"}, "pokemon": [{"species": "Mudkip", "status": "Team"}]}',
  '[{"location": "Route 101", "pokemon": "wurmple", "status": 1}]',
])("a Nuzlocke tracker's JSON is named as that: %#", (json) => {
  expect(() => one(json)).toThrow("a Nuzlocke tracker's file");
});
