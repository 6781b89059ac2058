// The state of the field, drawn as lines.
import { STAT_LABELS, WEATHER_NAMES } from '../../formats/index.js';
import type { ActiveView, Battle, BoostId, PokemonView, SideView } from '../../index.js';
import { effectMarks, nameOf } from '../position/words.js';
import { flow, table, widthOf } from '../table.js';
import { plain, type Terminal } from '../terminal.js';

const WIDEST_BAR = 24;
const NARROWEST_BAR = 8;
/** Room for the indent, the gaps and `100/100`. */
const BESIDE_BAR = 13;

function hpBar({ hp, maxHp }: PokemonView, width: number, terminal: Terminal): string {
  // It is neither full nor empty unless the HP is.
  const filled = hp === maxHp ? width : Math.min(width - 1, Math.ceil((width * hp) / maxHp));
  const style = 2 * hp > maxHp ? 'green' : 5 * hp > maxHp ? 'yellow' : 'red';
  return terminal.paint(style, '█'.repeat(filled)) + terminal.paint('dim', '░'.repeat(width - filled));
}

function marksOf(active: ActiveView, member: PokemonView, battle: Battle, terminal: Terminal): string[] {
  if (member.hp === 0) return [terminal.paint('red', 'fainted')];
  const stages = (Object.entries(active.boosts) as [BoostId, number][]).map(([stat, stage]) =>
    stage > 0
      ? terminal.paint('green', `+${stage} ${STAT_LABELS[stat]}`)
      : terminal.paint('red', `${stage} ${STAT_LABELS[stat]}`),
  );
  return [
    ...(active.status ? [terminal.paint('magenta', active.status.toUpperCase())] : []),
    ...stages,
    ...effectMarks(active.effects, battle.dex),
  ];
}

function sideLines(battle: Battle, index: number, side: SideView, unnamed: string, terminal: Terminal): string[] {
  const members = side.active.map(({ slot }) => side.party[slot - 1]);
  const names = members.map((member) => `${nameOf(battle, index, member.slot)} Lv${member.level}`);
  const room = terminal.columns - BESIDE_BAR - Math.max(...names.map(widthOf));
  const width = Math.max(NARROWEST_BAR, Math.min(WIDEST_BAR, room));
  const rows = table(
    members.map((member, i) => [names[i], hpBar(member, width, terminal), `${member.hp}/${member.maxHp}`]),
  );
  const owner = plain(battle.names[index].name || unnamed);
  const standing = side.party
    .map(({ hp, slot }) => `${slot === side.partnerSlot ? ' ' : ''}${hp > 0 ? '●' : '○'}`)
    .join('');
  return [
    ...flow(`${terminal.paint('bold', owner)} ${standing}`, effectMarks(side.effects, battle.dex), terminal.columns),
    ...rows.flatMap((row, i) =>
      flow(`  ${row}`, marksOf(side.active[i], members[i], battle, terminal), terminal.columns),
    ),
  ];
}

/** The foe above and the player below, as in the games. */
export function fieldLines(battle: Battle, terminal: Terminal): string[] {
  const { sides, kind, weather, effects } = battle.view();
  const field = [...(weather ? [WEATHER_NAMES[weather]] : []), ...effectMarks(effects, battle.dex)];
  return [
    ...(field.length > 0 ? flow('Field:', field, terminal.columns) : []),
    ...sideLines(battle, 1, sides[1], kind === 'wild' ? 'Wild' : 'Player 2', terminal),
    ...sideLines(battle, 0, sides[0], kind === 'link' ? 'Player 1' : 'Player', terminal),
  ];
}
