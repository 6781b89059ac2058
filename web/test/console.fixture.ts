// Stands in for a console: it plays the followed fight with luck of its own, and tells the page only what shows.
import type { Page } from 'playwright-core';
import { lookOf } from '../../src/analysis/follow/console.fixture.js';
import { actionIn, isFluke, signOf } from '../../src/analysis/follow/signs.js';
import { createPlayer, Follower, type PossibleSign, type Report } from '../../src/analysis/index.js';
import {
  createBattle,
  POSITIONS,
  type Battle,
  type BattleSetup,
  type Choices,
  type Position,
} from '../../src/entries/index.js';
import { labelOf } from '../src/battle/labels.js';

/** What to do about one question: press the answer in this place, or type this figure. */
type Answer = { readonly question: string } & ({ readonly place: number } | { readonly figure: number });

interface Telling {
  readonly marks: readonly PossibleSign[];
  readonly answers: readonly Answer[];
  readonly follower: Follower;
}

/** The true answers, after these signs have been marked. Null if they do not lead to the battle as it is. */
function tell(
  follower: Follower,
  battle: Battle,
  choices: Choices,
  signs: string[],
  marks: PossibleSign[],
): Telling | null {
  const isTrue = ({ showed = [], absent = [], actions = {} }: Report) =>
    showed.every((sign) => signs.includes(sign)) &&
    !absent.some((sign) => signs.includes(sign)) &&
    POSITIONS.every((at) => [undefined, actionIn(signs, at)].includes(actions[at]));
  const members = battle
    .view()
    .sides.flatMap(({ party, active }) => active.map(({ position, slot }) => ({ position, ...party[slot - 1] })));
  const answers: Answer[] = [];
  let report: Report = { choices, showed: marks.map(({ sign }) => sign) };
  let reply = follower.report(report);
  for (; reply.kind === 'question'; reply = follower.report(report)) {
    const { about, position, text: question } = reply;
    const member = members.find((each) => each.position === position);
    if (member && about !== 'action') {
      const figure = about === 'hp' ? member.hp : Math.ceil((100 * member.hp) / member.maxHp);
      const [key, value] = about === 'hp' ? (['hp', figure] as const) : (['bars', figure / 100] as const);
      report = { ...report, [key]: { ...report[key], [member.position]: value } };
      answers.push({ question, figure });
      continue;
    }
    const place = reply.answers.findIndex((answer) => isTrue(answer.report));
    if (place < 0) return null;
    report = reply.answers[place].report;
    answers.push({ question, place });
  }
  if (reply.kind !== 'done' || lookOf(reply.follower.battle) !== lookOf(battle)) return null;
  return { marks, answers, follower: reply.follower };
}

export class Console {
  private constructor(
    private readonly page: Page,
    readonly battle: Battle,
    /** The twin of the page's, which tells what each answer on the page stands for. */
    private follower: Follower,
  ) {}

  /** `setup` is the fight that the page has begun to follow. */
  static async beside(page: Page, setup: BattleSetup): Promise<Console> {
    await page.locator('.commands .move').first().waitFor();
    const stored = await page.evaluate((game) => localStorage[`tallgrass:${game}:followed`] as string, setup.game);
    const follower = Follower.load(JSON.parse(stored).content.battle.follower);
    return new Console(page, createBattle({ ...setup, newMoves: 'ask' }), follower);
  }

  /** Plays one stop and reports it. */
  async play(choices = createPlayer('greedy', 'p1').choose(this.battle)): Promise<void> {
    const { page, battle, follower } = this;
    const labels = Object.entries(choices).map(([at, choice]) => labelOf(battle, at as Position, choice));
    const signs = battle.step(choices).flatMap((event) => signOf(event) ?? []);
    const showed = follower.signs(choices).filter(({ sign }) => signs.includes(sign) && !sign.includes(' move '));
    const told =
      tell(
        follower,
        battle,
        choices,
        signs,
        showed.filter(({ sign }) => isFluke(sign)),
      ) ?? tell(follower, battle, choices, signs, showed);
    if (!told) throw new Error(`The follower cannot be told of ${signs.join(', ')}.`);

    const commands = page.getByRole('region', { name: 'Your move' });
    const press = (name: string) => commands.getByRole('button', { name }).first().click();
    const finish = () => page.locator('.commands :is(.question, .pending)').first().waitFor({ state: 'detached' });
    for (const label of labels.length > 0 ? labels : ['Report what happened']) await press(label);
    // A report that needs no question is taken at once, so anything more is a correction.
    const isCorrected = told.marks.length > 0 && follower.report({ choices }).kind === 'done';
    if (isCorrected) await finish().then(() => page.getByRole('button', { name: 'Correct the last turn' }).click());
    for (const { label } of told.marks) {
      const others = commands.getByLabel('Something else that showed');
      await others.waitFor();
      const box = commands.getByLabel(label, { exact: true });
      await ((await box.count()) > 0 ? box.click() : others.selectOption({ label }));
    }
    for (const answer of told.answers) {
      await commands.getByRole('heading', { name: answer.question }).waitFor();
      if ('place' in answer) await commands.locator('.answers button').nth(answer.place).click();
      else await commands.getByRole('textbox').pressSequentially(`${answer.figure}\n`);
    }
    if (isCorrected) await press('Yes, go on');
    await finish();
    this.follower = told.follower;
  }
}
