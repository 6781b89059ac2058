// Ready fights, so that there is something to see in one click.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { getDex, type GameId, type PokemonSet } from 'tallgrass';
import { GAME_NAMES, trainerTeam, type Team } from 'tallgrass/formats';
import { attemptAsync } from '../attempt.js';
import { game } from '../state/desk.js';
import { BattleDex } from '../state/dex.js';
import { change } from '../state/history.js';
import { adoptTeam, changeFight } from '../state/workspace.js';
import { Tile } from '../ui/button.js';
import { showProblem } from '../ui/messages.js';
import { EMERALD_EARLY, EMERALD_LATE, RED_EARLY, RED_MIDDLE } from './example-parties.js';
import { Lineup } from './summary.js';
import { teamOf } from './team-of.js';

type Example = readonly [title: string, game: GameId, party: readonly PokemonSet[], badges: number, trainer: string];

const EXAMPLES: readonly Example[] = [
  ['A Torchic meets Roxanne', 'emerald', EMERALD_EARLY, 0, 'roxanne1'],
  ['Doubles with Tate and Liza', 'emerald', EMERALD_LATE, 6, 'tateandliza1'],
  ['A Charmander meets Brock', 'red', RED_EARLY, 0, 'brock-1'],
  ["Facing Misty's Starmie", 'red', RED_MIDDLE, 1, 'misty-1'],
];

function teamsOf([, game, party, badges, trainer]: Example): { team: Team; foe: Team } {
  const dex = getDex(game);
  return {
    team: { ...teamOf(party, dex), badges: dex.badges.slice(0, badges) },
    foe: trainerTeam(trainer, dex),
  };
}

function Lineups({ example }: { example: Example }): JSX.Element {
  const { team, foe } = useMemo(() => teamsOf(example), [example]);
  return (
    <BattleDex value={getDex(team.game)}>
      <span class="row">
        <Lineup party={team.party} />
        <span class="tiny muted">vs</span>
        <Lineup party={foe.party} />
      </span>
    </BattleDex>
  );
}

/** Only the game in use is at hand, so the other games' examples show no Pokémon, and are fetched when picked. */
export function Examples({ onClose }: { onClose?: () => void }): JSX.Element {
  const take = async (example: Example): Promise<void> => {
    const { value, problem } = await attemptAsync(() => teamsOf(example));
    if (!value) return showProblem(problem);
    change('the example', () => {
      adoptTeam(value.team);
      changeFight({ foe: value.foe });
    });
    onClose?.();
  };
  const isInUse = (example: Example): boolean => example[1] === game.value;
  return (
    <div class="examples">
      {[...EXAMPLES.filter(isInUse), ...EXAMPLES.filter((example) => !isInUse(example))].map((example) => (
        <Tile key={example[0]} onClick={() => void take(example)}>
          <span class="eyebrow">{GAME_NAMES[example[1]]}</span>
          <strong>{example[0]}</strong>
          {isInUse(example) && <Lineups example={example} />}
        </Tile>
      ))}
    </div>
  );
}
