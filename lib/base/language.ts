import { expectOneOf } from "./expect.ts";

/** The languages of labels, posts and hints: English and Korean. */
export type Lang = "en" | "ko";

export function expectLang(lang: unknown = "en"): Lang {
  return expectOneOf(lang, "lang", ["en", "ko"]);
}
