import { narrator } from '../formats/index.js';
import { createBattle, type Battle, type BattleEvent, type BattleSetup, type Choices } from '../index.js';
import type { Style, Terminal } from './terminal.js';

const STYLES: { readonly [type in BattleEvent['type']]?: Style } = {
  turn: 'bold',
  result: 'bold',
  switch: 'cyan',
  faint: 'red',
  crit: 'yellow',
  glitch: 'magenta',
};
const OUTDENTED: readonly BattleEvent['type'][] = ['turn', 'result'];

/** Returns a function that lays out this battle's events as lines. Pass it every event, in order. */
export function storyteller(battle: Battle, terminal: Terminal): (events: readonly BattleEvent[]) => string[] {
  const tell = narrator(battle);
  return (events) =>
    events.flatMap((event) => {
      const sentence = tell(event);
      if (sentence === null) return [];
      const style = STYLES[event.type];
      const line = style ? terminal.paint(style, sentence) : sentence;
      return OUTDENTED.includes(event.type) ? ['', line] : [`  ${line}`];
    });
}

/** Narrates the battle that these choices make, and returns it as they leave it. */
export function printBattle(terminal: Terminal, setup: BattleSetup, choices: readonly Choices[]): Battle {
  const battle = createBattle(setup);
  const tell = storyteller(battle, terminal);
  terminal.print(...tell(battle.opening()));
  for (const answer of choices) terminal.print(...tell(battle.step(answer)));
  return battle;
}
