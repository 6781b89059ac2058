// The odds beside a battle: what the AI will do, what each choice risks, and what the adviser would pick.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { changeSettings, fight, settings } from '../state/workspace.js';
import { Card } from '../ui/card.js';
import { Check } from '../ui/choices.js';
import type { Deciding } from './commands.js';
import { Advice } from './advice.js';
import { AiChoices } from './ai-odds.js';
import { playerPositions } from './stop.js';

function Odds({
  current: {
    stop: { battle },
    rules,
    script,
    isRolling,
  },
  chosen,
  isPlaying,
}: Deciding): JSX.Element {
  const stored = useMemo(() => battle.toJSON(), [battle]);
  const position = playerPositions(battle).find((asked) => !chosen[asked]);
  if (!settings.value.showsOdds) return <p class="small muted">Hidden, so that you can play on your own wits.</p>;
  if (script && isRolling && !battle.result) return <p class="small muted">Pause to see the odds at any turn.</p>;
  if (isPlaying) return <p class="small muted">They will be here when it is your move.</p>;
  if (!position) return <p class="small muted">There is nothing to choose. Undo to look at an earlier turn.</p>;
  return (
    <>
      <AiChoices {...{ battle, stored, rules }} />
      <Advice
        {...{ battle, stored, rules, position, chosen }}
        stakes={{ goal: settings.value.goal, useBag: fight.value.useBag }}
        onGoal={(goal) => changeSettings({ goal })}
      />
    </>
  );
}

export function OddsPanel(deciding: Deciding): JSX.Element {
  const toggle = (
    <Check checked={settings.value.showsOdds} onChange={(showsOdds) => changeSettings({ showsOdds })}>
      Show
    </Check>
  );
  return (
    <Card title="The odds" actions={toggle}>
      <Odds {...deciding} />
    </Card>
  );
}
