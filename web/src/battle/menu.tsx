import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Battle, Choices, MoveView, Position, Request } from 'tallgrass';
import { attempt } from '../attempt.js';
import { Emblem } from '../emblem/emblem.js';
import { tinted } from '../emblem/type-art.js';
import { HpMeter, StatusChip } from '../team/condition.js';
import { Button, Tile } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { Note } from '../ui/marks.js';
import { Opener } from '../ui/opener.js';
import { nameIn } from '../words.js';
import { activeName, aimOf, labelOf, memberName } from './labels.js';
import { playerPositions } from './stop.js';

const PROMPTS: Record<Request, (name: string) => string> = {
  turn: (name) => `What will ${name} do?`,
  replace: (name) => `Who comes in for ${name}?`,
  batonpass: (name) => `Who takes ${name}'s baton?`,
  mimic: (name) => `Which move will ${name} copy?`,
  shift: () => 'Switch before the next Pokémon comes out?',
  forget: () => 'Forget a move to make room?',
};

interface Offer {
  battle: Battle;
  position: Position;
  options: readonly string[];
  onPick: (choice: string) => void;
}

/** The move or party slot of a choice such as `move 2 p2b`, from 1. */
function slotOf(choice: string): number {
  return Number(choice.split(' ')[1]);
}

function Moves({ battle, position, options, moves, onPick }: Offer & { moves: readonly MoveView[] }): JSX.Element {
  const { dex } = battle;
  return (
    <div class="move-menu">
      {moves.map(({ id, pp, maxPp }, i) => {
        const { type = '', power = 0 } = dex.moves.find(id) ?? {};
        const aims = options
          .filter((choice) => slotOf(choice) === i + 1)
          .sort((a, b) => Number(a.includes('p1')) - Number(b.includes('p1')));
        const face = (
          <span class="grow identity-text">
            <strong>{nameIn(dex.moves, id)}</strong>
            <span class="tiny move-facts">
              <span>
                {nameIn(dex.types, type)}
                {power > 1 && ` · Power ${power}`}
              </span>{' '}
              <span>
                PP {pp}/{maxPp}
              </span>
            </span>
          </span>
        );
        if (aims.length <= 1)
          return (
            <button
              type="button"
              class="tile move"
              style={tinted(type)}
              disabled={aims.length === 0}
              onClick={() => onPick(aims[0])}
            >
              {face}
            </button>
          );
        return (
          <div class="tile move aimed" style={tinted(type)} role="group" aria-label={nameIn(dex.moves, id)}>
            {face}
            <span class="row tight wrap">
              {aims.map((choice) => (
                <button
                  type="button"
                  class="button"
                  aria-label={labelOf(battle, position, choice)}
                  onClick={() => onPick(choice)}
                >
                  {aimOf(battle, position, choice)}
                </button>
              ))}
            </span>
          </div>
        );
      })}
    </div>
  );
}

function Switches({ battle, options, onPick }: Offer): JSX.Element {
  const { party } = battle.view().sides[0];
  return (
    <div class="tiles bench">
      {options.map((choice) => {
        const { slot, species, hp, maxHp, status } = party[slotOf(choice) - 1];
        return (
          <Tile onClick={() => onPick(choice)}>
            <Emblem species={species} />
            <span class="grow identity-text">
              <span class="row tight wrap small">
                <strong class="clip">
                  <span class="unseen">Switch to </span>
                  {memberName(battle, 'p1', slot)}
                </strong>
                <StatusChip status={status} />
              </span>
              <span class="row tight tiny muted">
                <HpMeter {...{ hp, maxHp }} />
                {hp}/{maxHp}
              </span>
            </span>
          </Tile>
        );
      })}
    </div>
  );
}

function BagButton({ battle, position, options, onPick }: Offer): JSX.Element {
  const { bag } = battle.view().sides[0];
  const dialog = (close: () => void): JSX.Element => (
    <Dialog title="Your bag" onClose={close}>
      <div class="tiles">
        {options.map((choice) => (
          <Tile
            onClick={() => {
              close();
              onPick(choice);
            }}
          >
            <span class="grow small">{labelOf(battle, position, choice)}</span>
            <span class="tiny muted">{bag[choice.split(' ')[1]]} left</span>
          </Tile>
        ))}
      </div>
    </Dialog>
  );
  return <Opener dialog={dialog}>Bag</Opener>;
}

interface MenuProps {
  battle: Battle;
  position: Position;
  chosen: Choices;
  onChosen: (choices: Choices) => void;
  /** Takes the choices once every position has one. It may throw a refusal, which is shown. */
  onChoose: (choices: Choices) => void;
}

/** One position's choices. */
export function Menu({ battle, position, chosen, onChosen, onChoose }: MenuProps): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const { request, sides } = battle.view();
  const active = sides[0].active.find((out) => out.position === position) ?? sides[0].active[0];
  const onPick = (choice: string): void => {
    const choices = { ...chosen, [position]: choice };
    if (playerPositions(battle).some((asked) => !choices[asked])) return onChosen(choices);
    const refusal = attempt(() => onChoose(choices)).problem;
    setProblem(refusal);
    if (!refusal) onChosen({});
  };
  const legal = battle.options(position);
  const offer = (options: readonly string[]): Offer => ({ battle, position, options, onPick });
  const moves = request === 'turn' ? legal.filter((choice) => choice.startsWith('move')) : [];
  const switches = legal.filter((choice) => choice.startsWith('switch'));
  const bench = switches.filter((choice) => !Object.values(chosen).includes(choice));
  const others = legal.filter((choice) => !moves.includes(choice) && !switches.includes(choice));
  const bag = battle.bagOptions(position);
  return (
    <>
      <h2>{PROMPTS[request ?? 'turn'](activeName(battle, active.position))}</h2>
      {moves.length > 0 && <Moves {...offer(moves)} moves={active.moves} />}
      {bench.length > 0 && <h3 class="eyebrow">Switch to</h3>}
      {bench.length > 0 && <Switches {...offer(bench)} />}
      {problem && <Note tone="bad">{problem}</Note>}
      <div class="row wrap other-choices">
        {others.map((choice) => (
          <Button onClick={() => onPick(choice)}>{labelOf(battle, position, choice)}</Button>
        ))}
        {bag.length > 0 && <BagButton {...offer(bag)} />}
        {Object.keys(chosen).length > 0 && (
          <Button look="quiet" icon="undo" onClick={() => onChosen({})}>
            Change the first choice
          </Button>
        )}
      </div>
    </>
  );
}
