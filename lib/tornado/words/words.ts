import type { Lang } from "../../base/language.ts";
import { en, type Words } from "./en.ts";
import { ko } from "./ko.ts";

export const WORDS: Readonly<Record<Lang, Words>> = { en, ko };
