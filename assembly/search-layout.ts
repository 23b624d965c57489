// The memory of one four-peg search. A cell is where all but the three smallest disks are, two bits a disk.
// Its 64 positions have a bit each in two u64, which together hold 0 for unseen, or 1 plus the depth modulo 3.

/** Cells are expanded this many at a time. */
export const BATCH = 4096;
/** A u32 each: where the next page goes, and whether the two sides have met. */
export const FREE = 0;
export const HAVE_MET = 4;
/** A u32 a cell: those to expand, and those that gained positions. A cell has six neighbours. */
export const OLD_CELLS = 64;
export const NEW_CELLS = OLD_CELLS + 4 * BATCH;
/** Two u32 for each 64 cells: the address of each side's page, or 0. The pages follow. */
export const PAGE_TABLE = NEW_CELLS + 4 * 7 * BATCH;
/** A page has the marks of 64 cells, then a byte for each: the depth at which it was last listed. */
export const STAMPS = 64 * 16;
export const PAGE_SIZE = STAMPS + 64;
