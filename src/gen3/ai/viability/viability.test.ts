import { describe, expect, test } from 'vitest';
import { maybe, scoreChanges, type Row } from '../ai.fixture.js';

const slower = true;

function rows(subject: string, table: Row[]) {
  describe(subject, () => {
    test.each(table)('%s %s', (move, _, situation, changes) => {
      expect(scoreChanges('checkviability', move, situation)).toEqual(changes);
    });
  });
}

// prettier-ignore
rows('stages', [
  ['Swords Dance', 'at full HP', {}, maybe(+2, 128)],
  ['Swords Dance', 'at +3', { user: { boosts: { atk: 3 } } }, maybe(-1, 156)],
  ['Swords Dance', 'at 70%', { user: { hp: 70 } }, maybe(-2, 216)],
  ['Tail Glow', 'at 70%', { user: { hp: 70 } }, maybe(-2, 186)],
  ['Tail Glow', 'below 40%', { user: { hp: 39 } }, -2],
  ['Iron Defense', 'at 70%', { user: { hp: 70 } }, maybe(-2, (56 * 196) / 256)],
  ['Iron Defense', 'hurt, after a physical move', { user: { hp: 69, species: 'Gengar' }, after: 'Tackle' }, maybe(-2, (196 * 196) / 256)],
  ['Amnesia', 'hurt, after a physical move', { user: { hp: 69, species: 'Gengar' }, after: 'Tackle' }, -2],
  ['Agility', 'when slower', { slower }, maybe(+3, 186)],
  ['Rock Tomb', 'when faster', {}, -3],
  ['Bubble Beam', 'when faster', {}, 0],
  ['Double Team', 'on a cursed target', { user: { hp: 80 }, target: { effects: { curse: true } } }, maybe(+3, 186)],
  ['Double Team', 'hurt, on a badly poisoned target', { user: { hp: 50 }, target: { status: 'tox' } }, maybe(+3, (176 * 206) / 256)],
  ['Minimize', 'again when nearly spent', { user: { hp: 39, boosts: { evasion: 1 } } }, -2],
  ['Sand Attack', 'when rooted', { user: { effects: { ingrain: true } } }, maybe(+1, 128)],
  ['Sand Attack', 'with poor accuracy of its own', { user: { boosts: { accuracy: -2 } } }, maybe(-2, 176)],
  ['Growl', 'on a Psychic type', {}, maybe(-2, 206)],
  ['Charm', 'at -3, on a hurt Normal type', { target: { species: 'Snorlax', hp: 70, boosts: { atk: -3 } } }, maybe(-2, 206, -3)],
  ['Sweet Scent', 'when both are hurt', { user: { hp: 69 }, target: { hp: 70 } }, maybe(-2, 206, -2)],
  ['Dragon Dance', 'faster, at half HP', { user: { hp: 50 } }, maybe(-1, 186)],
  ['Belly Drum', 'below 90%', { user: { hp: 89 } }, -2],
  ['Curse', 'with no Defense gained', {}, { 0: 32, 1: 96, 2: 96, 3: 32 }],
  ['Curse', 'from a hurt Ghost', { user: { species: 'Gengar', hp: 80 } }, -1],
  ['Haze', 'on a boosted target', { target: { boosts: { spd: 3 } } }, maybe(+3, 206)],
  ['Haze', 'when only Speed is boosted', { target: { boosts: { spe: 6 } } }, maybe(-1, 206)],
  ['Psych Up', 'on a boosted target', { target: { boosts: { atk: 3 } } }, +1],
  ['Psych Up', 'lacking only evasion', { user: { boosts: { atk: 1, def: 1, spa: 1, spd: 1 } }, target: { boosts: { atk: 3 } } }, +2],
  ['Baton Pass', 'at +3 and hurt', { user: { hp: 60, boosts: { spa: 3 } } }, maybe(+2, 176)],
  ['Baton Pass', 'at +2, hurt and slower', { slower, user: { hp: 69, boosts: { spa: 2 } } }, 0],
  ['Roar', 'on a boosted target', { target: { boosts: { evasion: 3 } } }, maybe(+2, 128)],
]);

// prettier-ignore
rows('attacks', [
  ['Giga Drain', 'resisted', { target: { species: 'Vulpix' } }, maybe(-3, 206)],
  ['Explosion', 'healthy and faster, at an evasive target', { target: { boosts: { evasion: 1 } } }, maybe(-3, 206, -1)],
  ['Memento', 'at half HP', { user: { hp: 50 } }, maybe(+1, 128)],
  ['Swift', 'at +5 evasion', { target: { boosts: { evasion: 5 } } }, maybe(+1, 156, +1)],
  ['Slash', 'neutral', {}, maybe(+1, 64)],
  ['Vital Throw', 'faster, at 60%', { user: { hp: 60 } }, maybe(-1, (76 * 206) / 256)],
  ['Hyper Beam', 'slower, below 60%', { slower, user: { hp: 59 } }, 0],
  ['Superpower', 'with Attack down', { user: { hp: 10, boosts: { atk: -1 } }, target: { species: 'Snorlax' } }, -1],
  ['Overheat', 'slower, at 80%', { slower, user: { hp: 80 } }, -1],
  ['Eruption', 'at a hurt target', { target: { hp: 50 } }, -1],
  ['Solar Beam', 'having seen Protect', { after: 'Protect' }, -2],
  ['Dig', 'having seen Protect', { after: 'Protect' }, -1],
  ['Dig', 'slower, from a Rock type in hail', { slower, user: { species: 'Golem' }, weather: 'hail' }, maybe(+1, 176)],
  ['Dig', 'slower, from a Rock type in a sandstorm', { slower, user: { species: 'Golem' }, weather: 'sandstorm' }, 0],
  ['Flail', 'faster, below 8%', { user: { hp: 7 } }, maybe(+1, 156, +1)],
  ['Counter', 'along with Mirror Coat', { user: { moves: ['mirrorcoat'] } }, maybe(+4, 156)],
  ['Counter', 'at a Psychic type', {}, maybe(+4, (206 * 156) / 256)],
  ['Mirror Coat', 'at a taunted Psychic type', { target: { effects: { taunt: 2 } } }, maybe(+1, 156)],
  ['Mirror Coat', 'after a physical move', { user: { species: 'Gengar' }, after: 'Tackle' }, -1],
  ['Revenge', 'at an alert target', {}, { '-2': 180, 2: 76 }],
  ['Focus Punch', 'from a Substitute, at the confused', { user: { effects: { substitute: 25 } }, target: { species: 'Snorlax', effects: { confusion: 3 } } }, maybe(+5, 156)],
  ['Endeavor', 'slower, at half HP', { slower, user: { hp: 50 } }, +1],
  ['Pain Split', 'at a hurt target', { user: { hp: 1 }, target: { hp: 79 } }, -1],
  ['Pursuit', 'at a Psychic type, after its first turn', { after: 'Splash' }, maybe(+1, 128)],
  ['Super Fang', 'at a hurt target', { target: { hp: 50 } }, -1],
  ['Facade', 'when it is the target that is burned', { target: { status: 'brn' } }, +1],
  ['Brick Break', 'on Reflect', { target: { side: { reflect: true } } }, +1],
]);

// prettier-ignore
rows('afflictions', [
  ['Hypnosis', "having seen the target's Dream Eater", { after: 'Dream Eater' }, maybe(+1, 128)],
  ['Toxic', 'along with Protect', { user: { moves: ['protect'] } }, maybe(+2, 196)],
  ['Leech Seed', 'along with an attack, on a hurt target', { user: { moves: ['tackle'] }, target: { hp: 50 } }, maybe(-3, 206)],
  ['Thunder Wave', 'when slower', { slower }, maybe(+3, 236)],
  ['Confuse Ray', 'on a nearly spent target', { target: { hp: 30 } }, maybe(-1, 128, -2)],
  ['Swagger', 'along with Psych Up', { user: { moves: ['psychup'] } }, -5],
  ['Swagger', 'along with Psych Up, at -3 on the first turn', { user: { moves: ['psychup'] }, target: { boosts: { atk: -3 } } }, +5],
  ['Mean Look', 'on the badly poisoned', { target: { status: 'tox' } }, maybe(+1, 128)],
  ['Disable', 'after a status move', { after: 'Splash' }, maybe(-1, 156)],
  ['Imprison', 'after its first turn', { after: 'Splash' }, maybe(+2, 156)],
  ['Encore', 'after Splash', { after: 'Splash' }, maybe(+3, 226)],
  ['Foresight', 'from a Ghost', { user: { species: 'Gengar' } }, maybe(+2, (176 * 176) / 256)],
  ['Foresight', 'on a Ghost', { target: { species: 'Gengar' } }, -2],
  ['Destiny Bond', 'faster, at half HP', { user: { hp: 50 } }, { '-1': 64, 0: 128, 1: 64 }],
]);

// prettier-ignore
rows('defences', [
  ['Recover', 'when faster', { user: { hp: 10 } }, -8],
  ['Recover', 'slower and hurt, having seen Snatch', { slower, user: { hp: 69 }, after: 'Snatch' }, maybe(+2, (156 * 236) / 256)],
  ['Synthesis', 'at full HP, in rain', { weather: 'raindance' }, -5],
  ['Rest', 'faster, below 40%', { user: { hp: 39 } }, maybe(+3, 246)],
  ['Rest', 'slower, at 65%', { slower, user: { hp: 65 } }, { '-3': 206, 0: (50 * 10) / 256, 3: (50 * 246) / 256 }],
  ['Sleep Talk', 'while asleep', { user: { status: 'slp', sleepTurns: 5 } }, +10],
  ['Refresh', 'at a hurt target', { target: { hp: 49 } }, -1],
  ['Substitute', 'faster, after Leech Seed', { user: { species: 'Oddish' }, after: 'Leech Seed' }, maybe(+1, 156)],
  ['Heal Bell', 'when it is the user that has a status', { user: { status: 'brn' } }, -5],
  ['Reflect', 'at a Psychic type', {}, maybe(-2, 206)],
  ['Water Sport', 'at a Fire type', { target: { species: 'Vulpix' } }, +1],
  ['Substitute', 'faster, after a failed Thunder Wave', { user: { species: 'Golem' }, after: 'Thunder Wave' }, maybe(+1, 156)],
  ['Protect', 'with nothing against it', {}, maybe(-1, 128, +2)],
  ['Protect', 'having seen Recover', { after: 'Recover' }, 0],
  ['Endure', 'below 35%', { user: { hp: 34 } }, maybe(+1, 186)],
  ['Magic Coat', 'on its first turn', {}, maybe(+1, 106)],
  ['Snatch', 'slower, at a nearly spent target that curls up', { slower, target: { hp: 25 }, after: 'Defense Curl' }, maybe(+2, (226 * 106) / 256)],
]);

// prettier-ignore
rows('weather', [
  ['Rain Dance', 'slower, with Swift Swim', { slower, user: { species: 'Kingdra', hp: 10 } }, +1],
  ['Rain Dance', 'in sun', { weather: 'sunnyday' }, +1],
  ['Sunny Day', 'in sun', { weather: 'sunnyday' }, 0],
  ['Hail', 'under a clear sky, which it takes for sun before any other question', {}, +1],
]);

// prettier-ignore
rows('borrowing', [
  ['Thief', 'even having seen Leftovers', { target: { item: 'Leftovers', hp: 50 }, after: 'Splash' }, -2],
  ['Trick', 'with a Choice Band', { user: { item: 'Choice Band' } }, +5],
  ['Trick', 'with a Macho Brace', { user: { item: 'Macho Brace' } }, maybe(+2, 206)],
  ['Recycle', 'after a Lum Berry', { user: { item: 'Lum Berry' }, after: 'Thunder Wave' }, maybe(+1, 206)],
  ['Role Play', 'on Pure Power', { target: { species: 'Medicham' } }, maybe(+2, 206)],
  ['Mirror Move', 'faster, after Screech', { after: 'Screech' }, maybe(+2, 128)],
  ['Conversion', 'after the first turn', { after: 'Splash' }, maybe(-2, 200)],
]);
