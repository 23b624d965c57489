// The format kernel's fixed memory. Both AssemblyScript and TypeScript read this file, so it has no annotations.

export const BLOCK_DISKS = 16;
export const BLOCK_MOVES = 1 << BLOCK_DISKS;
// A vector store may run this far past the end of what it writes.
export const SLACK = 64;

/** The moves to format, a byte each. */
export const MOVES = 64;
/** A u16 a move: its disk. */
export const DISKS = MOVES + BLOCK_MOVES + SLACK;

/**
 * Four u32 a slot: the move's code, the address and length of its line's first part, and the code again
 * if the line is a number followed by at most one vector.
 */
export const LINE_SLOTS = DISKS + 2 * BLOCK_MOVES;
export const LINE_SLOT_COUNT = 1 << 14;
// More than the 256 move bytes, and odd, so that the first 63 disks never share a slot.
export const LINE_SLOT_STRIDE = 259;
/** Ready lines. A line is one part, plus one after each move number; a part is a u32 length and its bytes. */
export const LINES = LINE_SLOTS + 16 * LINE_SLOT_COUNT;
export const LINES_SIZE = 1 << 18;
/** The ASCII digits of 0000 to 9999. */
export const QUADS = LINES + LINES_SIZE + SLACK;
export const QUAD_COUNT = 10000;
/** The digits that a run of move numbers has in common. 3^10000 has 4,772. */
export const LEADING_DIGITS = QUADS + 4 * QUAD_COUNT;
/** A u32: where the formatter stopped writing. */
export const TEXT_END = LEADING_DIGITS + 4800 + SLACK;
export const TEXT = TEXT_END + SLACK;
export const TEXT_SIZE = 1 << 17;

/**
 * From here on is the state of `formatPositions`. First come five u32: a bit for each slot that holds a position, the
 * number of pegs, the room for each peg's text, the length of the mark between disks, and the mark between pegs.
 */
export const POSITION_SETTINGS = TEXT + TEXT_SIZE + SLACK;
/** A u32 a peg: the length of its text. */
export const PEG_LENGTHS = POSITION_SETTINGS + 32;
/** A u64 a disk: its text, such as "12, ", with the text's length in the highest byte. */
export const DISK_TEXTS = PEG_LENGTHS + 4 * 16;
export const MOST_DISK_TEXTS = 256;
/** Each peg's text, such as "[21, 20, ", in a room of the same size. */
export const PEG_TEXTS = DISK_TEXTS + 8 * MOST_DISK_TEXTS;

export const MEMORY_SIZE = PEG_TEXTS + 16 * (5 * MOST_DISK_TEXTS + SLACK);
