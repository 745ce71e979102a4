const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18";

/** Strokes on a 24 × 24 grid. */
const PATHS = {
  arrow: "M12 20V4M5 11l7-7 7 7",
  backspace: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  check: "M4 13l5 5L20 7",
  chevron: "M6 9l6 6 6-6",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  enter: "M20 5v9H5M9 9l-5 5 5 5",
  fullscreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  globe: `${RING}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18`,
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1-1.5 2M12 17h0`,
  history: `${RING}M12 7v5l3 2`,
  list: "M9 6h11M9 12h11M9 18h11M4 6h0M4 12h0M4 18h0",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M6 12h12",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  plus: "M6 12h12M12 6v12",
  phone: "M7 3h10v18H7zM11 17.5h2",
  play: "M7 4l13 8-13 8z",
  robot: "M5 8h14v12H5zM12 8V4M9.5 13v1.5M14.5 13v1.5M2 13v3M22 13v3",
  screen: "M3 4h18v12H3zM12 16v4M8 20h8",
  settings:
    "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  skip: "M5 5l10 7-10 7zM19 5v14",
  star: "M12 3l2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.2-5.6 3.2 1.2-6.4L3 9.7l6.2-.8z",
  stats: "M5 20v-8M12 20V4M19 20V9",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
