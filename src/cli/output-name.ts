// What the ending of the name after `-o` asks for.
import { extname } from "node:path";

const FORMATS = new Map([
  ["csv", "csv"],
  ["json", "json"],
  ["jsonl", "jsonl"],
  ["ndjson", "jsonl"],
  ["bin", "bytes"],
  ["npy", "npy"],
]);
const FOREIGN_FORMAT =
  /^(?:parquet|arrow|feather|orc|avro|npz|h5|hdf5|pkl|mat|xlsx?|ods|tsv|db|sqlite|duckdb|xml|ya?ml|pdf|docx)$/;

/** The command that compresses a pipe in each way. */
const COMPRESSORS = new Map([
  ["zst", "zstd"],
  ["zstd", "zstd"],
  ["xz", "xz"],
  ["lzma", "lzma"],
  ["bz2", "bzip2"],
  ["br", "brotli"],
  ["lz4", "lz4"],
  ["lz", "lzip"],
  ["lzo", "lzop"],
  ["z", "compress"],
  ["zip", "zip -q"],
]);
const OTHER_PACKED = /^(?:gzip|tar|tgz|tbz2?|txz|tzst|7z|rar|cab|bz|bgz|sz|snappy|zlib|deflate)$/;

const endingOf = (path: string): string => extname(path).slice(1).toLowerCase();
const innerEndingOf = (path: string): string => endingOf(path.replace(/\.gz$/i, ""));

export const isGzipName = (path: string): boolean => endingOf(path) === "gz";

export function formatOfName(path = ""): string | undefined {
  const ending = innerEndingOf(path);
  if (!FOREIGN_FORMAT.test(ending)) return FORMATS.get(ending);
  throw new RangeError(
    `-o cannot write .${ending}. Write FILE.npy or FILE.csv, and convert that with pandas or DuckDB. To keep this name, give --format.`,
  );
}

/** Throws for a name that promises an archive, or a compression other than gzip. */
export function refusePackedName(path: string): void {
  const ending = innerEndingOf(path);
  const compressor = COMPRESSORS.get(ending);
  if (compressor)
    throw new RangeError(
      `-o compresses only as .gz. For .${ending}, use a pipe: hanoi … | ${compressor} > FILE.${ending}`,
    );
  if (OTHER_PACKED.test(ending))
    throw new RangeError(
      `-o compresses only as .gz, and cannot write .${ending}. Give a name like moves.txt.gz, or pack the file afterwards.`,
    );
}
