// The description's own orders: of actions, of the checks before a move, and of the end of the turn.
import type { BuiltInRule, EmeraldFighter, Steps } from '../../rule-types.js';

/** These steps exist only when their own rules are on. */
const FIELD_STEPS = ['trickroom', 'gravity'];

function arrange(steps: Steps, names: readonly string[]): void {
  steps.arrange(names.filter((name) => !FIELD_STEPS.includes(name) || steps.names.includes(name)));
}

function isPursuing(fighter: EmeraldFighter): boolean {
  return fighter.chosenMove?.effect === 'pursuit' && fighter.chosenTarget?.action === 'switch';
}

const turnOrder: BuiltInRule = {
  id: 'turn-order',
  name: "The description's turn order",
  description: 'Pursuit on a switch, then switches, items, Quick Claw, priority and Speed.',
  emerald(rules) {
    rules.turnOrder({
      first: [isPursuing, (fighter) => fighter.action === 'switch', (fighter) => fighter.action === 'item'],
      ranks: [(fighter) => Number(fighter.isHurried()), (fighter) => fighter.priority, (fighter) => fighter.speed],
    });
  },
};

// prettier-ignore
const CHECKS = [
  'sleep', 'freeze', 'truant', 'recharge', 'paralysis', 'confusion', 'flinch', 'disable', 'gravity', 'taunt', 'imprison',
  'infatuation', 'bide', 'thaw',
];

const checks: BuiltInRule = {
  id: 'move-checks',
  name: "The description's checks before a move",
  description: 'Paralysis and confusion are checked before flinching, Disable and Taunt, and Pressure is paid there.',
  emerald(rules) {
    arrange(rules.beforeMove, CHECKS);
    rules.configure({ pressure: 'before-the-move' });
  },
};

// Burns are left out, so that they stay part of the poison step.
// prettier-ignore
const END_OF_TURN = [
  'futuresight', 'wish', 'ingrain', 'weather', 'poison', 'leechseed', 'nightmare', 'curse', 'binding', 'uproar',
  'rampage', 'disable', 'encore', 'lockon', 'charge', 'taunt', 'yawn', 'perishsong', 'reflect', 'lightscreen',
  'safeguard', 'mist', 'trickroom', 'gravity', 'item', 'curingitem', 'ability',
];

const endOfTurn: BuiltInRule = {
  id: 'end-of-turn',
  name: "The description's end of turn",
  description: 'Sixteen steps from Future Sight to abilities, each covering every Pokémon before the next.',
  emerald: (rules) => arrange(rules.endOfTurn, END_OF_TURN),
};

export const ORDERS = [turnOrder, checks, endOfTurn];
