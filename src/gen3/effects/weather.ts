// Weather, and what starts it or answers to it.
import type { Cause } from '../../core/events.js';
import { Head, Outcome } from '../../core/machine.js';
import { POSITIONS, type Weather } from '../../core/vocabulary.js';
import {
  abilityOf,
  hasAbility,
  hasStance,
  hasType,
  isAtFullHp,
  isStanding,
  scale,
  share,
  weatherInEffect,
} from '../battler.js';
import { Ability, Species } from '../data/ids.generated.js';
import { Mark, Need, Stance } from '../flags.js';
import { becomeType, reveal } from '../holdings.js';
import { heal, wearDownBy } from '../hp.js';
import type { Emerald } from '../machine.js';
import { mark, retype } from '../move/current.js';
import { commit, failOutright } from '../move/messages.js';
import { step } from '../rules/steps.js';
import type { Mechanic, MoveEffect, Powers } from '../rules/types.js';
import { Field, Mon, Sky, Turn, Type } from '../state.js';

const WEATHER_TURNS = 5;
export const MOST_WEATHER_TURNS = 255;

/** By `Sky`. */
export const WEATHER_IDS: readonly (Weather | null)[] = [null, 'raindance', 'sunnyday', 'sandstorm', 'hail'];
const BALL_TYPES = [Type.Normal, Type.Water, Type.Fire, Type.Rock, Type.Ice];
const CASTFORM_TYPES = [Type.Normal, Type.Water, Type.Fire, Type.Normal, Type.Ice];

export function reportWeather(b: Emerald, change: 'start' | 'continue' | 'end', cause?: Cause, source = -1): void {
  const weather = WEATHER_IDS[b.s[Field.Weather]];
  if (weather === null) return;
  b.events?.push({
    type: 'weather',
    weather,
    change,
    ...(cause && { cause }),
    ...(source >= 0 && { source: POSITIONS[source] }),
  });
}

/** Puts a Castform into the form for the weather, and returns whether that was a change. */
export function changeForm(b: Emerald, p: number): boolean {
  if (!hasAbility(b, p, Ability.Forecast) || b.s[Mon.Species + p] !== Species.Castform || !isStanding(b, p))
    return false;
  const type = CASTFORM_TYPES[weatherInEffect(b)];
  if (hasType(b, p, type)) return false;
  becomeType(b, p, type, 'ability:forecast');
  return true;
}

/** Has the first Castform that is in the wrong form change it, and returns whether there was one. */
export function runForecast(b: Emerald): boolean {
  if ((b.s[Field.Traits] & Need.Forecast) === 0) return false;
  for (let p = 0; p < b.s[Field.Positions]; p++) if (changeForm(b, p)) return true;
  return false;
}

/** `turns` is 0 for no end. */
function startWeather(b: Emerald, sky: Sky, turns: number, cause?: Cause, source = -1): void {
  b.s[Field.Weather] = sky;
  b.s[Field.WeatherTurns] = turns;
  reportWeather(b, 'start', cause, source);
  while (runForecast(b));
}

function callsUp(sky: Sky): MoveEffect {
  return {
    use(b) {
      commit(b);
      if (b.s[Field.Weather] === sky) failOutright(b);
      else startWeather(b, sky, WEATHER_TURNS);
    },
  };
}

function brings(sky: Sky): Powers {
  return {
    onEntry(b, holder) {
      if (b.s[Field.Weather] === sky && b.s[Field.WeatherTurns] === 0) return false;
      reveal(b, holder);
      startWeather(b, sky, 0, abilityOf(b, holder).cause, holder);
      return true;
    },
  };
}

function forecastOnEntry(b: Emerald, holder: number): boolean {
  if (!changeForm(b, holder)) return false;
  // The AI notes the last ability that the cartridge looked at, which its test of the weather has made the player's.
  b.s[Mon.SeenAbility + holder] = b.s[Mon.Ability];
  return true;
}

function calmOnEntry(b: Emerald, holder: number): boolean {
  if (!runForecast(b)) return false;
  reveal(b, holder);
  return true;
}

function isSheltered(b: Emerald, p: number, sky: Sky): boolean {
  if (hasStance(b, p, Stance.Underground | Stance.Underwater)) return true;
  if (sky === Sky.Hail) return hasType(b, p, Type.Ice);
  return (
    hasType(b, p, Type.Rock) ||
    hasType(b, p, Type.Ground) ||
    hasType(b, p, Type.Steel) ||
    hasAbility(b, p, Ability.SandVeil)
  );
}

function passWeather(b: Emerald): void {
  const s = b.s;
  if (s[Field.WeatherTurns] !== 0 && --s[Field.WeatherTurns] === 0) {
    reportWeather(b, 'end');
    s[Field.Weather] = Sky.Clear;
    return;
  }
  reportWeather(b, 'continue');
  const sky = weatherInEffect(b);
  if (sky !== Sky.Sandstorm && sky !== Sky.Hail) return;
  for (let i = 0; i < s[Field.Positions] && s[Head.Outcome] === Outcome.None; i++) {
    const p = s[Turn.Order + i];
    if (isStanding(b, p) && !isSheltered(b, p, sky))
      wearDownBy(b, p, 16, sky === Sky.Hail ? 'weather:hail' : 'weather:sandstorm');
  }
}

function readyWeatherBall(b: Emerald): void {
  const sky = weatherInEffect(b);
  if (sky === Sky.Clear) return;
  retype(b, BALL_TYPES[sky]);
  mark(b, Mark.Doubled);
}

function rainDish(b: Emerald, holder: number): boolean {
  if (weatherInEffect(b) !== Sky.Rain || isAtFullHp(b, holder)) return false;
  heal(b, holder, share(b, holder, 16), 'ability:raindish');
  return true;
}

function quickensIn(sky: Sky): Powers {
  return { speed: (b, _holder, speed) => (weatherInEffect(b) === sky ? speed * 2 : speed) };
}

const CALMS: Powers = { traits: Need.CalmsWeather, onEntry: calmOnEntry };

export const WEATHER_STEP = step('weather', Need.Weather, 0, passWeather);

export const WEATHER: Mechanic = {
  effects: {
    raindance: callsUp(Sky.Rain),
    sunnyday: callsUp(Sky.Sun),
    sandstorm: callsUp(Sky.Sandstorm),
    hail: callsUp(Sky.Hail),
    weatherball: { prepare: readyWeatherBall },
  },
  abilities: {
    drizzle: brings(Sky.Rain),
    drought: brings(Sky.Sun),
    sandstream: brings(Sky.Sandstorm),
    cloudnine: CALMS,
    airlock: CALMS,
    forecast: { traits: Need.Forecast, onEntry: forecastOnEntry },
    raindish: { endOfTurn: rainDish },
    swiftswim: quickensIn(Sky.Rain),
    chlorophyll: quickensIn(Sky.Sun),
    sandveil: {
      evasion: (b, _holder, value) => (weatherInEffect(b) === Sky.Sandstorm ? scale(value, 80, 100) : value),
    },
  },
};
