import type { Labelling } from "../../figure/options.ts";
import { formatPosition } from "../../grid/geometry.ts";
import { en, type Words } from "./en.ts";
import { ko } from "./ko.ts";

export function wordsFor({ lang, origin }: Labelling): Words {
  return { en, ko }[lang]((position) => formatPosition(position, origin));
}
