import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PokemonSet } from 'tallgrass';
import type { Team } from 'tallgrass/formats';
import { useDex } from '../state/dex.js';
import { PARTY_SIZE } from '../state/schema.js';
import { changeTeam } from '../state/workspace.js';
import { Tile } from '../ui/button.js';
import { Select, type Option } from '../ui/choices.js';
import { Dialog } from '../ui/dialog.js';
import { nameOf } from '../words.js';
import { Identity } from './summary.js';

/** Moves a Pokémon from a save's boxes or its Day Care to the party, in a free slot or in another's place. */
export function BoxDialog({ team, onClose }: { team: Team; onClose: () => void }): JSX.Element {
  const dex = useDex();
  const { party } = team;
  const places = [...party.map((set) => nameOf(set, dex)), 'Nobody']
    .slice(0, PARTY_SIZE)
    .map((name, i): Option<number> => [i, name]);
  const [slot, setSlot] = useState(places.length - 1);
  const withdraw = (set: PokemonSet): void => {
    const swapped = (box: readonly PokemonSet[]): PokemonSet[] =>
      box.flatMap((other) => (other === set ? party.slice(slot, slot + 1) : other));
    changeTeam({
      party: party.toSpliced(slot, 1, set),
      boxes: team.boxes.map(swapped),
      dayCare: team.dayCare && swapped(team.dayCare),
    });
    onClose();
  };
  return (
    <Dialog title="Take from a box" onClose={onClose}>
      <Select label="In place of" value={slot} options={places} onChange={setSlot} />
      {[...team.boxes, team.dayCare ?? []].map(
        (box, i) =>
          box.length > 0 && (
            <section class="stack tight">
              <h3 class="eyebrow">{i < team.boxes.length ? `Box ${i + 1}` : 'Day Care'}</h3>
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
