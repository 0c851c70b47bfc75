const NUMBER = String.raw`(?:\d{1,3}(?:[.,]\d)?|zero|one|two|three|four|five|six|seven|eight|nine|ten)`;
const OUT_OF = "(?: ?/ ?| out of | of )(?:5|10|100|five|ten)";
const STARS = "[ -]?stars?";
const ONLY_A_RATING = new RegExp(
  `^(?:(?:rated )?${NUMBER}(?:${STARS}(?:${OUT_OF})?|${OUT_OF}(?:${STARS})?)|(?:[★☆⭐*]\ufe0f? ?)+)[.! ]*$`,
  "iu",
);
const LONGEST_RATING = 40;

/** The title, unless it only restates the rating ("Five Stars"), which would give the label away. */
export function analysedTitle(title: string | undefined): string | undefined {
  const words = title?.trim();
  if (!words || (words.length <= LONGEST_RATING && ONLY_A_RATING.test(words))) return undefined;
  return title;
}
