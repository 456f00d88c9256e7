// Written by `python build.py types`, from src/mudcrack/app/view.py.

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
  options: Array<Tree>;
  ladder: Array<Tree>;
  games: Array<Tree>;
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
  wants: Array<"specialist" | "puzzles">;
  refused?: boolean;
  sound?: string;
  fault?: string;
  download?: Download;
  print?: Tree;
}
