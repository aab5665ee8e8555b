// Generated from the server's models by `npm run types`. Do not edit.

export type FromPage = GivePlans | AskPreview;
export type ToPage = Update | PreviewAnswer | Refusal;
export type Plan = Go | KeepAt | Hold | Aid | Cancel;
export type Event = SecondBegan | Moved | Attacked | DoorOpened | Befell | Announced;
export type BattlePlan =
  | PlaceUnit
  | FireAt
  | AssaultModel
  | SkipUnit
  | FinishPhase
  | ChooseFirst
  | TakeCasualty
  | AskCasualties;
export type BattleQuery = LayoutQuery | SpotsQuery | VolleyQuery | AssaultQuery;
export type BattlePreview = LayoutPreview | VolleyPreview | AssaultPreview;
export type BattleEvent =
  | PhaseBegan
  | UnitMoved
  | VolleyFired
  | CombatBegan
  | StepFought
  | CasualtiesTaken
  | UnitMarked
  | Scored
  | Proclaimed;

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
 * The part of a figure that events change.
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
  penalty: number;
  weapon: number;
  clocks: Clocks;
}
/**
 * What a figure is waiting for, in seconds.
 */
export interface Clocks {
  cooldown: number;
  rooted: boolean;
  starts_in: number;
  dies_in: number | null;
  treatment_left: number | null;
}
export interface AreaView {
  name: string;
  look: "wood" | "scrub" | "ruin" | "building" | "rock" | "water" | "crater" | "wall" | "field";
  outline: [number, number][];
  cover: "none" | "bad" | "good";
  impassable: boolean;
  blocks_sight: boolean;
}
export interface ArmyView {
  name: string;
  text: string;
  /**
   * @minItems 4
   * @maxItems 4
   */
  zone: [number, number, number, number];
  score: number;
  points_destroyed: number;
  asks_casualties: boolean;
}
/**
 * Whether this side wants to choose its own casualties from now on.
 */
export interface AskCasualties {
  kind: "ask_casualties";
  asks: boolean;
}
export interface AskPreview {
  type: "preview";
  id: number;
  query: Query | (LayoutQuery | SpotsQuery | VolleyQuery | AssaultQuery);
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
 * Lay the unit out with its centre as near to this point as it can go.
 */
export interface LayoutQuery {
  kind: "layout";
  unit: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  to: [number, number];
  formation: "keep" | "line" | "block" | "loose";
  angle: number | null;
  gait: ("normal" | "hurry" | "double_time") | null;
}
/**
 * Is this layout legal, now that single models have been adjusted?
 */
export interface SpotsQuery {
  kind: "spots";
  unit: number;
  /**
   * @maxItems 100
   */
  spots: [number, number][];
  gait: ("normal" | "hurry" | "double_time") | null;
}
export interface VolleyQuery {
  kind: "volley";
  unit: number;
  target: number;
  weapon: number | null;
}
export interface AssaultQuery {
  kind: "assault";
  unit: number;
  target: number;
  model: number | null;
  charge: boolean | null;
}
export interface AssaultModel {
  kind: "assault";
  unit: number;
  model: number;
  charge: boolean;
}
export interface AssaultPreview {
  game: "doubletime";
  kind: "assault";
  unit: number;
  target: number;
  model: number | null;
  charge: boolean;
  spots: [number, number][];
  notes: string[];
  objection: Objection | null;
  plan: AssaultModel | null;
}
export interface Objection {
  message: string;
  rule: string;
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
export interface BattlePrompt {
  kind: "deployment" | "first_turn" | "movement" | "shooting" | "assault" | "casualty";
  text: string;
  unit: number | null;
}
export interface BattleView {
  game: "doubletime";
  width: number;
  depth: number;
  ground: "grass" | "desert" | "ash";
  terrain: AreaView[];
  objectives: ObjectiveView[];
  /**
   * @minItems 2
   * @maxItems 2
   */
  armies: [ArmyView, ArmyView];
  round: number;
  rounds: number;
  active: number;
  phase: "deployment" | "first_turn" | "movement" | "shooting" | "assault" | "over";
  units: UnitSheet[];
  prompt: BattlePrompt | null;
  commands: UnitCommand[];
  lessons: Lesson[];
  result: Result | null;
}
export interface ObjectiveView {
  name: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  range: number;
  text: string;
  holder: number | null;
}
export interface UnitSheet {
  state: UnitState;
  side: number;
  name: string;
  text: string;
  icon: string;
  speed: number;
  full_strength: number;
  points: number;
  types: ModelSheet[];
  weapons: WeaponSheet[];
  special_rules: SpecialRuleSheet[];
}
/**
 * The part of a unit that the table draws, and that events change.
 */
export interface UnitState {
  id: number;
  models: ModelState[];
  rest_owed: number;
  set_up: boolean;
  fast: boolean;
  in_combat: boolean;
}
export interface ModelState {
  id: number;
  type: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  wounds: number;
}
export interface ModelSheet {
  name: string;
  icon: string;
  body: "infantry" | "vehicle" | "monster";
  radius: number;
  aim: number;
  reflex: number;
  armour: number;
  wounds: number;
  melee_skill: number;
  melee_power: number;
  points: number;
  weapons: number[];
}
export interface WeaponSheet {
  name: string;
  kind: string;
  range: number;
  shots: number;
  power: number;
}
export interface SpecialRuleSheet {
  name: string;
  text: string;
}
/**
 * A unit that can still be given an order in this phase.
 */
export interface UnitCommand {
  unit: number;
  rings: Ring[];
  targets: number[];
}
/**
 * How far each model may go by one way of moving, or of assaulting.
 */
export interface Ring {
  way: "normal" | "hurry" | "double_time" | "walk" | "charge";
  distance: number;
  label: string;
  cost: string;
  rule: string;
}
/**
 * A step of a scenario that teaches.
 */
export interface Lesson {
  title: string;
  text: string;
  rule: string;
}
export interface Result {
  winner: number | null;
  headline: string;
  text: string;
  rule: string;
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
export interface CasualtiesTaken {
  time: string;
  text: string;
  rule: string;
  side: number | null;
  minor: boolean;
  folded: boolean;
  rolls: Roll[];
  sums: Sum[];
  changed: UnitState[];
  kind: "casualties";
  unit: number;
  removed: number[];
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
export interface ChooseFirst {
  kind: "first";
  side: 0 | 1;
}
export interface CombatBegan {
  time: string;
  text: string;
  rule: string;
  side: number | null;
  minor: boolean;
  folded: boolean;
  rolls: Roll[];
  sums: Sum[];
  changed: UnitState[];
  kind: "combat";
  units: number[];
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
  pace: "still" | "walk" | "run" | "sprint";
  squares: [number, number][];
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
 * What one unit did to another in a step.
 */
export interface Exchange {
  unit: number;
  target: number;
  strikers: number[];
  strikes: number;
  hits: number;
  wounds: number;
}
/**
 * Ends the phase at once, or hands what is left of it to the scripted bot.
 */
export interface FinishPhase {
  kind: "finish";
  by_bot: boolean;
}
export interface FireAt {
  kind: "fire";
  unit: number;
  target: number;
  weapon: number | null;
}
/**
 * The models of a volley that share a weapon and an Aim.
 */
export interface FireGroup {
  weapon: string;
  firers: number[];
  shots: number;
  hit_value: Sum;
  hit_chance: number;
  pierces_on: number;
  wounds_each: number;
}
/**
 * All are taken or none. Answered by an Update or a Refusal with the same id.
 */
export interface GivePlans {
  type: "plans";
  id: number;
  plans: (
    | Go
    | KeepAt
    | Hold
    | Aid
    | Cancel
    | PlaceUnit
    | FireAt
    | AssaultModel
    | SkipUnit
    | FinishPhase
    | ChooseFirst
    | TakeCasualty
    | AskCasualties
  )[];
}
/**
 * Deploys or moves a unit.
 */
export interface PlaceUnit {
  kind: "place";
  unit: number;
  /**
   * @maxItems 100
   */
  spots: [number, number][];
  gait: "normal" | "hurry" | "double_time";
}
export interface SkipUnit {
  kind: "skip";
  unit: number;
}
/**
 * With no model, the default takes all the wounds that are left.
 */
export interface TakeCasualty {
  kind: "casualty";
  model: number | null;
}
/**
 * A figure's row of the timeline: a cell for this second and each of the next few.
 */
export interface Lane {
  figure: number;
  cells: ("waiting" | "ready" | "cooldown" | "busy" | "down" | "dying" | "dead")[];
}
export interface LayoutPreview {
  game: "doubletime";
  kind: "layout";
  unit: number;
  spots: [number, number][];
  /**
   * @minItems 2
   * @maxItems 2
   */
  centre: [number, number];
  angle: number;
  gait: "normal" | "hurry" | "double_time";
  distance: number;
  notes: string[];
  objection: Objection | null;
  plan: PlaceUnit | null;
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
export interface PhaseBegan {
  time: string;
  text: string;
  rule: string;
  side: number | null;
  minor: boolean;
  folded: boolean;
  rolls: Roll[];
  sums: Sum[];
  changed: UnitState[];
  kind: "phase";
  round: number;
  active: number;
  phase: "deployment" | "first_turn" | "movement" | "shooting" | "assault" | "over";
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
  preview: Preview | (LayoutPreview | VolleyPreview | AssaultPreview);
}
export interface VolleyPreview {
  game: "doubletime";
  kind: "volley";
  unit: number;
  target: number;
  range: number;
  groups: FireGroup[];
  casualties: number[];
  mean_casualties: number;
  mean_wounds: number;
  objection: Objection | null;
  plan: FireAt | null;
}
/**
 * The body of every HTTP error.
 */
export interface Problem {
  message: string;
}
/**
 * The roll-off, who starts, or the end.
 */
export interface Proclaimed {
  time: string;
  text: string;
  rule: string;
  side: number | null;
  minor: boolean;
  folded: boolean;
  rolls: Roll[];
  sums: Sum[];
  changed: UnitState[];
  kind: "proclaimed";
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
/**
 * GET /api/rulebook/GAME, with ?table=ID or ?scenario=ID for the settings in force there.
 */
export interface Rulebook {
  game: string;
  title: string;
  introduction: string;
  chapters: Chapter[];
}
export interface Scored {
  time: string;
  text: string;
  rule: string;
  side: number | null;
  minor: boolean;
  folded: boolean;
  rolls: Roll[];
  sums: Sum[];
  changed: UnitState[];
  kind: "scored";
  objectives: number[];
  /**
   * @minItems 2
   * @maxItems 2
   */
  scores: [number, number];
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
  wounds_per_penalty: number;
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
export interface StepFought {
  time: string;
  text: string;
  rule: string;
  side: number | null;
  minor: boolean;
  folded: boolean;
  rolls: Roll[];
  sums: Sum[];
  changed: UnitState[];
  kind: "step";
  step: number;
  exchanges: Exchange[];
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
 * It became winded, rested or recovered.
 */
export interface UnitMarked {
  time: string;
  text: string;
  rule: string;
  side: number | null;
  minor: boolean;
  folded: boolean;
  rolls: Roll[];
  sums: Sum[];
  changed: UnitState[];
  kind: "marked";
  unit: number;
}
export interface UnitMoved {
  time: string;
  text: string;
  rule: string;
  side: number | null;
  minor: boolean;
  folded: boolean;
  rolls: Roll[];
  sums: Sum[];
  changed: UnitState[];
  kind: "unit_moved";
  unit: number;
  way: "deploy" | "normal" | "hurry" | "double_time" | "leave" | "walk" | "charge" | "close_in";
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
  events: (
    | SecondBegan
    | Moved
    | Attacked
    | DoorOpened
    | Befell
    | Announced
    | PhaseBegan
    | UnitMoved
    | VolleyFired
    | CombatBegan
    | StepFought
    | CasualtiesTaken
    | UnitMarked
    | Scored
    | Proclaimed
  )[];
  view: View | BattleView;
}
/**
 * Its casualties follow as an event of their own.
 */
export interface VolleyFired {
  time: string;
  text: string;
  rule: string;
  side: number | null;
  minor: boolean;
  folded: boolean;
  rolls: Roll[];
  sums: Sum[];
  changed: UnitState[];
  kind: "volley";
  unit: number;
  target: number;
  firers: number[];
  shots: number;
  hits: number;
  wounds: number;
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
