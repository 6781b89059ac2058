/** The copy is fetched this long after the page has loaded, so that it does not compete with the first screen. */
const DELAY_MILLISECONDS = 2000;

/** A browser offers service workers only over HTTPS or from this machine, and may refuse. The page then needs its server. */
export function keepForOffline(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const register = (): void => void navigator.serviceWorker.register('./service-worker.js').catch(() => null);
  addEventListener('load', () => setTimeout(register, DELAY_MILLISECONDS));
}
