import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { PlanScreen } from '../plan/plan-screen.js';
import { LinkBanner } from '../sharing.js';
import { desk, game } from '../state/desk.js';
import { readiness } from '../state/ready.js';
import { settings } from '../state/workspace.js';
import { BackupDialog } from '../team/backup-dialog.js';
import { lazy } from '../ui/lazy.js';
import { Note } from '../ui/marks.js';
import { Pending } from '../ui/pending.js';
import { DropTarget } from './drop-target.js';
import { Header, TITLES } from './header.js';
import { Messages } from '../ui/messages.js';
import { screen, type Screen } from '../state/route.js';
import { OpenFiles } from '../ui/file-button.js';
import { takeFiles } from './take-files.js';

const CONTENT: Record<Screen, (props: object) => JSX.Element> = {
  plan: PlanScreen,
  follow: lazy(async () => (await import('../follow/follow-screen.js')).FollowScreen),
  battle: lazy(async () => (await import('../battle/battle-screen.js')).BattleScreen),
  calculator: lazy(async () => (await import('../calculator/calculator-screen.js')).CalculatorScreen),
  chart: lazy(async () => (await import('../chart/chart-screen.js')).ChartScreen),
};

/** A fault in one screen leaves the others, and the settings, in reach. */
function SafetyNet({ children }: { children: ComponentChildren }): ComponentChildren {
  const [error] = useErrorBoundary((fault) => reportError(fault));
  if (!error) return children;
  return (
    <Note tone="bad">
      This screen ran into a fault in Tallgrass ({String(error)}). Your teams are kept: reload the page, or go to
      another screen.
    </Note>
  );
}

export function App(): JSX.Element {
  const Content = CONTENT[screen.value];
  const { theme } = settings.value;
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  useEffect(() => {
    document.title = `${TITLES[screen.value]} · Tallgrass`;
    scrollTo(0, 0);
  }, [screen.value]);
  return (
    <OpenFiles value={takeFiles}>
      <Header />
      <main>
        <h1 class="unseen">{TITLES[screen.value]}</h1>
        <LinkBanner />
        {readiness.value.isReady ? (
          <SafetyNet key={`${screen.value} ${desk.value} ${game.value}`}>
            <Content />
          </SafetyNet>
        ) : (
          <Pending of={readiness.value}>Loading…</Pending>
        )}
      </main>
      <footer class="colophon tiny muted">
        An unofficial fan project, built on pret's reverse engineering. It all runs in this browser: nothing is
        uploaded.
      </footer>
      <BackupDialog />
      <Messages />
      <DropTarget />
    </OpenFiles>
  );
}
