// What the Battle screen calls Pokémon and choices.
import type { Battle, Position, Side } from 'tallgrass';
import { choiceLabel } from 'tallgrass/formats';
import { nameOf } from '../words.js';
import { sideOf } from './scene.js';

export function memberName(battle: Battle, side: Side, slot: number): string {
  const index = side === 'p1' ? 0 : 1;
  const { species } = battle.view().sides[index].party[slot - 1];
  return nameOf({ species, nickname: battle.names[index].nicknames[slot - 1] ?? undefined }, battle.dex);
}

/** The Pokémon in a position, with its place on the stage if its partner has the same name. */
export function activeName(battle: Battle, position: Position): string {
  const side = sideOf(position);
  const names = battle.view().sides[side === 'p1' ? 0 : 1].active.map(({ slot }) => memberName(battle, side, slot));
  const index = position.endsWith('a') ? 0 : 1;
  return names[0] === names[1] ? `${names[index]} (${index === 0 ? 'left' : 'right'})` : names[index];
}

/** For a choice such as `move 2 p2b`, whom it is aimed at: `on Xatu`. */
export function aimOf(battle: Battle, position: Position, choice: string): string | null {
  const target = /p[12][ab]$/.exec(choice)?.[0] as Position | undefined;
  if (!target) return null;
  if (target === position) return 'on itself';
  return `on ${sideOf(target) === sideOf(position) ? 'ally ' : ''}${activeName(battle, target)}`;
}

/** As `choiceLabel`, but without position codes, which the stage does not show. */
export function labelOf(battle: Battle, position: Position, choice: string): string {
  const aim = aimOf(battle, position, choice);
  return aim
    ? `${choiceLabel(battle, position, choice.slice(0, choice.lastIndexOf(' ')))} ${aim}`
    : choiceLabel(battle, position, choice);
}
