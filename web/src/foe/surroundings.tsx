// The weather, the ground and the second trainer of a fight, which begin as the game has them.
import type { JSX } from 'preact';
import type { TrainerInfo, Weather } from 'tallgrass';
import { trainerTeam, trainerTitle, WEATHER_NAMES, type Team } from 'tallgrass/formats';
import { useDex } from '../state/dex.js';
import type { Fight } from '../state/schema.js';
import { changeFight, fight } from '../state/workspace.js';
import { Select, type Option } from '../ui/choices.js';
import { capitalised } from '../words.js';

const WEATHERS = [null, ...Object.keys(WEATHER_NAMES)] as (Weather | null)[];

function weatherName(weather: Weather | null): string {
  return weather ? WEATHER_NAMES[weather] : 'clear';
}

function SecondTrainer({ trainer }: { trainer: TrainerInfo }): JSX.Element | null {
  const dex = useDex();
  const [id, second = ''] = trainer.members ?? [trainer.id];
  const others = dex.trainers.get(id).pairs.flatMap((pair) => dex.trainers.find(pair.trainer) ?? []);
  if (others.length === 0 || trainer.partner) return null;
  return (
    <Select
      label="Second trainer"
      value={second}
      options={[['', 'None'], ...others.map((other): Option<string> => [other.id, trainerTitle(other)])]}
      onChange={(other) => changeFight({ foe: trainerTeam(other ? `${id}+${other}` : id, dex) })}
    />
  );
}

export function Surroundings({ foe }: { foe: Team }): JSX.Element | null {
  const { features, trainers } = useDex();
  if (!features.weather && !features.terrain) return null;
  const { weather, terrain } = fight.value;
  const trainer = foe.trainer === null ? undefined : trainers.find(foe.trainer);
  const usual = (trainer?.weathers ?? [null]).map(weatherName);
  const weathers: Option<Fight['weather']>[] = [
    [undefined, `${usual.length > 1 ? 'The worst of' : 'As in the game'}: ${usual.join(', ')}`],
    ...WEATHERS.map((each): Option<Fight['weather']> => [each ?? 'none', capitalised(weatherName(each))]),
  ];
  const terrains = [...new Set(trainers.all.flatMap((each) => each.terrains))].sort();
  const grounds: Option<string | undefined>[] = [
    [undefined, trainer?.terrains.length ? `As in the game: ${trainer.terrains[0]}` : 'The usual'],
    ...terrains.map((each): Option<string> => [each, capitalised(each)]),
  ];
  return (
    <div class="columns surroundings small">
      {features.weather && (
        <Select
          label="Weather"
          value={weather}
          options={weathers}
          onChange={(chosen) => changeFight({ weather: chosen })}
        />
      )}
      {features.terrain && (
        <Select
          label="Ground"
          value={terrain}
          options={grounds}
          onChange={(chosen) => changeFight({ terrain: chosen })}
        />
      )}
      {trainer && <SecondTrainer trainer={trainer} />}
    </div>
  );
}
