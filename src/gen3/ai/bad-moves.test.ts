import { expect, test } from 'vitest';
import { maybe, scoreChanges, type Row } from './ai.fixture.js';

// prettier-ignore
test.each<Row>([
  ['Tackle', 'on a Ghost', { target: { species: 'Gengar' } }, -10],
  ['Earthquake', 'on a Zapdos, whose Flying row comes last', { target: { species: 'Zapdos' } }, -10],
  ['Earthquake', 'on a Skarmory, whose later Steel row hides the immunity', { target: { species: 'Skarmory' } }, 0],
  ['Thunderbolt', 'on a species that may have Volt Absorb', { target: { species: 'Lanturn', ability: 'Illuminate' } }, maybe(-12, 128)],
  ['Surf', 'on Water Absorb', { target: { species: 'Vaporeon' } }, -12],
  ['Ember', 'on Flash Fire', { target: { species: 'Flareon' } }, -12],
  ['Fissure', 'on Levitate', { target: { species: 'Weezing' } }, -10],
  ['Magnitude', 'on Levitate', { target: { species: 'Weezing' } }, -10],
  ['Surf', 'on Wonder Guard', { target: { species: 'Shedinja' } }, -10],
  ['Night Shade', 'on a Wonder Guard that is weak to it', { target: { species: 'Shedinja' } }, 0],
  ['Psywave', 'on Wonder Guard', { target: { species: 'Shedinja' } }, -10],
  ['Growl', 'on Soundproof', { target: { species: 'Exploud' } }, -10],
  ['Hyper Voice', 'on Soundproof', { target: { species: 'Exploud' } }, 0],
  ['Sheer Cold', 'from a lower level', { user: { level: 99 } }, -10],
  ['Explosion', 'as the last against more', { user: { alone: true } }, -10],
  ['Explosion', 'as the last against the last', { user: { alone: true }, target: { alone: true } }, -1],
  ['Dream Eater', 'on the waking', {}, -8],
  ['Dream Eater', 'on a sleeping Dark type', { target: { species: 'Umbreon', status: 'slp' } }, -10],
  ['Will-O-Wisp', 'on Water Veil that it has yet to see', { target: { ability: 'Water Veil' } }, 0],
  ['Growl', 'at the bottom of Attack', { target: { boosts: { atk: -6 } } }, -10],
  ['Future Sight', 'with none on its way', {}, +5],
  ['Future Sight', 'with one on its way at either side', { after: 'Future Sight' }, -12],
  ['Fake Out', 'after its first turn', { after: 'Splash' }, -10],
  ['Swallow', 'with nothing stockpiled', {}, -10],
  ['Belly Drum', 'at half HP', { user: { hp: 50 } }, -10],
  ['Calm Mind', 'at the top of its first stat', { user: { boosts: { spa: 6 } } }, -10],
  ['Dragon Dance', 'at the top of its second', { user: { boosts: { spe: 6 } } }, -8],
  ['Tickle', 'at the bottom of Defense', { target: { boosts: { def: -6 } } }, -8],
  ['Memento', 'as the last', { user: { alone: true } }, -10],
  ['Scary Face', 'on Speed Boost', { target: { species: 'Ninjask' } }, -10],
  ['Scary Face', 'on a species that only may have Speed Boost', { target: { species: 'Yanma' } }, 0],
  ['Leer', 'on White Smoke', { target: { species: 'Torkoal' } }, -10],
  ['Haze', 'with nothing to gain', { user: { boosts: { atk: 1 } } }, -10],
  ['Psych Up', 'with something to gain', { target: { boosts: { spe: 1 } } }, 0],
  ['Hypnosis', 'through Safeguard', { target: { side: { safeguard: true } } }, -10],
  ['Toxic', 'on Steel', { target: { species: 'Mawile' } }, -10],
  ['Will-O-Wisp', 'on a type that resists Fire', { target: { species: 'Golem' } }, -10],
  ['Confuse Ray', 'on the confused', { target: { effects: { confusion: 3 } } }, -5],
  ['Attract', 'on the same gender', { user: { species: 'Abra' }, target: { species: 'Abra' } }, -10],
  ['Attract', 'on Oblivious', { user: { species: 'Abra' }, target: { species: 'Jynx' } }, -10],
  ['Attract', 'on a female that has transformed', { user: { species: 'Abra' }, target: { species: 'Abra', gender: 'F' }, after: 'Transform' }, 0],
  ['Nightmare', 'on the waking', {}, -8],
  ['Roar', 'on the last', { target: { alone: true } }, -10],
  ['Spikes', 'on one layer', { target: { side: { spikes: 1 } } }, -10],
  ['Rain Dance', 'in rain', { weather: 'raindance' }, -8],
  ['Hail', 'under a clear sky, which Speed Boost makes it take for hail', { target: { species: 'Ninjask' } }, -8],
  ['Substitute', 'at a quarter of its HP', { user: { hp: 25 } }, -10],
  ['Refresh', 'while asleep', { user: { status: 'slp' } }, -10],
  ['Recycle', 'with nothing used', {}, -10],
  ['Helping Hand', 'in a single battle', {}, -10],
  ['Teleport', 'always', {}, -10],
])('checking for bad moves: %s %s', (move, _, situation, changes) => {
  expect(scoreChanges('checkbadmove', move, situation)).toEqual(changes);
});

test('Fissure on an immune target asks the AI no question, so it leaves no answer to be taken for sun', () => {
  const situation = { user: { moves: ['Fissure'] }, target: { species: 'Pidgey' } };
  expect(scoreChanges('checkbadmove checkviability', 'Hail', situation)).toBe(0);
});
