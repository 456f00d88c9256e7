// What the shim's parts share. What Python sends and takes is in view.d.ts.

type Send = (command: Command) => void;

interface Asset {
  path: string;
  bytes: number;
}

type Files = Record<string, ArrayBuffer>;

// The site's builder defines these.
declare const ASSETS: Record<string, Record<string, Asset>>;
declare const WORKERS: Record<"python" | "network" | "unpack", string>;
declare const BUILD: string;
declare const SITE: { version: string; files: Record<string, string>; optional: string[] };
