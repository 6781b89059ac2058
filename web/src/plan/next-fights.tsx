// The story's next fights with their level caps, and the save that they come from.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { levelCapFor } from 'tallgrass/analysis';
import { nextFights, trainerTeam, trainerTeams, type Team } from 'tallgrass/formats';
import { attempt } from '../attempt.js';
import { FoeButton } from '../foe/foe-button.js';
import { useDex } from '../state/dex.js';
import type { ReadyFight } from '../state/fight-setup.js';
import { pickFoes } from '../state/workspace.js';
import { Button, Tile } from '../ui/button.js';
import { Scroller } from '../ui/card.js';
import { Chip } from '../ui/marks.js';
import { held, pickAndHold } from './held-save.js';

const MOST_SHOWN = 4;

function SaveFile({ team }: { team: Team }): JSX.Element | null {
  const file = held.value?.team.game === team.game ? held.value : null;
  if (file) {
    return (
      <>
        <span class={`tiny ${file.problem ? 'warn' : 'muted'}`}>
          {file.problem ? `Cannot read ${file.handle.name} now. ${file.problem}` : `Watching ${file.handle.name}`}
        </span>
        <Button onClick={() => (held.value = null)}>Stop watching</Button>
      </>
    );
  }
  if (team.source !== 'save' || !window.showOpenFilePicker) return null;
  return (
    <Button icon="file" onClick={() => void pickAndHold()}>
      <span class="unseen-on-phone">Watch my save file</span>
    </Button>
  );
}

export function NextFights({ fight: { team, foe, later } }: { fight: ReadyFight }): JSX.Element {
  const dex = useDex();
  const entries = useMemo(() => {
    // A paste with no badges says nothing of its progress.
    const ahead = team.progress || team.badges.length > 0 ? nextFights(team, dex).slice(0, MOST_SHOWN) : [];
    const fights = ahead.map(({ id, place, optional }) => ({
      title: dex.trainers.get(id).name,
      detail: optional ? `${place} · optional` : place,
      foes: [trainerTeam(id, dex)],
    }));
    const first = ahead.findIndex(({ role }) => role === 'league');
    const league = first < 0 ? undefined : attempt(() => trainerTeams('league', dex, team)).value;
    return league
      ? fights.toSpliced(first, 0, { title: 'The League', detail: 'All in one run', foes: league })
      : fights;
  }, [team, dex]);
  return (
    <section class="stack tight" aria-label="Next fights">
      <div class="row wrap">
        <h2 class="eyebrow next-fights-title">{entries.length > 0 ? 'Next fights' : 'This fight'}</h2>
        <SaveFile team={team} />
        <FoeButton>Another opponent</FoeButton>
      </div>
      {entries.length > 0 && (
        <Scroller label="The fights ahead">
          <div class="next-fights">
            {entries.map(({ title, detail, foes: [first, ...rest] }) => (
              <Tile
                pressed={first.trainer === foe.trainer && rest.length === (later?.length ?? 0)}
                onClick={() => pickFoes(first, ...rest)}
              >
                <span class="grow identity-text">
                  <strong class="clip">{title}</strong> <span class="tiny muted clip">{detail}</span>
                </span>{' '}
                <Chip>Cap {levelCapFor([first, ...rest].flatMap(({ party }) => party))}</Chip>
              </Tile>
            ))}
          </div>
        </Scroller>
      )}
    </section>
  );
}
