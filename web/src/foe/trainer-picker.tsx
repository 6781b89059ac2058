import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { getGame, type TrainerInfo } from 'tallgrass';
import {
  progressOf,
  searchTrainers,
  storyFights,
  trainerTeam,
  trainerTeams,
  trainerTitle,
  whereMet,
  type Meeting,
  type Team,
} from 'tallgrass/formats';
import { attempt } from '../attempt.js';
import { useDex } from '../state/dex.js';
import { LONGEST_NAME } from '../state/schema.js';
import { changeSettings, fight, settings } from '../state/workspace.js';
import { Lineup } from '../team/summary.js';
import { Tile } from '../ui/button.js';
import { Select, type Option } from '../ui/choices.js';
import { TextField } from '../ui/fields.js';
import { Chip, Note } from '../ui/marks.js';
import { counted, levelOf, nameIn, span } from '../words.js';

const MOST_RESULTS = 36;
const LEAGUE = 'The League';
const RIVALS = [
  ['may', 'May'],
  ['brendan', 'Brendan'],
] as const;

export interface Picking {
  /** Several make one run. */
  onPick: (foe: Team, ...later: Team[]) => void;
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
  const [refusal, setRefusal] = useState<string>();
  const pick = (): void => {
    const { value, problem } = attempt(() => trainerTeam(trainer.id, dex, fight.value.team ?? undefined));
    if (value) onPick(value);
    else setRefusal(problem);
  };
  if (refusal) return <Note tone="bad">{refusal}</Note>;
  return (
    <Tile onClick={pick}>
      <span class="grow identity-text">
        <span class="row">
          <strong class="clip">{title}</strong>
          {isNext && <Chip tone="good">Next</Chip>}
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
  const dex = useDex();
  const found = searchTrainers(query, dex);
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
            place={whereMet(trainer, dex) || trainer.id}
          />
        ))}
      </div>
    </>
  );
}

/** The story in three parts, each of which ends with its last leader or the Champion. */
function chaptersOf(fights: readonly Meeting[]): { title: string; fights: Meeting[] }[] {
  const gyms = fights.flatMap(({ role }, i) => (role === 'leader' ? i + 1 : []));
  const cuts = [0, gyms[3], gyms[7]];
  return ['The first four badges', 'The last four badges', LEAGUE].map((title, i) => ({
    title,
    fights: fights.slice(cuts[i], cuts[i + 1]),
  }));
}

export function TrainerPicker({ onPick }: Picking): JSX.Element {
  const dex = useDex();
  const [query, setQuery] = useState('');
  const { team } = fight.value;
  const { starters: species, fights: all } = getGame(dex.game).story;
  const progress = team ? progressOf(team, dex) : undefined;
  const [chosen, choose] = useState<{ starter?: number; rival?: 'may' | 'brendan' }>({});
  const rival = chosen.rival ?? RIVALS.find(([id]) => id === progress?.rival)?.[0] ?? settings.value.rival;
  const starter = chosen.starter ?? (progress?.starter ? species.indexOf(progress.starter) : settings.value.starter);
  const starters = species.map((id, i): Option<number> => [i, nameIn(dex.species, id)]);
  const story = storyFights({ starter: species[starter], rival, evolution: progress?.evolution }, dex);
  // A paste with no badges says nothing of its progress.
  const [next] = team?.progress || team?.badges.length ? (progress?.ahead ?? []) : [];
  // A pack can hide the game's trainers, and then its own are listed instead.
  const hasStory = story.length === all.length;
  const change = (choice: typeof chosen): void => {
    choose({ ...chosen, ...choice });
    changeSettings(choice);
  };
  const branch = { ahead: progress?.ahead ?? [], starter: species[starter], rival, evolution: progress?.evolution };
  const league =
    (hasStory && team && attempt(() => trainerTeams('league', dex, { ...team, progress: branch })).value) || [];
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
        {showsStory && starters.length > 1 && !team?.progress?.starter && (
          <Select label="Your starter" value={starter} options={starters} onChange={(starter) => change({ starter })} />
        )}
        {showsStory && all.some(({ opponents }) => opponents[0].rival) && (
          <Select label="Your rival" value={rival} options={RIVALS} onChange={(rival) => change({ rival })} />
        )}
      </div>
      {!showsStory && <Results {...{ query, onPick }} />}
      {showsStory &&
        chaptersOf(story).map(({ title, fights }) => (
          <section class="stack tight">
            <h3 class="eyebrow">{title}</h3>
            <div class="tiles trainers">
              {title === LEAGUE && league.length > 0 && (
                <Tile onClick={() => onPick(league[0], ...league.slice(1))}>
                  <span class="grow identity-text">
                    <strong>The whole League</strong>
                    <span class="tiny muted">{counted(league.length, 'fight')} in one run</span>
                  </span>
                </Tile>
              )}
              {fights.map(({ id, place }) => (
                <TrainerTile
                  key={id}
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
