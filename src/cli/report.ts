import { createReadStream, existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { HostError, hasCode } from '../errors.ts';
import { findLog } from '../games/battle/log/folder.ts';
import { nicknameFault } from '../games/battle/log/nickname.ts';
import { readReview } from '../games/battle/log/read/report.ts';
import { whyUnreadable } from '../games/battle/report/sections.ts';
import { type ReportText, reportText } from '../games/battle/report/text/index.ts';
import { languageOf } from '../text/languages.ts';
import { searchFolder } from './class-folder.ts';
import { type Config, playgroundFolder } from './config.ts';
import { layOutCsv, layOutReport, layOutTable, printable, type ReviewedFile } from './report-layout.ts';

/** On Windows, Node itself takes no notice of `LC_ALL`. */
const systemLocale = (): string =>
  process.env.LC_ALL?.split('.')[0]?.replace('_', '-') || new Intl.NumberFormat().resolvedOptions().locale;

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

/** A nickname's log comes first, so a stray file of the same name cannot hide it. */
function locate(config: Config, target: string): string {
  const nickname = target.normalize('NFC');
  const folders = nicknameFault(nickname) ? [] : [config.dataDir, playgroundFolder(config)];
  return folders.map((folder) => findLog(folder, nickname)).find(Boolean)?.path ?? target;
}

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** It names what it leaves out on stderr, which leaves stdout to the rows. */
function logsIn(text: ReportText, folder: string): string[] {
  const { logs, leftOut } = searchFolder(folder);
  for (const path of leftOut) console.error(text.terminal.leftOut(printable(path)));
  return logs;
}

/** Why a target gave no report. An error that is not the file's fault is thrown on. */
function causeOf(error: unknown, text: ReportText, target: string, { dataDir }: Config): string {
  const why = whyUnreadable(text, error);
  if (why) return why;
  // The shells of Windows hand a wildcard over as it was typed, and so do others when it matches nothing.
  if (hasCode(error, 'ENOENT') && /[*?]/.test(target)) return text.terminal.wildcard(target);
  if (hasCode(error, 'ENOENT')) return text.terminal.notFound(target, dataDir);
  if (error instanceof Error && 'syscall' in error) return text.terminal.unreadable(target, error.message);
  throw error;
}

async function reportOne(config: Config, text: ReportText, target: string, json: boolean): Promise<string> {
  try {
    const summary = await readReview(createReadStream(locate(config, target)));
    return json ? JSON.stringify(summary, null, 2) : layOutReport(text, summary);
  } catch (error) {
    const cause = causeOf(error, text, target, config);
    throw new HostError(whyUnreadable(text, error) ? `${target}: ${cause}` : cause);
  }
}

/** A row for each log, in the order of their paths. One that cannot be read costs no other. */
async function reviewAll(config: Config, text: ReportText, targets: string[]): Promise<ReviewedFile[]> {
  const rows = new Map<string, ReviewedFile>();
  const fail = (file: string, error: unknown): void =>
    void rows.set(resolve(file), { file, error: causeOf(error, text, file, config) });
  for (const target of targets) {
    try {
      for (const file of isFolder(target) ? logsIn(text, target) : [locate(config, target)]) {
        await readReview(createReadStream(file)).then(
          (review) => rows.set(resolve(file), { file, ...review }),
          (error) => fail(file, error),
        );
      }
    } catch (error) {
      fail(target, error);
    }
  }
  if (rows.size === 0) throw new HostError(text.terminal.noLogs(text.format.list(targets)));
  const { compare } = new Intl.Collator('pt-BR', { numeric: true });
  return [...rows.values()].sort((a, b) => compare(a.file, b.file));
}

export async function report(
  config: Config,
  given: string[],
  { json = false, csv = false }: { json?: boolean; csv?: boolean },
): Promise<void> {
  const text = reportText[languageOf(systemLocale())];
  const targets = given.length > 0 ? given : [(await ask(text.terminal.ask)).trim()];
  const [first = ''] = targets;
  if (targets.includes('')) throw new HostError(text.terminal.noTarget);
  if (targets.length === 1 && !csv && !(locate(config, first) === first && isFolder(first))) {
    return console.log(await reportOne(config, text, first, json));
  }
  const rows = await reviewAll(config, text, targets);
  if (json) console.log(JSON.stringify(rows, null, 2));
  else console.log(csv ? layOutCsv(text, rows) : layOutTable(text, rows));
  if (rows.some((row) => 'error' in row)) process.exitCode = 1;
}
