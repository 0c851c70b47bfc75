/** A word's regular inflections, for slang and new words whose lemma the parser cannot know: "bricked", "yeeting". */
export function regularForms(word: string): string[] {
  if (!/^[a-z]{3,}$/.test(word)) return [];
  if (/[^aeiou]y$/.test(word)) return [`${word.slice(0, -1)}ies`, `${word.slice(0, -1)}ied`, `${word}ing`];
  const plural = word + (/(?:[sxz]|[cs]h)$/.test(word) ? "es" : "s");
  const doublesItsEnd = /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(word);
  const stem = doublesItsEnd ? word + word.at(-1) : word.replace(/e$/, "");
  return [plural, `${stem}ed`, `${stem}ing`];
}
