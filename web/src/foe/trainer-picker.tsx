import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { getGame, type TrainerInfo } from 'tallgrass';
import { nextLeader, searchTrainers, starterOf, trainerTeam, trainerTitle, type Team } from 'tallgrass/formats';
import { useDex } from '../state/dex.js';
import { LONGEST_NAME } from '../state/schema.js';
import { changeSettings, fight, settings } from '../state/workspace.js';
import { Lineup } from '../team/summary.js';
import { Tile } from '../ui/button.js';
import { Select, type Option } from '../ui/choices.js';
import { TextField } from '../ui/fields.js';
import { Chip } from '../ui/marks.js';
import { counted, levelOf, nameIn, span } from '../words.js';

const MOST_RESULTS = 36;
const RIVALS = [
  ['may', 'May'],
  ['brendan', 'Brendan'],
] as const;

export interface Picking {
  onPick: (foe: Team) => void;
}

interface TrainerTileProps extends Picking {
  trainer: TrainerInfo;
  title: string;
  place: string;
  isNext?: boolean;
}

function TrainerTile({ trainer, title, place, isNext, onPick }: TrainerTileProps): JSX.Element {
  const dex = useDex();
  const levels = trainer.party.map(levelOf);
  return (
    <Tile onClick={() => onPick(trainerTeam(trainer.id, dex))}>
      <span class="grow identity-text">
        <span class="row">
          <strong class="clip">{title}</strong>
          {isNext && <Chip tone="good">Next gym</Chip>}
        </span>
        <span class="tiny muted">
          {place} · Lv {span(Math.min(...levels), Math.max(...levels))}
        </span>
      </span>
      <Lineup party={trainer.party} />
    </Tile>
  );
}

function Results({ query, onPick }: Picking & { query: string }): JSX.Element {
  const found = searchTrainers(query, useDex());
  const advice =
    found.length === 0
      ? '. Try a name, a class such as Hiker, or one of their Pokémon.'
      : found.length > MOST_RESULTS
        ? '. Add a word to narrow it down.'
        : '';
  return (
    <>
      <p class="small muted" role="status">
        {counted(found.length, 'trainer')} found{advice}
      </p>
      <div class="tiles trainers">
        {found.slice(0, MOST_RESULTS).map((trainer) => (
          <TrainerTile
            key={trainer.id}
            {...{ trainer, onPick }}
            title={trainerTitle(trainer)}
            place={trainer.location ?? trainer.id}
          />
        ))}
      </div>
    </>
  );
}

export function TrainerPicker({ onPick }: Picking): JSX.Element {
  const dex = useDex();
  const [query, setQuery] = useState('');
  const { team } = fight.value;
  const { rival } = settings.value;
  const [chosenStarter, chooseStarter] = useState<number>();
  const starter = chosenStarter ?? (team && starterOf(team, dex)) ?? settings.value.starter;
  const { starters: species, rivals, chapters } = getGame(dex.game).story;
  const starters = species.map((id, i): Option<number> => [i, nameIn(dex.species, id)]);
  const story = chapters({ starter, rival });
  const next = team && nextLeader(story, team, dex);
  // A pack can hide the game's trainers, and then its own are listed instead.
  const hasStory = story.every(({ fights }) => fights.every(([id]) => dex.trainers.find(id)));
  const showsStory = hasStory && query.trim() === '';
  return (
    <>
      <div class="row wrap bottom trainer-filters">
        <TextField
          label="Search every trainer"
          placeholder="Name, class or Pokémon"
          value={query}
          longest={LONGEST_NAME}
          onChange={setQuery}
        />
        {showsStory && (
          <Select
            label="Your starter"
            value={starter}
            options={starters}
            onChange={(starter) => {
              chooseStarter(starter);
              changeSettings({ starter });
            }}
          />
        )}
        {showsStory && rivals.length > 0 && (
          <Select label="Your rival" value={rival} options={RIVALS} onChange={(rival) => changeSettings({ rival })} />
        )}
      </div>
      {!showsStory && <Results {...{ query, onPick }} />}
      {showsStory &&
        story.map(({ title, fights }) => (
          <section class="stack tight">
            <h3 class="eyebrow">{title}</h3>
            <div class="tiles trainers">
              {fights.map(([id, place]) => (
                <TrainerTile
                  trainer={dex.trainers.get(id)}
                  title={dex.trainers.get(id).name}
                  isNext={id === next}
                  {...{ place, onPick }}
                />
              ))}
            </div>
          </section>
        ))}
    </>
  );
}
