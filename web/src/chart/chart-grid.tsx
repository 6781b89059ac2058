import type { JSX } from 'preact';
import { tinted } from '../emblem/type-art.js';
import { TypeChip } from '../emblem/type-chip.js';
import { useDex } from '../state/dex.js';
import { Scroller } from '../ui/card.js';
import { multiplierText } from '../words.js';
import type { Pairing } from './chart-walk.js';

function strengthOf(multiplier: number): string {
  if (multiplier === 0) return 'immune';
  return multiplier > 1 ? 'strong' : multiplier < 1 ? 'weak' : 'even';
}

/** Clicking is a shortcut: the fields beside the grid make the same choices by keyboard. */
export function ChartGrid({ pairing, onPick }: { pairing: Pairing; onPick: (pairing: Pairing) => void }): JSX.Element {
  const dex = useDex();
  const types = dex.types.all;
  const cell = (attack: string, defend: string): JSX.Element => {
    const { multiplier } = dex.matchup(attack, [defend]);
    const isChosen = attack === pairing.attack && pairing.defend.includes(defend);
    return (
      <td
        class={`${strengthOf(multiplier)} ${isChosen ? 'chosen' : ''}`}
        onClick={() => onPick({ attack, defend: [defend] })}
      >
        <span class={multiplier === 1 ? 'unseen' : undefined}>{multiplierText(multiplier)}</span>
      </td>
    );
  };
  return (
    <Scroller label="The chart">
      <table class="chart">
        <thead>
          <tr>
            <td />
            {types.map(({ id, name }) => (
              <th scope="col">
                <span class="chip" style={tinted(id)}>
                  {name}
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {types.map((attack) => (
            <tr>
              <th scope="row">
                <TypeChip type={attack.id} />
              </th>
              {types.map((defend) => cell(attack.id, defend.id))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
