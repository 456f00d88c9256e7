// Written by `python build.py types`, from the view and the commands in src/mudcrack/app/.

type Tree = [tag: string, attributes: Record<string, string>, children: Tree[] | string];

interface View {
  state: "yours" | "thinking" | "over" | "failed";
  mode: string;
  topic: string;
  section: string;
  language: string;
  celebrates: boolean;
  verdict: "" | "right" | "wrong";
  status: string;
  detail: string;
  face: Array<Tree>;
  spoken: string;
  turn: string;
  bowed: boolean;
  ground: Array<Tree>;
  board: Array<Tree>;
  left: Array<Tree>;
  right: Array<Tree>;
  panel: Array<Tree>;
  legend: Array<Tree>;
  aside: Array<Tree>;
  switches: Array<Tree>;
  notice: Array<Tree>;
  urgent: boolean;
  warning: string;
  controls: Array<Tree>;
  dialog: string;
  dialog_is_page: boolean;
  dialog_title: string;
  dialog_content: Array<Tree>;
  seed: string;
  address: string;
  shared_link: string;
  board_link: string;
  position: string;
  depends_on: Array<string>;
  asks_persistence: boolean;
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
  words: string;
  link: string;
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
  | { do: "accept-answer"; value: boolean }
  | { do: "add-chapter"; start: "position" | "board" | "new" }
  | { do: "ask-hint" }
  | { do: "begin-here" }
  | { do: "begin-trial"; trial: "better-move" | "play-on" | "goal" }
  | { do: "challenge"; opponent: "level1" | "level2" | "level3" | "level4" | "level5" | "ginny" | "specialist" | "friend" }
  | { do: "change-seat" }
  | { do: "change-terms"; control: "colour" | "opponent" | "two_people" | "head_start" | "size" | "wildness" | "regular" | "bent"; value: boolean | number | string }
  | { do: "change-turn" }
  | { do: "choose-homework"; value: string }
  | { do: "choose-label"; value: string }
  | { do: "choose-side"; side: number }
  | { do: "claim"; cell: string; tapped?: boolean; owner?: string | null; position?: string }
  | { do: "cleared" }
  | { do: "close-dialog" }
  | { do: "comment"; path: Array<string>; value: string }
  | { do: "correct"; path: Array<string>; value: string }
  | { do: "decline"; what?: "" | "lesson" | "today" | "coach" | "backup" }
  | { do: "delete-chapter" }
  | { do: "delete-game"; id: string }
  | { do: "delete-line" }
  | { do: "dismiss" }
  | { do: "export"; what: "game" | "board" | "picture" | "png" | "all" }
  | { do: "fetched"; name: string; text: string; fault: string }
  | { do: "focus" }
  | { do: "give-name"; value: string }
  | { do: "go"; place: unknown }
  | { do: "go-friend" }
  | { do: "go-learn" }
  | { do: "go-play" }
  | { do: "go-to-moment"; index: number }
  | { do: "go-to-ply"; ply: number; variation?: number | null }
  | { do: "invite" }
  | { do: "keep-move" }
  | { do: "leave" }
  | { do: "leave-proof"; keeps_line?: boolean }
  | { do: "make-exercise" }
  | { do: "make-study" }
  | { do: "move-chapter"; by: number }
  | { do: "name-chapter"; index: number; value: string }
  | { do: "name-study"; value: string }
  | { do: "network"; workers: number; fault?: string }
  | { do: "new-game" }
  | { do: "open-chapter"; value: number; section?: "analysis" | "edit" | "chapters" | "share" | null }
  | { do: "open-file"; name: string; base64: string }
  | { do: "open-link"; link: string }
  | { do: "open-review" }
  | { do: "open-study" }
  | { do: "open-typed"; text: string }
  | { do: "persistence"; granted: boolean }
  | { do: "pick-chapter"; value: number }
  | { do: "pick-connection"; index: number }
  | { do: "pick-tool"; tool: string }
  | { do: "play-board-of-the-day"; day: number; opponent?: "level1" | "level2" | "level3" | "level4" | "level5" | "ginny" | "specialist" | "friend" | null }
  | { do: "play-closing-game"; game: unknown }
  | { do: "play-move"; move: string }
  | { do: "play-on" }
  | { do: "play-proof" }
  | { do: "prefer"; name: string; value: boolean | number | string }
  | { do: "preview" }
  | { do: "print-board" }
  | { do: "print-worksheet" }
  | { do: "promote" }
  | { do: "readable"; whole: boolean }
  | { do: "redo" }
  | { do: "redo-edit" }
  | { do: "refused"; keys: Array<string> }
  | { do: "reject-answer"; path: Array<string> }
  | { do: "rematch" }
  | { do: "reopen"; id: string }
  | { do: "resign"; sure?: boolean }
  | { do: "restart-course" }
  | { do: "retry"; afresh?: boolean }
  | { do: "send-link" }
  | { do: "set-exercise"; value: "win" | "line" | "alone" | "" | "goal" }
  | { do: "set-pupil"; value: "black" | "white" | "" }
  | { do: "settle"; as_the_link_has_it: boolean }
  | { do: "share-study" }
  | { do: "share-win" }
  | { do: "show-answer" }
  | { do: "show-better" }
  | { do: "show-carrier"; value: boolean }
  | { do: "show-connections"; value: boolean }
  | { do: "show-dialog"; name: "games" | "opponents" | "options" | "files" | "course" | "puzzles" | "progress" | "today" }
  | { do: "show-map"; value: boolean }
  | { do: "show-more" }
  | { do: "show-section"; section: "analysis" | "edit" | "chapters" | "share" }
  | { do: "show-what-happens" }
  | { do: "start-again" }
  | { do: "step"; by: number }
  | { do: "stored"; changes: Array<[string, string | null]> }
  | { do: "take-viewpoint"; colour: "black" | "white" }
  | { do: "translated"; catalogue: string; fault?: string }
  | { do: "try-again" }
  | { do: "turn-to"; path: Array<string>; plays?: boolean }
  | { do: "undelete"; id: string }
  | { do: "undo" }
  | { do: "visibility"; visible: boolean };
