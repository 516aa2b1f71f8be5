import type { Lang } from "../figure/words.ts";
import { en, type Words } from "./words/en.ts";
import { ko } from "./words/ko.ts";

export const WORDS: Readonly<Record<Lang, Words>> = { en, ko };
