import type { JSX } from 'preact';
import type { PokemonSet } from 'tallgrass';
import type { MemberTally, Tally } from 'tallgrass/analysis';
import { percent } from 'tallgrass/formats';
import { Emblem } from '../emblem/emblem.js';
import { useDex } from '../state/dex.js';
import type { Odds } from '../state/schema.js';
import { Card } from '../ui/card.js';
import { Meter, toneOfChance } from '../ui/marks.js';
import { Pending } from '../ui/pending.js';
import type { Progress } from '../work/use-task.js';
import { nameOf } from '../words.js';
import { Shift } from './shift.js';

const CAUSES_SHOWN = 2;

function causesOf({ faints, knockouts }: MemberTally): string {
  if (faints === 0) return 'Never fainted.';
  const causes = knockouts
    .slice(0, CAUSES_SHOWN)
    .map(({ name, count }) => `${name}\u00a0(${percent(count / faints, 0)})`);
  return causes.length > 0 ? `To ${causes.join(', ')}` : '';
}

/** Its risk before, unless it is new or has a twin that it could be mistaken for. */
function earlierRisk({ name, species }: MemberTally, before: Odds | undefined): number | null {
  const namesakes = before?.party.filter((member) => member.name === name && member.species === species);
  return before && namesakes?.length === 1 ? namesakes[0].faints / before.battles : null;
}

interface FaintsCardProps {
  /** In the tally's order. */
  party: readonly PokemonSet[];
  run: Progress<Tally>;
  before: Odds | undefined;
}

export function FaintsCard({ party, run, before }: FaintsCardProps): JSX.Element {
  const dex = useDex();
  const tally = run.value;
  return (
    <Card title="Chance of fainting" busy={run.busy}>
      {!tally && <Pending of={{}}>Waiting for the first battles…</Pending>}
      <ol class="divided">
        {tally?.party.map((member, slot) => {
          // One that starts the fight fainted is not safe, only absent.
          if (party[slot]?.hp === 0) return null;
          const [risk, earlier] = [member.faints / tally.battles, earlierRisk(member, before)];
          return (
            <li class="row">
              <Emblem species={member.species} />
              <div class="stack tight grow">
                <div class="row">
                  <strong class="grow clip">{nameOf({ species: member.species, nickname: member.name }, dex)}</strong>
                  {earlier !== null && <Shift before={earlier} now={risk} isRisk />}
                  <strong>{percent(risk)}</strong>
                </div>
                <Meter share={risk} tone={toneOfChance(1 - risk) === 'bad' ? 'bad' : 'warn'} />
                <span class="tiny muted">{causesOf(member)}</span>
              </div>
            </li>
          );
        })}
      </ol>
    </Card>
  );
}
