// When it is worth changing the weather. The AI has no opinion on Sandstorm.
import { Ability } from '../../data/ids.generated.js';
import { Weather } from '../../state/offsets.js';
import type { Appraisal, RulesByEffect } from '../appraisal.js';

function replaceWeather(ai: Appraisal, own: Weather): number {
  if (ai.user.hp < 40) return -1;
  const weather = ai.weather();
  return Number(weather !== Weather.Clear && weather !== own);
}

function rainDance(ai: Appraisal): number {
  if (!ai.isFaster() && ai.user.ability() === Ability.SwiftSwim) return +1;
  return replaceWeather(ai, Weather.Rain) || Number(ai.user.ability() === Ability.RainDish);
}

export const WEATHER_RULES: RulesByEffect = {
  raindance: rainDance,
  sunnyday: (ai) => replaceWeather(ai, Weather.Sun),
  hail: (ai) => replaceWeather(ai, Weather.Hail),
};
