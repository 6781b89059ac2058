import type { JSX } from 'preact';

const PATHS = {
  alert: 'M12 4 2.5 20h19zM12 10v4M12 17v.1',
  back: 'M6 5v14M19 5l-9 7 9 7z',
  battle: 'M4 4l11 11M20 4 9 15M12 18l6-6M6 12l6 6M16 16l4 4M8 16l-4 4',
  calculator: 'M5 20v-6M10 20V5M15 20V9M20 20v-4',
  chart: 'M4 4h16v16H4zM4 12h16M12 4v16',
  check: 'M5 13l4 4L19 7',
  close: 'M6 6l12 12M18 6 6 18',
  edit: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  file: 'M12 15V4M7 9l5-5 5 5M4 15v5h16v-5',
  follow: 'M7 7h10a5 5 0 0 1 0 10H7A5 5 0 0 1 7 7M8 10v4M6 12h4M15 13v.1M18 11v.1',
  forward: 'M18 5v14M5 5l9 7-9 7z',
  info: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 11v5M12 8v.1',
  link: 'M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1',
  minus: 'M6 12h12',
  pause: 'M8 5v14M16 5v14',
  plan: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 12v.1',
  play: 'M7 5l12 7-12 7z',
  plus: 'M6 12h12M12 6v12',
  redo: 'M16 5l4 4-4 4M20 9H9a5 5 0 0 0 0 10h4',
  save: 'M12 4v11M7 10l5 5 5-5M4 15v5h16v-5',
  settings: 'M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6',
  undo: 'M8 5 4 9l4 4M4 9h11a5 5 0 0 1 0 10h-4',
  up: 'M6 15l6-6 6 6',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
