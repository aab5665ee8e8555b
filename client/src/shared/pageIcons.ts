/** The icons that the page itself uses. Those that content may name are in core/icons.txt. */
export const PAGE_ICONS = [
  "bandage-roll",
  "bleeding-heart",
  "checked-shield",
  "crossed-bones",
  "crossed-swords",
  "death-skull",
  "hazard-sign",
  "hourglass",
  "knocked-out-stars",
  "laurel-crown",
  "open-book",
  "rolling-dices",
  "scales",
  "scroll-unfurled",
  "night-sleep",
];
