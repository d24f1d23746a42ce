/** Edits from one word to another; swapping two neighbours counts as one. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const replace = rows[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      row[j] = Math.min(replace, rows[i - 1][j] + 1, row[j - 1] + 1);
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
      }
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}

/** The known word that `word` most likely misspells or shortens, if any is close. */
export function likelyWord(word: string, known: readonly string[]): string | undefined {
  const typed = word.slice(0, 60).trim().toLowerCase();
  let best: string | undefined;
  let least = Math.floor((typed.length + 1) / 3) + 1;
  for (const candidate of known) {
    const distance = editDistance(typed, candidate.toLowerCase());
    if (distance < least) [best, least] = [candidate, distance];
  }
  if (best !== undefined || typed.length < 3) return best;
  return known.find((candidate) => candidate.toLowerCase().startsWith(typed));
}

export function capitalised(words: string): string {
  return words[0].toUpperCase() + words.slice(1);
}

/** "a, b and c". */
export function inWords(items: string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : items.join("");
}
