// Written by `python build.py types`, from the view and the commands in src/mudcrack/app/.

type Tree = [tag: string, attributes: Record<string, string>, children: Tree[] | string];

interface View {
  state: "yours" | "thinking" | "over" | "failed";
  mode: string;
  celebrates: boolean;
  status: string;
  spoken: string;
  turn: string;
  bowed: boolean;
  ground: Array<Tree>;
  board: Array<Tree>;
  left: Array<Tree>;
  right: Array<Tree>;
  panel: Array<Tree>;
  notice: Array<Tree>;
  warning: string;
  controls: Array<Tree>;
  ladder: Array<Tree>;
  dialog: string;
  dialog_title: string;
  dialog_message: string;
  dialog_content: Array<Tree>;
  seed: string;
  address: string;
  board_link: string;
  position: string;
  depends_on: Array<string>;
  has_games: boolean;
}

interface Batch {
  request: number;
  model: string;
  input: string;
  shape: Array<number>;
  outputs: Array<string>;
}

interface Download {
  name: string;
  type: string;
  text: string;
}

interface PageReport {
  busy: boolean;
  progress: number | null;
  search: string;
  changes: Partial<View>;
  writes: Array<[string, string | null]>;
  wants: Array<string>;
  refused?: boolean;
  late?: boolean;
  sound?: string;
  fault?: string;
  download?: Download;
  print?: Tree;
}

type Command =
  | { do: "ask-hint" }
  | { do: "challenge"; opponent: "level1" | "level2" | "level3" | "level4" | "level5" | "ginny" | "specialist" | "friend" }
  | { do: "change-terms"; control: "colour" | "opponent" | "two_people" | "head_start" | "size" | "regular" | "bent"; value: boolean | number | string }
  | { do: "change-turn" }
  | { do: "claim"; cell: string; tapped?: boolean; owner?: string | null; position?: string }
  | { do: "close-dialog" }
  | { do: "comment"; path: Array<string>; value: string }
  | { do: "decline"; what?: "" | "lesson" | "puzzle" }
  | { do: "delete-game"; id: string }
  | { do: "delete-line" }
  | { do: "dismiss" }
  | { do: "export"; what: "game" | "board" | "picture" | "png" | "all" }
  | { do: "fetched"; name: string; text: string; fault: string }
  | { do: "first-game" }
  | { do: "focus" }
  | { do: "go"; place: unknown }
  | { do: "go-in-game"; ply: number }
  | { do: "go-play" }
  | { do: "go-to-ply"; ply: number; variation?: number | null }
  | { do: "invite" }
  | { do: "leave" }
  | { do: "network"; workers: number; fault?: string }
  | { do: "new-game" }
  | { do: "next-puzzle" }
  | { do: "open-file"; name: string; base64: string }
  | { do: "open-link"; link: string }
  | { do: "open-study" }
  | { do: "open-typed"; text: string }
  | { do: "pick-chapter"; value: number }
  | { do: "pick-tool"; tool: string }
  | { do: "play-move"; move: string }
  | { do: "play-on" }
  | { do: "prefer"; name: string; value: boolean | number | string }
  | { do: "print-board" }
  | { do: "promote" }
  | { do: "redo" }
  | { do: "rematch" }
  | { do: "reopen"; id: string }
  | { do: "restart-chapter" }
  | { do: "retry"; afresh?: boolean }
  | { do: "show-answer" }
  | { do: "show-dialog"; name: "games" | "opponents" | "options" | "files" }
  | { do: "show-refutation" }
  | { do: "step"; by: number }
  | { do: "storage"; works: boolean }
  | { do: "stored"; key: string; value: string | null }
  | { do: "take-back-try" }
  | { do: "try-again" }
  | { do: "turn-to"; path: Array<string> }
  | { do: "undelete" }
  | { do: "undo" };
