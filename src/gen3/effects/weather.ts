// Weather, and what starts it or answers to it.
import type { Cause } from '../../core/events.js';
import { Head, Outcome } from '../../core/machine.js';
import { POSITIONS } from '../../core/vocabulary.js';
import { Ability, Species } from '../data/ids.generated.js';
import { mark, retype } from '../move/current.js';
import { commit, failOutright } from '../move/messages.js';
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
} from '../state/battler.js';
import { Mark, Need, Stance } from '../state/flags.js';
import { becomeType, reveal, noteAbility } from '../state/holdings.js';
import { heal, residualDamageBy } from '../state/hp.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Turn, Type, Weather } from '../state/offsets.js';
import { WEATHER_IDS } from '../state/ranges.js';
import type { Mechanic, MoveEffect, Powers } from '../state/rows.js';
import { step } from '../state/steps.js';

const WEATHER_TURNS = 5;
const BALL_TYPES = [Type.Normal, Type.Water, Type.Fire, Type.Rock, Type.Ice];
const CASTFORM_TYPES = [Type.Normal, Type.Water, Type.Fire, Type.Normal, Type.Ice];

export function reportWeather(b: Gen3Machine, change: 'start' | 'continue' | 'end', cause?: Cause, source = -1): void {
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
export function changeForm(b: Gen3Machine, p: number): boolean {
  if (!hasAbility(b, p, Ability.Forecast) || b.s[Active.Species + p] !== Species.Castform || !isStanding(b, p))
    return false;
  const type = CASTFORM_TYPES[weatherInEffect(b)];
  if (hasType(b, p, type)) return false;
  becomeType(b, p, type, 'ability:forecast');
  return true;
}

/** Has the first Castform that is in the wrong form change it, and returns whether there was one. */
export function runForecast(b: Gen3Machine): boolean {
  if ((b.s[Field.Traits] & Need.Forecast) === 0) return false;
  for (let p = 0; p < b.s[Field.Positions]; p++) if (changeForm(b, p)) return true;
  return false;
}

/** `turns` is 0 for no end. */
export function startWeather(b: Gen3Machine, weather: Weather, turns: number, cause?: Cause, source = -1): void {
  b.s[Field.Weather] = weather;
  b.s[Field.WeatherTurns] = turns;
  reportWeather(b, 'start', cause, source);
  while (runForecast(b));
}

function callsUp(weather: Weather): MoveEffect {
  return {
    use(b) {
      commit(b);
      if (b.s[Field.Weather] === weather) failOutright(b);
      else startWeather(b, weather, WEATHER_TURNS);
    },
  };
}

function brings(weather: Weather): Powers {
  return {
    onEntry(b, holder) {
      if (b.s[Field.Weather] === weather && b.s[Field.WeatherTurns] === 0) return false;
      reveal(b, holder);
      startWeather(b, weather, 0, abilityOf(b, holder).cause, holder);
      return true;
    },
  };
}

function forecastOnEntry(b: Gen3Machine, holder: number): boolean {
  if (!changeForm(b, holder)) return false;
  // The AI notes the last ability that the cartridge looked at, which its test of the weather has made the player's.
  noteAbility(b, holder, b.s[Active.Ability]);
  return true;
}

function calmOnEntry(b: Gen3Machine, holder: number): boolean {
  if (!runForecast(b)) return false;
  reveal(b, holder);
  return true;
}

function isSheltered(b: Gen3Machine, p: number, weather: Weather): boolean {
  if (hasStance(b, p, Stance.Underground | Stance.Underwater)) return true;
  if (weather === Weather.Hail) return hasType(b, p, Type.Ice);
  return (
    hasType(b, p, Type.Rock) ||
    hasType(b, p, Type.Ground) ||
    hasType(b, p, Type.Steel) ||
    hasAbility(b, p, Ability.SandVeil)
  );
}

function passWeather(b: Gen3Machine): void {
  const s = b.s;
  if (s[Field.WeatherTurns] !== 0 && --s[Field.WeatherTurns] === 0) {
    reportWeather(b, 'end');
    s[Field.Weather] = Weather.Clear;
    return;
  }
  reportWeather(b, 'continue');
  const weather = weatherInEffect(b);
  if (weather !== Weather.Sandstorm && weather !== Weather.Hail) return;
  for (let i = 0; i < s[Field.Positions] && s[Head.Outcome] === Outcome.None; i++) {
    const p = s[Turn.Order + i];
    if (isStanding(b, p) && !isSheltered(b, p, weather))
      residualDamageBy(b, p, 16, weather === Weather.Hail ? 'weather:hail' : 'weather:sandstorm');
  }
}

function readyWeatherBall(b: Gen3Machine): void {
  const weather = weatherInEffect(b);
  if (weather === Weather.Clear) return;
  retype(b, BALL_TYPES[weather]);
  mark(b, Mark.Doubled);
}

function rainDish(b: Gen3Machine, holder: number): boolean {
  if (weatherInEffect(b) !== Weather.Rain || isAtFullHp(b, holder)) return false;
  heal(b, holder, share(b, holder, 16), 'ability:raindish');
  return true;
}

function quickensIn(weather: Weather): Powers {
  return { speed: (b, _holder, speed) => (weatherInEffect(b) === weather ? speed * 2 : speed) };
}

const CALMS: Powers = { traits: Need.CalmsWeather, onEntry: calmOnEntry };

export const WEATHER_STEP = step('weather', Need.Weather, 0, passWeather);

export const WEATHER: Mechanic = {
  effects: {
    raindance: callsUp(Weather.Rain),
    sunnyday: callsUp(Weather.Sun),
    sandstorm: callsUp(Weather.Sandstorm),
    hail: callsUp(Weather.Hail),
    weatherball: { prepare: readyWeatherBall },
  },
  abilities: {
    drizzle: brings(Weather.Rain),
    drought: brings(Weather.Sun),
    sandstream: brings(Weather.Sandstorm),
    cloudnine: CALMS,
    airlock: CALMS,
    forecast: { traits: Need.Forecast, onEntry: forecastOnEntry },
    raindish: { endOfTurn: rainDish },
    swiftswim: quickensIn(Weather.Rain),
    chlorophyll: quickensIn(Weather.Sun),
    sandveil: {
      evasion: (b, _holder, value) => (weatherInEffect(b) === Weather.Sandstorm ? scale(value, 80, 100) : value),
    },
  },
};
