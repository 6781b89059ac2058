import type { JSX } from 'preact';
import { GAME_NAMES } from 'tallgrass/formats';
import { needsConsent, type ReadyFight } from '../state/fight-setup.js';
import { changeFight } from '../state/workspace.js';
import { Button } from '../ui/button.js';
import { Note } from '../ui/marks.js';

/** Why a fight is refused, and the way on. */
export function Unplayable({ fight, problem }: { fight: ReadyFight; problem: string }): JSX.Element {
  if (!needsConsent(fight))
    return (
      <Note tone="bad">{`This fight cannot be played. ${problem}\nChange your team or the opponent to carry on.`}</Note>
    );
  return (
    <Note tone="bad">
      <div class="row spread wrap">
        {problem}
        <Button onClick={() => changeFight({ takesStandIns: true })}>
          Fight {GAME_NAMES[fight.team.game]}'s anyway
        </Button>
      </div>
    </Note>
  );
}
