import type { JSX } from 'preact';
import type { PokemonSet } from 'tallgrass';
import type { Team } from 'tallgrass/formats';
import { changeTeam } from '../state/workspace.js';
import { Tile } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { Identity } from './summary.js';

/** Moves a Pokémon from a save's boxes to the party. */
export function BoxDialog({ team, onClose }: { team: Team; onClose: () => void }): JSX.Element {
  const withdraw = (set: PokemonSet): void => {
    changeTeam({ party: [...team.party, set], boxes: team.boxes.map((box) => box.filter((other) => other !== set)) });
    onClose();
  };
  return (
    <Dialog title="Take from a box" onClose={onClose}>
      {team.boxes.map(
        (box, i) =>
          box.length > 0 && (
            <section class="stack tight">
              <h3 class="eyebrow">Box {i + 1}</h3>
              <div class="tiles">
                {box.map((set) => (
                  <Tile onClick={() => withdraw(set)}>
                    <Identity set={set} />
                  </Tile>
                ))}
              </div>
            </section>
          ),
      )}
    </Dialog>
  );
}
