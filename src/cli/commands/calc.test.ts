import { describe, expect, test } from 'vitest';
import { createBattle } from '../../index.js';
import { runCommand, scratchFile } from '../run.fixture.js';

/** Splits at spaces, with `_` for a space within a word. */
const words = (line: string) => line.split(' ').map((word) => word.replaceAll('_', ' '));

async function calc(line: string, ...more: string[]) {
  const { code, stdout, stderr } = await runCommand(['calc', ...words(line), ...more, '--json', '--uses', '1']);
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

describe('cases that other calculators have got wrong', () => {
  const NIDOKING = '--game red --attacker Nidoking:45 --attacker-stat-exp 0 --defender trainer:sabrina@Alakazam';
  const SWAMPERT = '--game emerald --attacker Swampert --defender Snorlax';

  test.each([
    ['--game red --attacker Starmie --defender Articuno --move Ice_Beam', 57, 68],
    ['--game red --attacker Chansey:7 --attacker-dvs 0 --attacker-stat-exp 0 --defender Rhydon --move Rage', 1, 1],
    ['--game red --attacker Tauros --defender Cloyster --defender-stages def+1 --move Body_Slam', 40, 48],
    [
      '--game red --attacker Tauros --defender Cloyster --defender-stages +1_Defense --reflect --move Body_Slam',
      79,
      93,
    ],
    [`${NIDOKING} --move Earthquake`, 104, 123],
    [`${NIDOKING} --badges boulder --move Earthquake`, 117, 138],
    [`${NIDOKING} --badges boulder --move Harden --move Earthquake`, 131, 154],
    [`${NIDOKING} --badges boulder --move Harden --move Harden --move Earthquake`, 146, 172],
    ['--game emerald --attacker Starmie --defender Charizard --move Ice_Beam', 79, 93],
    [`${SWAMPERT} --move Earthquake --badges stone`, 183, 216],
    [`${SWAMPERT} --move Earthquake`, 166, 196],
    [`${SWAMPERT} --move Earthquake --doubles`, 166, 196],
    [`${SWAMPERT} --move Surf --doubles`, 43, 51],
  ])('%s does %i to %i', async (line, min, max) => {
    expect((await calc(line)).damage).toMatchObject({ min, max });
  });

  test('Spit Up after one Stockpile does exactly 94, with no critical hit', async () => {
    const odds = await calc('--game emerald --attacker Swalot --defender Snorlax --move Stockpile --move Spit_Up');
    expect(odds).toMatchObject({ damage: { min: 94, max: 94 }, critDamage: { max: 94 }, critChance: 0 });
  });

  test('in Red, Counter doubles the whole of the hit that broke a Substitute', async () => {
    const p1 = {
      party: [{ species: 'Chansey', moves: ['Counter', 'Splash'] }],
      active: [{ effects: { substitute: 50 } }],
    };
    const battle = createBattle({
      game: 'red',
      seed: 3,
      sides: [p1, { party: [{ species: 'Pidgeot', moves: ['Body Slam'] }] }],
    });
    const saved = () => scratchFile('saved.json', JSON.stringify(battle));
    const slam = await calc('--attacker p2a --move Body_Slam', saved());
    battle.step({ p1a: 'move 2', p2a: 'move 1' });
    const { damage } = await calc('--move Counter', saved());
    expect(slam.damage.min).toBeGreaterThan(50);
    expect([...slam.damage.rolls, ...slam.critDamage.rolls].map((roll) => 2 * roll.damage)).toContain(damage.max);
  });
});

describe('--explain', () => {
  async function explained(attacker: string, move: string, defender: string) {
    const { stdout } = await runCommand([
      'calc',
      '--game',
      'red',
      '--attacker',
      attacker,
      '--defender',
      defender,
      '--move',
      move,
      '--explain',
    ]);
    const [, steps] = /(Base [^]*?message: .*)/.exec(stdout)!;
    return steps.split('\n').map((line) =>
      line
        .trim()
        .replace(/ +/g, ' ')
        .replace(/ \(2 ×.*/, ''),
    );
  }

  test.each([
    ['R24', 'Chansey:2', 2, 1, 0, 'a miss'],
    ['R25', 'Chansey:16', 3, 1, 0, 'a miss'],
    ['R26', 'Chansey:23', 4, 2, 1, 'not very effective'],
  ])('%s two halving rows: %s takes %i to %i to %i', async (_, attacker, base, first, second, message) => {
    expect(await explained(attacker, 'Mega Drain', 'Charizard:100')).toEqual([
      `Base ${base}`,
      `Chart ${first} Grass on Fire: ${base} × 5 / 10`,
      `Chart ${second} Grass on Flying: ${first} × 5 / 10`,
      `The game's message: ${message}`,
    ]);
  });

  test('R27 R28 Ice on Water/Flying loses a point, and is called super effective', async () => {
    expect(await explained('Chansey:12', 'Ice Beam', 'Gyarados')).toEqual([
      'Base 3',
      'Chart 1 Ice on Water: 3 × 5 / 10',
      'Chart 2 Ice on Flying: 1 × 20 / 10',
      'Roll 2 2 × 255 / 255',
      "The game's message: super effective",
    ]);
  });

  test('R29 Ground on Rock/Flying does nothing, and is called a miss', async () => {
    const lines = await explained('Tauros', 'Earthquake', 'Aerodactyl');
    expect(lines.slice(1)).toEqual([
      expect.stringMatching(/^Chart 0 Ground on Flying/),
      'Chart 0 Ground on Rock: 0 × 20 / 10',
      "The game's message: a miss",
    ]);
    const odds = await calc('--game red --attacker Tauros --defender Aerodactyl --move Earthquake');
    expect(odds).toMatchObject({ message: 'miss', damage: { max: 0 }, hitChance: 255 / 256 });
  });
});

test('flags set the item, ability, status, weather and screens', async () => {
  const most = async (flags: string) =>
    (await calc(`--game emerald --attacker Swampert --defender Snorlax ${flags}`)).damage.max;
  const [quake, surf] = [await most('--move Earthquake'), await most('--move Surf')];
  expect((await most('--move Earthquake --attacker-item Choice_Band')) / quake).toBeCloseTo(1.5, 1);
  expect((await most('--move Earthquake --attacker-status burned')) / quake).toBeCloseTo(0.5, 1);
  expect((await most('--move Surf --attacker-hp 10%')) / surf).toBeCloseTo(1.5, 1);
  expect((await most('--move Surf --weather rain --light-screen')) / surf).toBeCloseTo(0.75, 1);
  expect(await most('--move Earthquake --defender-ability Levitate')).toBe(0);
});

test("with no move it tabulates the attacker's, and with two teams every matchup", async () => {
  const { moves } = await calc('--attacker trainer:brock@Onix --defender Squirtle:12');
  expect(moves.map(({ move }: { move: string }) => move)).toEqual(['tackle', 'screech', 'bide']);
  const { stdout } = await runCommand(['calc', 'trainer:misty', 'trainer:brock']);
  expect(stdout).toMatch(/Starmie +Geodude +faster +Bubble Beam/);
});

test('the notes say what entering did and what stages leave out, each with its remedy', async () => {
  const { notices } = await calc('--game emerald --attacker Machamp --defender Salamence --move Strength');
  expect(notices.at(-1)).toMatch(/Salamence's Intimidate.* --attacker-stages atk\+0/);
  const staged = await calc(
    '--game red --attacker Kingler --defender Mew --badges 1 --attacker-stages def+1 --move Cut',
  );
  expect(staged.notices.at(-1)).toMatch(/Stacked badge boosts are not counted.*--move/);
  const { stdout } = await runCommand([
    'calc',
    ...words('--game red --attacker Jynx --defender Mew --attacker-status slp --move Psychic'),
  ]);
  expect(stdout).toMatch(/It must wake up first.*\n +Damage +\d\d/);
});

test.each([
  ['--game red --attacker Jinx --defender Onix', 'Did you mean Jynx?'],
  ['--game red --attacker Jynx:0 --defender Onix', 'from 1 to 100'],
  ['--game red --attacker Jynx --defender Onix --move Ice_Bean', 'Did you mean Ice Beam?'],
  ['--game red --attacker Jynx', 'Give an --attacker and a --defender'],
  [
    '--game red --attacker Jynx --defender Onix --attacker-item Leftovers',
    '--attacker-item: This is only for the third generation',
  ],
  ['--game red --attacker Jynx --defender Onix --attacker-stages spa+1', 'one of atk, def'],
  ['--game red --attacker Jynx --defender Onix --attacker-stages atk+7', '--attacker-stages'],
  ['--game red --attacker Jynx --defender Onix --defender-hp 9999', "Onix's HP: Expected a whole number from 0 to 273"],
  ['--game red --attacker Jynx --defender Onix --defender-effects constructor', 'Unknown field'],
  ['--attacker trainer:brock@Mew --defender Onix', 'no "Mew"'],
  ['--game red --attacker Jynx --defender Onix --explain', '--move'],
])('%s is refused', async (line, message) => {
  const { code, stderr } = await runCommand(['calc', ...words(line)]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});
