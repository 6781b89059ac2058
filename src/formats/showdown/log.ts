import type { Battle } from '../../core/battle.js';
import { argumentCheck as check } from '../../core/check.js';
import type { BattleEvent } from '../../core/events.js';
import type { Choices } from '../../core/legal.js';
import { SIDES, type BoostId, type Side } from '../../core/vocabulary.js';
import { GAME_NAMES } from '../../games/index.js';
import { narrator } from '../narration/narrator.js';
import { choicesFrom } from './choices.js';
import { line } from './line.js';
import { LineWriter } from './lines.js';
import { requestFor } from './requests.js';
import { Roster } from './roster.js';

/** A battle in Showdown's protocol. Call `opening` once, and then `write` straight after each step. */
export interface ShowdownLog {
  /** The lines up to the battle's present stop. */
  opening(): string[];
  /** The lines for the events of the step just played. */
  write(events: readonly BattleEvent[]): string[];
  /** Reads a side's choice string, such as `move Surf` or `switch 3, move 1 -1`, for `Battle.step`. */
  choices(side: Side, text: string): Choices;
}

/** Events that put on show whoever is out without having been sent out: in a loaded battle, or one set up in mid-fight. */
function alreadyOut(battle: Battle, opening: readonly BattleEvent[]): BattleEvent[] {
  return battle.view().sides.flatMap(({ active, party }) =>
    active.flatMap(({ position, slot, boosts }): BattleEvent[] => {
      if (opening.some((event) => event.type === 'switch' && event.position === position)) return [];
      const { species, level, hp, maxHp, status } = party[slot - 1];
      const stages = Object.entries(boosts) as [BoostId, number][];
      return [
        { type: 'switch', position, slot, species, level, hp, maxHp, status },
        ...stages.map(([stat, stage]): BattleEvent => ({ type: 'boost', position, stat, change: stage, stage })),
      ];
    }),
  );
}

/**
 * Follows a battle, from its start or from where it was loaded, as a Showdown log. With a `viewer` the log is that
 * player's: the foe's HP is in percent, and each stop ends with a `|request|`. What Showdown has no line for, such as
 * the bag, is a `|-message|`.
 */
export function showdownLog(battle: Battle, viewer?: Side): ShowdownLog {
  const roster = new Roster(battle, viewer === undefined ? null : check.word(viewer, 'viewer', SIDES));
  const writer = new LineWriter(roster);
  const tell = narrator(battle);

  const translate = (event: BattleEvent, index: number, events: readonly BattleEvent[]): readonly string[] => {
    roster.follow(event);
    const sentence = tell(event) ?? '';
    return (
      writer.write(event, events.slice(index + 1)) ?? [
        line('-message', sentence.replaceAll('|', ' ').replace(/^\[/, '(')),
      ]
    );
  };
  const linesToStop = (events: readonly BattleEvent[]): string[] => {
    const lines = events.flatMap(translate);
    if (battle.request === 'turn') {
      roster.beginTurn(battle.view());
      lines.push(...(battle.turn > 0 ? [line('upkeep')] : []), line('turn', battle.turn + 1));
    }
    if (viewer && battle.request) lines.push(line('request', JSON.stringify(requestFor(battle, roster, viewer))));
    return lines;
  };

  return {
    opening() {
      const { generation } = battle.dex;
      const events = battle.opening();
      return [
        line('gametype', roster.start.doubles ? 'doubles' : 'singles'),
        ...SIDES.map((side) => line('player', side, roster.players[side], '', '')),
        ...SIDES.map((side) => line('teamsize', side, roster.parties[side].length)),
        line('gen', generation),
        line('tier', `[Gen ${generation}] ${GAME_NAMES[battle.game]}`),
        line('start'),
        ...linesToStop([...alreadyOut(battle, events), ...events]),
      ];
    },
    write: (events) => ['|', ...linesToStop(events)],
    choices: (side, text) => choicesFrom(battle, roster, check.word(side, 'side', SIDES), text),
  };
}
