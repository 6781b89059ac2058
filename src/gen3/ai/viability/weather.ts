// When it is worth changing the weather. The AI has no opinion on Sandstorm.
import { Ability } from '../../data/ids.generated.js';
import { Sky } from '../../state.js';
import type { Appraisal, RulesByEffect } from '../appraisal.js';

function replaceWeather(ai: Appraisal, own: Sky): number {
  if (ai.user.hp < 40) return -1;
  const sky = ai.weather();
  return Number(sky !== Sky.Clear && sky !== own);
}

function rainDance(ai: Appraisal): number {
  if (!ai.isFaster() && ai.user.ability() === Ability.SwiftSwim) return +1;
  return replaceWeather(ai, Sky.Rain) || Number(ai.user.ability() === Ability.RainDish);
}

export const WEATHER_RULES: RulesByEffect = {
  raindance: rainDance,
  sunnyday: (ai) => replaceWeather(ai, Sky.Sun),
  hail: (ai) => replaceWeather(ai, Sky.Hail),
};
