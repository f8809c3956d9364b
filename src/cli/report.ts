import { createReadStream } from 'node:fs';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { HostError, hasCode } from '../errors.ts';
import { findLog } from '../games/battle/log/folder.ts';
import { nicknameFault } from '../games/battle/log/nickname.ts';
import { readReview } from '../games/battle/log/read/review.ts';
import { whyUnreadable } from '../games/battle/report/sections.ts';
import { type ReportText, reportText } from '../games/battle/report/text/index.ts';
import { languageOf } from '../text/languages.ts';
import {
  commonFolder,
  isFolder,
  type Path,
  pathsTypedAs,
  type Search,
  searchFolder,
} from './class-folder.ts';
import { type Config, playgroundFolder } from './config.ts';
import { hasDecimalComma, systemLocale } from './locale.ts';
import { layOutCsv, layOutReport, layOutTable, printable, type ReviewedFile } from './report-layout.ts';

/** The question goes to stderr, which leaves stdout to the JSON. */
async function ask(question: string): Promise<string> {
  const lines = createInterface({ input: process.stdin, output: process.stderr, prompt: question });
  lines.prompt();
  try {
    for await (const line of lines) return line;
    return '';
  } finally {
    lines.close();
  }
}

/** What an argument stands for: a log, or a class's folder with what was found in it. */
type Target = { readonly log: Path } | Search;

/** A nickname's log comes first, so a stray file or folder of the same name cannot hide it. */
function locate(config: Config, typed: string): Target[] {
  const nickname = typed.normalize('NFC');
  const folders = nicknameFault(nickname) ? [] : [config.dataDir, playgroundFolder(config)];
  const log = folders.map((folder) => findLog(folder, nickname)).find(Boolean);
  if (log) return pathsTypedAs(log.path).map((path) => ({ log: path }));
  return pathsTypedAs(typed).map((path) => (isFolder(path) ? searchFolder(path) : { log: path }));
}

/** An error that is not the file's fault is thrown on. */
function whyNoReport(error: unknown, text: ReportText, target: string, { dataDir }: Config): string {
  const why = whyUnreadable(text, error);
  if (why) return why;
  // The shells of Windows hand a wildcard over as it was typed, and so do others when it matches nothing.
  if (hasCode(error, 'ENOENT') && /[*?]/.test(target)) return text.terminal.wildcard(target);
  if (hasCode(error, 'ENOENT')) return text.terminal.notFound(target, dataDir);
  if (error instanceof Error && 'syscall' in error) return text.terminal.unreadable(target, error.message);
  throw error;
}

async function reportOne(config: Config, text: ReportText, log: Path, json: boolean): Promise<string> {
  try {
    const review = await readReview(createReadStream(log.bytes));
    return json ? JSON.stringify(review, null, 2) : layOutReport(text, review);
  } catch (error) {
    const cause = whyNoReport(error, text, log.shown, config);
    throw new HostError(whyUnreadable(text, error) ? `${log.shown}: ${cause}` : cause);
  }
}

/** Each once, and with "aluno2" before "aluno10". */
function inOrder(paths: Path[]): Path[] {
  const { compare } = new Intl.Collator('pt-BR', { numeric: true });
  const distinct = new Map(paths.map((path) => [path.bytes.toString('latin1'), path]));
  return [...distinct.values()].sort((a, b) => compare(a.shown, b.shown));
}

/** A row for each log. One that cannot be read costs no other. What is left out is named on stderr, apart from the rows. */
async function reviewAll(config: Config, text: ReportText, targets: Target[]): Promise<ReviewedFile[]> {
  const logs = targets.flatMap((target) => ('log' in target ? target.log : target.logs));
  const leftOut = targets.flatMap((target) => ('log' in target ? [] : target.leftOut));
  for (const { shown } of inOrder(leftOut)) console.error(text.terminal.leftOut(printable(shown)));
  const rows: ReviewedFile[] = [];
  for (const { shown, bytes } of inOrder(logs)) {
    try {
      rows.push({ file: shown, ...(await readReview(createReadStream(bytes))) });
    } catch (error) {
      rows.push({ file: shown, error: whyNoReport(error, text, shown, config) });
    }
  }
  return rows;
}

const folderOf = (target: Target): string =>
  'log' in target ? dirname(target.log.shown) : target.folder.shown;

export async function report(
  config: Config,
  given: string[],
  { json = false, csv = false }: { json?: boolean; csv?: boolean },
): Promise<void> {
  const locale = systemLocale();
  const text = reportText[languageOf(locale)];
  const typed = given.length > 0 ? given : [(await ask(text.terminal.ask)).trim()];
  if (typed.includes('')) throw new HostError(text.terminal.noTarget);
  const targets = typed.flatMap((each) => {
    try {
      return locate(config, each);
    } catch (error) {
      throw new HostError(whyNoReport(error, text, each, config));
    }
  });
  const [only] = targets.length === 1 ? targets : [];
  if (only && 'log' in only && !csv) return console.log(await reportOne(config, text, only.log, json));

  const rows = await reviewAll(config, text, targets);
  if (rows.length === 0) throw new HostError(text.terminal.noLogs(text.format.list(typed)));
  if (json) console.log(JSON.stringify(rows, null, 2));
  else if (csv) console.log(layOutCsv(text, rows, hasDecimalComma(locale)));
  else console.log(layOutTable(text, rows, commonFolder(targets.map(folderOf))));
  if (rows.some((row) => 'error' in row)) process.exitCode = 1;
}
