// Generated from the server's models by `npm run types`. Do not edit.

export type FromPage = GivePlans | AskPreview;
export type ToPage = Update | PreviewAnswer | Refusal;
export type Plan = Go | KeepAt | Hold | Aid | Cancel;
export type Event = SecondBegan | Moved | Attacked | DoorOpened | Befell | Announced;

export interface Messages {}
/**
 * Standing order: go to this fallen friend and use Medic.
 */
export interface Aid {
  kind: "aid";
  figure: number;
  target: number;
}
/**
 * The fight is decided, or over.
 */
export interface Announced {
  time: string;
  text: string;
  rule: string;
  side: number | null;
  minor: boolean;
  folded: boolean;
  rolls: Roll[];
  sums: Sum[];
  changed: Token[];
  kind: "announced";
}
export interface Roll {
  who: string;
  sum: Sum;
  dice: Die[];
  result: string;
}
/**
 * A pool or other number with its working: `label` names the base.
 */
export interface Sum {
  label: string;
  rule: string;
  base: number;
  modifiers: Modifier[];
  total: number;
}
export interface Modifier {
  label: string;
  amount: number;
  rule: string;
}
export interface Die {
  face: number;
  success: boolean;
}
/**
 * The part of a figure that the board draws, and that events change.
 */
export interface Token {
  id: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  square: [number, number];
  facing: number;
  state: "standing" | "prone" | "knocked_out" | "dying" | "stable" | "dead" | "gone";
  wounds: number;
  weapon: number;
  waiting: boolean;
  treating: number | null;
}
export interface AskPreview {
  type: "preview";
  id: number;
  query: Query;
}
/**
 * What if the figure went to this square? With a target instead, the table picks the square.
 */
export interface Query {
  figure: number;
  square: [number, number] | null;
  target: number | null;
  weapon: number | null;
}
/**
 * An attack as things stand: a foe that has yet to move this second can change it.
 */
export interface AttackOdds {
  target: number;
  weapon: number;
  facing: number;
  arc: ("front" | "flank" | "rear") | null;
  parting: boolean;
  wait: number;
  hit: number;
  mean: number;
  drop: number;
  attack: Sum;
  defense: Sum;
  plan: Go;
}
/**
 * One second's move, facing and deed. What is left out is filled in sensibly.
 */
export interface Go {
  kind: "go";
  figure: number;
  to: [number, number] | null;
  facing: number | null;
  deed: Deed | null;
}
/**
 * What a figure does after moving.
 */
export interface Deed {
  kind: "attack" | "switch" | "treat" | "open" | "leave" | "nothing";
  target: number | null;
  weapon: number | null;
  square: [number, number] | null;
}
export interface Attacked {
  time: string;
  text: string;
  rule: string;
  side: number | null;
  minor: boolean;
  folded: boolean;
  rolls: Roll[];
  sums: Sum[];
  changed: Token[];
  kind: "attacked";
  figure: number | null;
  target: number;
  style: "melee" | "ranged" | "spell";
  icon: string;
  arc: ("front" | "flank" | "rear") | null;
  hit: boolean;
  damage: number;
}
/**
 * Anything else that one figure does or suffers.
 */
export interface Befell {
  time: string;
  text: string;
  rule: string;
  side: number | null;
  minor: boolean;
  folded: boolean;
  rolls: Roll[];
  sums: Sum[];
  changed: Token[];
  kind: "befell";
  figure: number;
  what:
    | "spotted"
    | "lost"
    | "ambush"
    | "initiative"
    | "arrived"
    | "hurt"
    | "kept_feet"
    | "knocked_out"
    | "knocked_down"
    | "delayed"
    | "dying"
    | "died"
    | "held_blow"
    | "switched"
    | "treating"
    | "interrupted"
    | "stabilised"
    | "woke"
    | "stood"
    | "failed_check"
    | "left";
}
export interface BotCard {
  name: string;
  summary: string;
}
export interface Cancel {
  kind: "cancel";
  figure: number;
}
/**
 * GET /api/catalogue. It includes a file that was named on the command line.
 */
export interface Catalogue {
  games: GameCard[];
}
export interface GameCard {
  id: string;
  title: string;
  summary: string;
  bots: BotCard[];
  scenarios: ScenarioCard[];
}
export interface ScenarioCard {
  id: string;
  title: string;
  summary: string;
  teaches: boolean;
  /**
   * @minItems 2
   * @maxItems 2
   */
  sides: [SideCard, SideCard];
}
export interface SideCard {
  name: string;
  figures: number;
  icons: string[];
}
export interface Chapter {
  title: string;
  rules: Rule[];
}
export interface Rule {
  number: string;
  title: string;
  passages: Passage[];
  settings: Setting[];
}
export interface Passage {
  tag: "written" | "read" | "added";
  text: string;
}
export interface Setting {
  key: string;
  description: string;
  value: string;
  default: string;
  choices: string[] | null;
  minimum: number | null;
  maximum: number | null;
}
/**
 * Something that can be ordered. The page sends `plan` back as it is.
 */
export interface Choice {
  kind: "hold" | "stay" | "switch" | "treat" | "open" | "leave" | "nothing" | "cancel";
  label: string;
  rule: string;
  plan: Go | KeepAt | Hold | Aid | Cancel;
}
/**
 * Standing order: close with this foe and attack it whenever ready.
 */
export interface KeepAt {
  kind: "keep_at";
  figure: number;
  target: number;
  weapon: number | null;
}
/**
 * Standing order: stay, face the danger and attack what comes.
 */
export interface Hold {
  kind: "hold";
  figure: number;
}
/**
 * What the viewer can order one of its figures to do, now or at its next move.
 */
export interface Command {
  figure: number;
  reach: Reach[];
  targets: number[];
  choices: Choice[];
  plan: string | null;
  plan_target: number | null;
}
export interface Reach {
  /**
   * @minItems 2
   * @maxItems 2
   */
  square: [number, number];
  pace: "still" | "walk" | "run" | "sprint";
}
export interface DoorOpened {
  time: string;
  text: string;
  rule: string;
  side: number | null;
  minor: boolean;
  folded: boolean;
  rolls: Roll[];
  sums: Sum[];
  changed: Token[];
  kind: "door_opened";
  /**
   * @minItems 2
   * @maxItems 2
   */
  square: [number, number];
}
/**
 * All are taken or none. Answered by an Update or a Refusal with the same id.
 */
export interface GivePlans {
  type: "plans";
  id: number;
  plans: (Go | KeepAt | Hold | Aid | Cancel)[];
}
/**
 * A figure's row of the timeline: a cell for this second and each of the next few.
 */
export interface Lane {
  figure: number;
  cells: ("waiting" | "ready" | "cooldown" | "busy" | "down" | "dying" | "dead")[];
}
/**
 * A step of a scenario that teaches.
 */
export interface Lesson {
  title: string;
  text: string;
  rule: string;
}
export interface Moved {
  time: string;
  text: string;
  rule: string;
  side: number | null;
  minor: boolean;
  folded: boolean;
  rolls: Roll[];
  sums: Sum[];
  changed: Token[];
  kind: "moved";
  figure: number;
  path: [number, number][];
  pace: "still" | "walk" | "run" | "sprint";
}
/**
 * POST /api/tables, answered by TableOpened or a Problem.
 */
export interface NewTable {
  scenario: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  seats: [string, string];
  settings: {
    [k: string]: string;
  };
  seed: number | null;
}
export interface Preview {
  game: "sewerscum";
  figure: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  square: [number, number];
  path: [number, number][];
  pace: "still" | "walk" | "run" | "sprint";
  facing: number;
  label: string;
  plan: Go | KeepAt | Hold | Aid | Cancel;
  attacks: AttackOdds[];
  choices: Choice[];
  threats: Threat[];
}
export interface Threat {
  figure: number;
  kind: "parting_blow" | "in_reach" | "can_shoot" | "can_close";
  label: string;
}
export interface PreviewAnswer {
  type: "preview";
  id: number;
  preview: Preview;
}
/**
 * The body of every HTTP error.
 */
export interface Problem {
  message: string;
}
/**
 * The game waits for this figure. At "act" it has moved, and can't go elsewhere.
 */
export interface Prompt {
  figure: number;
  kind: "move" | "act";
  text: string;
}
export interface Refusal {
  type: "refusal";
  id: number | null;
  message: string;
  rule: string | null;
}
export interface Result {
  winner: number | null;
  headline: string;
  text: string;
  rule: string;
}
/**
 * GET /api/rulebook/GAME, with ?table=ID or ?scenario=ID for the settings in force there.
 */
export interface Rulebook {
  game: string;
  title: string;
  introduction: string;
  chapters: Chapter[];
}
export interface SecondBegan {
  time: string;
  text: string;
  rule: string;
  side: number | null;
  minor: boolean;
  folded: boolean;
  rolls: Roll[];
  sums: Sum[];
  changed: Token[];
  kind: "second";
  second: number;
  timeline: Lane[];
}
export interface Sheet {
  token: Token;
  side: number;
  name: string;
  icon: string;
  text: string;
  max_wounds: number;
  penalty: number;
  wounds_per_penalty: number;
  cooldown: number;
  rooted: boolean;
  starts_in: number;
  dies_in: number | null;
  treatment_left: number | null;
  pace: "still" | "walk" | "run" | "sprint";
  has_moved: boolean;
  /**
   * @minItems 3
   * @maxItems 3
   */
  movement: [number, number, number];
  attributes: [string, number][];
  weapons: WeaponView[];
  talents: TalentView[];
}
export interface WeaponView {
  name: string;
  icon: string;
  kind: "melee" | "ranged" | "spell";
  damage: number;
  cooldown: number;
  summary: string;
}
export interface TalentView {
  name: string;
  text: string;
}
export interface TableCard {
  game: string;
  scenario: string;
  title: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  sides: [string, string];
  /**
   * @minItems 2
   * @maxItems 2
   */
  seats: [string, string];
  settings: {
    [k: string]: string;
  };
}
export interface TableOpened {
  id: string;
}
/**
 * Sent on connecting and after every change.
 */
export interface Update {
  type: "update";
  id: number | null;
  table: TableCard;
  viewer: number | null;
  fresh: boolean;
  events: (SecondBegan | Moved | Attacked | DoorOpened | Befell | Announced)[];
  view: View;
}
export interface View {
  game: "sewerscum";
  tiles: ("floor" | "wall" | "sludge" | "obstacle" | "door" | "open_door" | "exit")[][];
  front_arc: number;
  flank_arc: number;
  second: number;
  time_limit: number;
  aftermath: boolean;
  figures: Sheet[];
  timeline: Lane[];
  prompt: Prompt | null;
  commands: Command[];
  lessons: Lesson[];
  result: Result | null;
}
