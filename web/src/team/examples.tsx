// Ready fights, so that there is something to see in one click.
import { batch } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { getDex, type GameId } from 'tallgrass';
import { GAME_NAMES, readTeam, trainerTeam, type Team } from 'tallgrass/formats';
import emeraldEarly from '../../../examples/teams/emerald-early.txt?raw';
import redEarly from '../../../examples/teams/red-early.txt?raw';
import { BattleDex } from '../state/dex.js';
import { adoptTeam, changeFight } from '../state/workspace.js';
import { Tile } from '../ui/button.js';
import { Lineup } from './summary.js';
import { attemptAsync, type Attempt } from '../attempt.js';
import { Pending } from '../ui/pending.js';

const EMERALD_LATE = `
Swampert @ Mystic Water
Level: 42
- Surf
- Mud Shot
- Ice Beam
- Take Down

Swellow @ Silk Scarf
Level: 39
- Aerial Ace
- Facade
- Quick Attack

Manectric
Level: 40
- Thunderbolt
- Bite
- Thunder Wave

Shiftry
Level: 39
- Feint Attack
- Giga Drain
- Fake Out`;

const RED_MIDDLE = `
Charmeleon
Level: 22
- Mega Punch
- Ember
- Growl

Pikachu
Level: 19
- Thunder Shock
- Thunder Wave
- Quick Attack

Oddish
Level: 15
- Absorb
- Poison Powder`;

type Example = readonly [title: string, game: GameId, paste: string, badges: number, trainer: string];

const EXAMPLES: readonly Example[] = [
  ['A Torchic meets Roxanne', 'emerald', emeraldEarly, 0, 'roxanne1'],
  ['Doubles with Tate and Liza', 'emerald', EMERALD_LATE, 6, 'tateandliza1'],
  ['A Charmander meets Brock', 'red', redEarly, 0, 'brock-1'],
  ["Facing Misty's Starmie", 'red', RED_MIDDLE, 1, 'misty-1'],
];

function teamsOf([, game, paste, badges, trainer]: Example): { team: Team; foe: Team } {
  const dex = getDex(game);
  return {
    team: { ...readTeam(paste, game), badges: dex.badges.slice(0, badges), notices: [] },
    foe: trainerTeam(trainer, dex),
  };
}

export function Examples({ onClose }: { onClose?: () => void }): JSX.Element {
  const [loaded, setLoaded] = useState<Attempt<ReturnType<typeof teamsOf>[]>>();
  useEffect(() => void attemptAsync(() => EXAMPLES.map(teamsOf)).then(setLoaded), []);
  const fights = loaded?.value;
  if (!fights) return <Pending of={loaded ?? {}}>Loading…</Pending>;
  const take = ({ team, foe }: (typeof fights)[number]): void => {
    batch(() => {
      adoptTeam(team);
      changeFight({ foe, plan: '' });
    });
    onClose?.();
  };
  return (
    <div class="examples">
      {EXAMPLES.map(([title, game], i) => (
        <BattleDex value={getDex(game)}>
          <Tile onClick={() => take(fights[i])}>
            <span class="eyebrow">{GAME_NAMES[game]}</span>
            <strong>{title}</strong>
            <span class="row">
              <Lineup party={fights[i].team.party} />
              <span class="tiny muted">vs</span>
              <Lineup party={fights[i].foe.party} />
            </span>
          </Tile>
        </BattleDex>
      ))}
    </div>
  );
}
