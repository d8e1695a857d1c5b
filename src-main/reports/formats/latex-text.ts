import { MARKS } from '../marks'

const REPLACEMENTS: Record<string, string> = {
  ...Object.fromEntries([...'#$%&_{}'].map((special) => [special, `\\${special}`])),
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  // In the default font encoding these print as other characters.
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '"': "''",
  '`': '\\textasciigrave{}',
  // At the start of a row they would be read as options of the line break before it.
  '[': '{[}',
  '*': '{*}',
  '–': '\\textendash{}',
  '−': '$-$',
  '≥': '$\\geq$',
  '′': "$'$",
  κ: '$\\kappa$',
  [MARKS.fewHistories]: '\\textsuperscript{$\\dagger$}',
  [MARKS.incomplete]: '\\textsuperscript{$\\diamond$}',
  [MARKS.unofficial]: '\\textsuperscript{$\\ddagger$}',
  [MARKS.overridden]: '\\textsuperscript{$\\S$}',
  [MARKS.probe]: '\\textsuperscript{$\\|$}',
  [MARKS.partial]: '\\textsuperscript{$\\P$}',
}

/** Any text, as LaTeX that prints it on one line. */
export const escapeLatex = (text: string): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/./gu, (character) => REPLACEMENTS[character] ?? character)
    // Two hyphens would print as a dash.
    .replace(/-(?=-)/g, '-{}')

/** TeX ends a line, and so a comment, at a carriage return too. */
export const latexComment = (text: string): string =>
  text
    .split(/\r\n|[\r\n]/)
    .map((line) => `% ${line.replace(/\p{Cc}/gu, ' ')}`.trimEnd())
    .join('\n')

/** Letters beyond Western European ones, which pdfLaTeX has no font for unless it is given one. */
export const needsUnicodeEngine = (latex: string): boolean => /[^\0-\xff‘’“”…—]/u.test(latex)
