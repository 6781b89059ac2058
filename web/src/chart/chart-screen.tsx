import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useDex } from '../state/dex.js';
import { Card } from '../ui/card.js';
import { ChartGrid } from './chart-grid.js';
import { ChartWalk, type Pairing } from './chart-walk.js';

/** In Red, this is a neutral hit that the game calls resisted. */
const FIRST_PAIRING: Pairing = { attack: 'grass', defend: ['water', 'poison'] };

export function ChartScreen(): JSX.Element {
  const { types } = useDex();
  const [chosen, setPairing] = useState(FIRST_PAIRING);
  // A pack can take away a type that had been chosen.
  const isKnown = [chosen.attack, ...chosen.defend].every((type) => types.find(type));
  const pairing = isKnown ? chosen : { attack: types.all[0].id, defend: [types.all[0].id] };
  return (
    <div class="with-sidebar chart-screen">
      <Card title="Type chart">
        <p class="small muted">
          The move's type is down the side, and the defender's across the top. Click a square to look closer.
        </p>
        <ChartGrid pairing={pairing} onPick={setPairing} />
      </Card>
      <ChartWalk pairing={pairing} onChange={setPairing} />
    </div>
  );
}
