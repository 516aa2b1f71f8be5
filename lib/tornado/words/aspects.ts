// The entries of a report card, besides the shares.
export const ASPECT_WORDS = {
  merge: { en: "landing on sand", ko: "모래 위에 쌓기" },
};
