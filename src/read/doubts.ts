// Why a text may hold a solution that cannot be made out. Then a failure is ours, and not its author's.
import type { RecordAtLine, TextRecord } from "./types.js";
import { CUES } from "./vocabulary.js";

const MAX_LOOKED_AT = 64;
const ENCODING =
  "the text is not UTF-8, so its moves cannot be made out. Save it as UTF-8, or give --pattern";
const DRAWINGS =
  "the text seems to be drawings, which are read only if they show each disk's number. Print the moves too";
const DISKS_ALONE = "the text seems to name only the disks. Give each move's pegs too";
const DISK_OR_PEG = "each move's first number may be a disk or a peg. Say which with --pattern";

/** Every other move is of the smallest disk, and no list of pegs runs so. */
function namesDisksAlone(sample: readonly RecordAtLine[]): boolean {
  const runsSo = (disks: readonly string[]): boolean =>
    disks.length > 2 && disks.every((disk, index) => (disk === "1") === (index % 2 === 0));
  const rows = sample
    .map(({ record }) => record.values.map(({ text }) => text))
    .filter(({ length }) => length > 0);
  if (sample[0]?.line === sample.at(-1)?.line) return rows.length > 1 && runsSo(rows.flat());
  const isCounted = rows.every(
    (row, index) => row.length === 1 || (row.length === 2 && row[0] === `${index + 1}`),
  );
  return isCounted && runsSo(rows.map((row) => row[row.length - 1]));
}

/** The likely reason that some records hold no moves that can be read. */
export function causeIn(placed: readonly RecordAtLine[]): string | undefined {
  const sample = placed.slice(0, MAX_LOOKED_AT);
  const records = sample.map(({ record }) => record);
  if (placed.every(({ record }) => record.kind === "blank")) return "the text is empty";
  if (records.some(({ text }) => text.includes("\ufffd"))) return ENCODING;
  if (namesDisksAlone(sample)) return DISKS_ALONE;
  const drawn = records.filter(
    ({ kind, words }) => words.length === 0 && (kind === "rule" || kind === "chatter"),
  );
  return drawn.length > 2 && drawn.length >= 0.6 * records.filter(({ kind }) => kind !== "blank").length
    ? DRAWINGS
    : undefined;
}

/** In "Move disc 1 to 3, Move disc 1 to 2", the word for a disk stands before the source. */
function mayNamePegs(sample: readonly RecordAtLine[]): boolean {
  const moves = sample.filter(({ record }) => record.kind === "move").slice(0, 2);
  const isFromFirst = ({ record: { values, tokens } }: RecordAtLine): boolean =>
    values.length === 2 &&
    values[0].cue === "disk" &&
    values[0].text === "1" &&
    values[1].kind === "number" &&
    CUES.get(tokens[tokens.length - 2]?.text) === "to";
  return moves.length === 2 && moves.every(isFromFirst);
}

/** Moves whose own words give their direction leave no doubt, whatever stands round them. */
export function doubtOf(sample: readonly RecordAtLine[], model: TextRecord): string | undefined {
  return (
    sample.find(({ record }) => record.doubt)?.record.doubt ??
    (mayNamePegs(sample) ? DISK_OR_PEG : model.isDirected ? undefined : causeIn(sample))
  );
}
