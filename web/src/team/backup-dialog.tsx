import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GAME_NAMES, type listTeams } from 'tallgrass/formats';
import { attemptAsync } from '../attempt.js';
import { Tile } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { Chip, Note } from '../ui/marks.js';

/** A backup of several teams, waiting for one of them to be picked. */
export const backup = signal<{ teams: ReturnType<typeof listTeams>; take: (pick: string) => void } | null>(null);

export function BackupDialog(): JSX.Element | null {
  const [problem, setProblem] = useState<string>();
  if (!backup.value) return null;
  const { teams, take } = backup.value;
  const close = (): void => {
    backup.value = null;
    setProblem(undefined);
  };
  const pick = async (number: number): Promise<void> => {
    const refusal = (await attemptAsync(() => take(String(number)))).problem;
    if (refusal) setProblem(`Team ${number} cannot be used. ${refusal}`);
    else close();
  };
  return (
    <Dialog title="Which team?" onClose={close} footer={problem && <Note tone="bad">{problem}</Note>}>
      <div class="stack tight">
        {teams.map(({ name, game }, i) => (
          <Tile onClick={() => void pick(i + 1)}>
            <span class="grow clip">
              {i + 1}. {name ?? 'Untitled'}
            </span>
            {game && <Chip>{GAME_NAMES[game]}</Chip>}
          </Tile>
        ))}
      </div>
    </Dialog>
  );
}
