import type { JSX } from 'preact';
import type { Dex, Result } from 'tallgrass';
import { nextFights, trainerTeam } from 'tallgrass/formats';
import { RESULTS } from '../battle/commands.js';
import { useDex } from '../state/dex.js';
import type { ReadyFight } from '../state/fight-setup.js';
import { change } from '../state/history.js';
import { goTo } from '../state/route.js';
import { fight as planned, pickFoes } from '../state/workspace.js';
import { Button } from '../ui/button.js';
import { showFollowed } from './actions.js';

/** The ids of those who come next: the rest of the run, or the story's next fight. */
function following({ team, foe, later }: ReadyFight, dex: Dex): readonly string[] {
  const ahead = nextFights(team, dex).map(({ id }) => id);
  const at = ahead.indexOf(foe.trainer ?? '');
  return later ?? (at < 0 ? [] : ahead.slice(at + 1, at + 2));
}

/** The end of a followed battle, and the way to the next. */
export function Ending({ fight, result }: { fight: ReadyFight; result: Result }): JSX.Element {
  const dex = useDex();
  const moveOn = (): void => {
    // A newer save, or the player, may have moved the plan on already.
    const isStale = result === 'p1' && planned.value.foe?.trainer === fight.foe.trainer;
    const [next, ...rest] = isStale ? following(fight, dex).map((id) => trainerTeam(id, dex)) : [];
    change('leaving the battle', () => {
      showFollowed(false);
      if (next) pickFoes(next, ...rest);
    });
    goTo('plan');
  };
  return (
    <>
      <div class="row spread wrap">
        <h2 class="figure">{RESULTS[result]}</h2>
        <Button look="primary" onClick={moveOn}>
          Plan the next fight
        </Button>
      </div>
      <p class="small muted">
        Your team here is still as it was before the battle. Save in your game and drop the file again, or edit the
        team.
      </p>
    </>
  );
}
