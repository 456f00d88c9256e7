// What crosses between Python, the workers and the page. app/page.py and app/view.py write it.

type Command = { do: string; [argument: string]: unknown };
type Tree = [tag: string, attributes: Record<string, string>, children: Tree[] | string];
type Button = { label: string; command: Command | null };
type Notice = { text: string; buttons: Button[] };
type Write = [key: string, value: string | null];

interface Panel {
  title?: string;
  text?: string;
  legend?: [kind: string, sign: string, meaning: string][];
  chart?: Tree;
  slider?: { value: number; max: number; text: string };
  choices?: Button[];
  buttons?: Button[];
}

interface View {
  state: string;
  mode: string;
  status: string;
  turn: string;
  board: Tree;
  panel: Panel | null;
  notice: Notice | null;
  seed: string;
  address: string;
  links: Record<string, string>;
  hinting: boolean;
  can: { undo: boolean; redo: boolean; hint: boolean; review: boolean };
  settings: Record<string, string | number | boolean | null>;
  games: { title: string; detail: string; time: number; command: Command }[];
}

interface PageReport {
  busy: boolean;
  progress: number | null;
  search: string;
  writes: Write[];
  view?: View;
  fault?: string;
  download?: { name: string; type: string; text: string };
  print?: Tree;
}

interface Asset {
  label: string;
  path: string;
  bytes: number;
}

type Files = Record<string, ArrayBuffer>;

// The site's builder defines these.
declare const ASSETS: Record<"python" | "network", Record<string, Asset>>;
declare const WORKERS: Record<"python" | "network", string>;
declare const WHEEL: string;
declare const SITE: { version: string; files: Record<string, string> };
