// Generated from the Python code by `python -m tools.web_types`. Do not edit.

export type AddBot = {
  id: string;
  match?: number | null;
  type: "add_bot";
  level: "easy" | "medium" | "hard";
};

export type AddTime = { id: string; match?: number | null; type: "add_time"; seconds: number };

export type Admission = { code: string; player: string; token: string };

export type Answer = {
  code: string;
  name: string;
  lat: number;
  lon: number;
  wikipedia: string;
  maps: string;
  bonus: ("flag" | "capital")[];
};

export type BoardReview = {
  tries: (WordTry | GeoTry)[];
  possible: number[] | null;
  remaining: string[][] | null;
  better: (string | null)[] | null;
  spellings: Record<string, string>;
};

export type Body = CreateBody | JoinBody | ListBody | ChallengeBody | PassBody;

export type BonusOption = {
  id: string;
  label: string | null;
  image: string | null;
  place: string | null;
};

export type BonusResult = { right: boolean; answer: string };

export type BonusRound = {
  kind: "flag" | "capital";
  options: BonusOption[];
  result: BonusResult | null;
};

export type CapitalClue = { kind: "capital"; capital: Record<string, string> };

export type ChallengeBody = {
  days: number;
  match?: number | null;
  request_id?: string | null;
  name?: string | null;
  passphrase?: string | null;
};

export type ClientFrame = Guess | Skip | Leave | StepOut | Rename | SetPlaying | ShowGrids | Pass | Configure | Start | Next | AddTime | End | Rematch | TransferHost | Remove | RemoveAway | Lock | AddBot | SetTeam | ShuffleTeams | React | Hello | Ping;

export type Command = Guess | Skip | Leave | StepOut | Rename | SetPlaying | ShowGrids | Pass | Configure | Start | Next | AddTime | End | Rematch | TransferHost | Remove | RemoveAway | Lock | AddBot | SetTeam | ShuffleTeams | React;

export type Configure = {
  id: string;
  match?: number | null;
  type: "configure";
  settings: SettingsChange;
};

export type Confusion = { guess: string; count: number };

export type CreateBody = {
  name: string;
  playing?: boolean;
  request_id?: string | null;
  projector?: false;
  bots?: ("easy" | "medium" | "hard")[];
  settings?: SettingsChange | null;
  passphrase?: string | null;
  solo?: boolean;
};

export type DailyPuzzle = {
  shape: string;
  rotation: number;
  description: Description;
  number: number;
  date: string;
};

export type DailyWord = { number: number; date: string; letters: number };

export type Description = {
  region: "northern_africa" | "western_africa" | "middle_africa" | "eastern_africa" | "southern_africa" | "northern_america" | "central_america" | "caribbean" | "south_america" | "western_asia" | "central_asia" | "southern_asia" | "eastern_asia" | "south_eastern_asia" | "northern_europe" | "western_europe" | "southern_europe" | "eastern_europe" | "australasia" | "melanesia" | "micronesia" | "polynesia" | "antarctic";
  coast: "coastal" | "landlocked" | "island";
  size: "tiny" | "small" | "medium" | "large" | "huge";
  neighbours: number;
};

export type End = { id: string; match?: number | null; type: "end" };

export type ErrorFrame = {
  code: "bad_token" | "hard_mode" | "invalid" | "name_taken" | "no_such_puzzle" | "no_such_room" | "not_a_word" | "not_found" | "not_host" | "not_playing" | "passphrase_needed" | "rate_limited" | "repeated_guess" | "room_full" | "room_locked" | "stale_round" | "too_large" | "unavailable" | "unknown_place" | "wrong_length" | "wrong_phase";
  message: string;
  details?: Record<string, string | number | string[]>;
  type: "error";
  id: string | null;
};

export type FlagClue = { kind: "flag"; flag: string };

export type FlagDescription = {
  region: "northern_africa" | "western_africa" | "middle_africa" | "eastern_africa" | "southern_africa" | "northern_america" | "central_america" | "caribbean" | "south_america" | "western_asia" | "central_asia" | "southern_asia" | "eastern_asia" | "south_eastern_asia" | "northern_europe" | "western_europe" | "southern_europe" | "eastern_europe" | "australasia" | "melanesia" | "micronesia" | "polynesia" | "antarctic";
  coast: "coastal" | "landlocked" | "island";
  size: "tiny" | "small" | "medium" | "large" | "huge";
  neighbours: number;
  people: number;
};

export type GameSettings = {
  game: "word" | "geo";
  mode: "marathon" | "race" | "survival" | "blitz" | "knockout";
  puzzles: number;
  minutes: number;
  rounds: number;
  seconds: number;
  reveal: "each" | "end";
  hard: boolean;
  regions: ("africa" | "asia" | "europe" | "north_america" | "oceania" | "south_america")[];
  pool: "all" | "sovereign" | "well_known";
  names: "typed" | "generated";
  custom: boolean;
  language: "en" | "es" | "fr" | "de" | "pt";
  letters: 4 | 5 | 6 | 7 | 8 | "any";
  dictionary: boolean;
  days: number;
  per_day: number;
  teams: number;
  clue: "outline" | "flag" | "capital" | "flag_capital" | "mixed";
  advance: "auto" | "host";
  ranks: "all" | "top";
  reactions: boolean;
};

export type GeoTry = {
  place: string;
  km: number;
  miles: number;
  direction: "N" | "NE" | "E" | "SE" | "S" | "SW" | "W" | "NW" | null;
  proximity: number;
};

export type GoneRow = { player: string; gone: true };

export type Guess = {
  id: string;
  match?: number | null;
  type: "guess";
  round: number;
  text: string;
};

export type Handover = { former: string; reason: "given" | "away" | "left" };

export type Hello = {
  type: "hello";
  token: string;
  client?: string | null;
  attempt?: number;
  fresh?: boolean;
  lean?: boolean;
};

export type Hinted = { answer: string; hint?: string | null };

export type HistoryEntry = {
  outcome: "solved" | "missed" | "skipped" | "unfinished" | "unplayed";
  guesses: number;
  answer: string | null;
  spelling: string | null;
};

export type JoinBody = {
  name?: string | null;
  playing?: boolean;
  request_id?: string | null;
  projector?: boolean;
};

export type JudgedRound = {
  tries: GeoTry[];
  status: "playing" | "won" | "lost";
  answer: Answer | null;
};

export type JudgedWordRound = {
  tries: WordTry[];
  status: "playing" | "won" | "lost";
  answer: RevealedWord | null;
};

export type Leave = { id: string; match?: number | null; type: "leave" };

export type ListBody = {
  game: "word" | "geo";
  answers: (string | Hinted)[] | string;
  column?: number | "all" | null;
  hints?: number | "auto" | "typed" | "none" | null;
  language?: "en" | "es" | "fr" | "de" | "pt";
  letters?: 4 | 5 | 6 | 7 | 8 | "any";
};

export type ListItem = {
  answer: string;
  text: string;
  line: number;
  unusual: boolean;
  doubt: "heading" | "code" | "part" | "shared" | "items" | "phrase" | null;
  suggestions: string[];
  position: number;
  spelling: string | null;
  hint: string | null;
  gives_away: boolean;
};

export type ListProblem = {
  kind: "header" | "second_column" | "unknown" | "ambiguous" | "repeated" | "too_many";
  text: string;
  line: number;
  suggestions: string[];
  position: number;
  hint: string | null;
  reason: "short" | "long" | "letter" | "article" | "sign" | "phrase" | "long_hint" | null;
  letter: string | null;
  same_as: string | null;
};

export type ListReading = {
  items: ListItem[];
  problems: ListProblem[];
  columns: string[][];
  column: number | "all";
  hints: number | "typed" | "none";
  language: "en" | "es" | "fr" | "de" | "pt" | null;
};

export type ListedPlace = {
  code: string;
  name: string;
  lat: number;
  lon: number;
  aliases: string[];
  foreign: string[];
};

export type Lock = { id: string; match?: number | null; type: "lock"; locked: boolean };

export type MapPlace = { code: string; path: string; box: [number, number, number, number] };

export type Me = {
  player: string;
  round: number;
  open: boolean;
  tries: (WordTry | GeoTry)[];
  previous: PreviousBoard | null;
  shape: string | null;
  history: HistoryEntry[];
  letters: number | null;
  hint: string | null;
  opens_at?: number;
  clue?: OutlineClue | FlagClue | CapitalClue | null;
  plays_next?: boolean;
};

export type Meaning = { part_of_speech: string; text: string };

export type Next = { id: string; match?: number | null; type: "next" };

export type Ok = {
  type: "ok";
  id: string;
  try?: WordTry | GeoTry;
  me?: Me;
  pass?: string;
  step?: "open" | "closed";
};

export type OutlineClue = { kind: "outline" };

export type Pass = { id: string; match?: number | null; type: "pass"; player?: string | null };

export type PassBody = { pass: string; request_id?: string | null };

export type PastGame = {
  match: number;
  game: "word" | "geo";
  mode: "marathon" | "race" | "survival" | "blitz" | "knockout";
  ended_at: number | null;
  players: number;
  language?: "en" | "es" | "fr" | "de" | "pt";
  days?: number;
  per_day?: number;
  challenge?: boolean;
  catch_up?: boolean;
};

export type PastGames = { games: PastGame[] };

export type Ping = { type: "ping" };

export type PlaceList = { places: ListedPlace[] };

export type Pong = { type: "pong"; now: number };

export type PracticePuzzle = {
  shape: string | null;
  rotation: number;
  description: Description;
  id: string;
  clue: OutlineClue | FlagClue | CapitalClue;
};

export type PreviousBoard = { round: number; tries: (WordTry | GeoTry)[] };

export type Problem = {
  code: "bad_token" | "hard_mode" | "invalid" | "name_taken" | "no_such_puzzle" | "no_such_room" | "not_a_word" | "not_found" | "not_host" | "not_playing" | "passphrase_needed" | "rate_limited" | "repeated_guess" | "room_full" | "room_locked" | "stale_round" | "too_large" | "unavailable" | "unknown_place" | "wrong_length" | "wrong_phase";
  message: string;
  details?: Record<string, string | number | string[]>;
};

export type PuzzleReport = {
  round: number;
  answer: string;
  spelling: string;
  hint: string | null;
  played: number;
  solved: number;
  mean_tries: number | null;
  confused_with: Confusion[];
};

export type PuzzleResult = {
  outcome: "solved" | "missed" | "skipped" | "unfinished" | "unplayed";
  guesses: number;
};

export type React = { id: string; match?: number | null; type: "react"; emoji: number };

export type Reaction = { type: "reaction"; player: string; emoji: number };

export type Recap = {
  round: number;
  answer: string | null;
  solved: number;
  players: number;
  spelling?: string;
};

export type Rematch = { id: string; match?: number | null; type: "rematch" };

export type Remove = { id: string; match?: number | null; type: "remove"; player: string };

export type RemoveAway = { id: string; match?: number | null; type: "remove_away" };

export type Rename = { id: string; match?: number | null; type: "rename"; name: string };

export type Report = { puzzles: PuzzleReport[] };

export type Results = {
  answers: string[];
  standings: Standing[];
  series: SeriesStanding[];
  ended?: "done" | "time" | "host";
  spellings?: string[];
  teams?: TeamStanding[];
};

export type RevealedWord = { word: string; spelling: string; meanings: Meaning[] };

export type Review = {
  match: number;
  game: "word" | "geo";
  round: number;
  answer: string;
  spelling: string;
  language: "en" | "es" | "fr" | "de" | "pt";
  meanings: Meaning[];
  hint: string | null;
  shape: string | null;
  boards: ReviewedBoard[];
  clue?: OutlineClue | FlagClue | CapitalClue | null;
  clues?: (OutlineClue | FlagClue | CapitalClue)[];
  rude?: string[];
};

export type ReviewedBoard = {
  player: string;
  name: string;
  outcome: "solved" | "missed" | "skipped" | "unfinished" | "unplayed";
  tries: (WordTry | GeoTry)[];
  possible: number[] | null;
  remaining: string[][] | null;
  better: (string | null)[] | null;
  spellings: Record<string, string>;
  bot?: "easy" | "medium" | "hard";
};

export type RoomPreview = {
  code: string;
  phase: "lobby" | "countdown" | "playing" | "intermission" | "finished";
  game: "word" | "geo";
  mode: "marathon" | "race" | "survival" | "blitz" | "knockout";
  names: "typed" | "generated";
  locked: boolean;
  players: number;
  hard?: boolean;
  language?: "en" | "es" | "fr" | "de" | "pt";
  letters?: 4 | 5 | 6 | 7 | 8 | "any";
  clue?: "outline" | "flag" | "capital" | "flag_capital" | "mixed";
  days?: number;
  per_day?: number;
  puzzles?: number;
  ends_at?: number | null;
  challenger?: string;
  to_beat?: number;
  catch_up?: boolean;
  source_ended_at?: number;
};

export type RoomView = {
  code: string;
  phase: "lobby" | "countdown" | "playing" | "intermission" | "finished";
  match: number;
  host: string | null;
  locked: boolean;
  grids: boolean;
  settings: GameSettings;
  round: number | null;
  ends_at: number | null;
  results: Results | null;
  recap?: Recap;
  handover?: Handover;
  unlocked?: number;
  opens_at?: number;
  solo?: boolean;
  challenge?: boolean;
  catch_up?: boolean;
};

export type Row = {
  player: string;
  name: string;
  connected: boolean;
  playing: boolean;
  points: number;
  solved: number;
  guesses: number;
  round: number;
  done: boolean;
  latest: string | null;
  key: number[] | null;
  grid?: string[];
  own_list?: boolean;
  out?: boolean;
  bonus?: number;
  projector?: boolean;
  team?: number;
  carried?: boolean;
  undone?: number;
  moved?: boolean;
  bot?: "easy" | "medium" | "hard";
};

export type SeatSummary = {
  room: RoomPreview;
  host: string | null;
  playing: boolean;
  to_play: number;
  opens_at: number | null;
  up_to_date: number;
};

export type SeriesStanding = {
  player: string;
  name: string;
  place: number;
  points: number;
  wins: number;
  games: number;
  bot?: "easy" | "medium" | "hard";
};

export type ServerFrame = State | Update | Ok | ErrorFrame | Pong | Reaction;

export type SetPlaying = { id: string; match?: number | null; type: "set_playing"; playing: boolean };

export type SetTeam = {
  id: string;
  match?: number | null;
  type: "set_team";
  player: string;
  team: number;
};

export type SettingsChange = {
  game?: "word" | "geo";
  mode?: "marathon" | "race" | "survival" | "blitz" | "knockout";
  puzzles?: number;
  minutes?: number;
  rounds?: number;
  seconds?: number;
  reveal?: "each" | "end";
  hard?: boolean;
  regions?: ("africa" | "asia" | "europe" | "north_america" | "oceania" | "south_america")[];
  pool?: "all" | "sovereign" | "well_known";
  names?: "typed" | "generated";
  answers?: (string | Hinted)[] | string | null;
  language?: "en" | "es" | "fr" | "de" | "pt";
  letters?: 4 | 5 | 6 | 7 | 8 | "any";
  dictionary?: boolean;
  days?: number;
  per_day?: number;
  teams?: 0 | 2 | 3 | 4 | 5 | 6 | 7 | 8;
  clue?: "outline" | "flag" | "capital" | "flag_capital" | "mixed";
  advance?: "auto" | "host";
  ranks?: "all" | "top";
  reactions?: boolean;
};

export type ShowGrids = { id: string; match?: number | null; type: "show_grids" };

export type ShuffleTeams = { id: string; match?: number | null; type: "shuffle_teams" };

export type Skip = { id: string; match?: number | null; type: "skip"; round: number };

export type Standing = {
  player: string;
  name: string;
  place: number;
  points: number;
  solved: number;
  guesses: number;
  puzzles: PuzzleResult[];
  own_list?: boolean;
  bonus?: number;
  team?: number;
  bot?: "easy" | "medium" | "hard";
};

export type Start = { id: string; match?: number | null; type: "start" };

export type State = { type: "state"; now: number; room: RoomView; me: Me; rows: Row[] };

export type StepOut = { id: string; match?: number | null; type: "step_out" };

export type TeamStanding = { team: number; place: number; points: number; players: string[] };

export type Thumbnail = { shape: string | null; clue: OutlineClue | FlagClue | CapitalClue | null };

export type Thumbnails = { thumbnails: Thumbnail[] };

export type TransferHost = { id: string; match?: number | null; type: "transfer_host"; player: string };

export type Try = WordTry | GeoTry;

export type Update = { type: "update"; room?: RoomView; me?: Me; rows?: (Row | GoneRow)[] };

export type WordTry = { text: string; colours: string };

export type WorldMap = { width: number; height: number; places: MapPlace[] };

export const MODES = {
  marathon: {"pacing": "own_pace", "outOn": [], "knocksOut": false, "finishBonus": [], "staysOpen": true},
  race: {"pacing": "own_pace", "outOn": [], "knocksOut": false, "finishBonus": [], "staysOpen": false},
  survival: {"pacing": "own_pace", "outOn": ["missed", "skipped"], "knocksOut": false, "finishBonus": [], "staysOpen": true},
  blitz: {"pacing": "together", "outOn": [], "knocksOut": false, "finishBonus": [3, 2, 1], "staysOpen": false},
  knockout: {"pacing": "together", "outOn": [], "knocksOut": true, "finishBonus": [], "staysOpen": false},
} as const;
