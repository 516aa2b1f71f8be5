import type { Lang } from "../../base/language.ts";

const en = { index: "Index", notebooks: "Notebooks" };
const ko: typeof en = { index: "목차", notebooks: "노트북" };

export const PAGE_WORDS: Readonly<Record<Lang, typeof en>> = { en, ko };
