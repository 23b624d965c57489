// The scanner's fixed memory.

// A vector load may run this far past the end of what it reads.
const SLACK = 64;

export const LONGEST_KNOWN_LINE = 256;

/** Bytes of all ones stand before this address and zeros after it, so a load near it gives a mask of any length. */
export const ONES_END = SLACK + LONGEST_KNOWN_LINE;
/** The text being checked. */
export const INPUT = ONES_END + SLACK;
export const INPUT_SIZE = 1 << 18;
/** What the input is compared with. It may be as long. */
export const EXPECTED = INPUT + INPUT_SIZE + 2048;
/** A u32: where the scanner stopped reading. */
export const SCAN_END = EXPECTED + INPUT_SIZE + SLACK;
/** A u32 a scanned move: disk << 8 | from << 4 | to. */
export const CODES = SCAN_END + SLACK;
export const CODE_COUNT = 1 << 12;
/** A replay's u16 arrays, lent for a call: each peg's top disk and allowed targets, and the disk under each disk. */
export const TOPS = CODES + 4 * CODE_COUNT;
export const TARGETS = TOPS + 32;
export const UNDER = TARGETS + 32;
/** What stands between the step number of every known line and that line's nearer end. */
export const AFFIX = UNDER + 2 * 10016;
export const LONGEST_AFFIX = 64;
/** Four u32 a slot: the length of a known line, the address of its bytes, its code, and padding. */
export const KNOWN_SLOTS = AFFIX + LONGEST_AFFIX + SLACK;
export const KNOWN_SLOT_BITS = 12;
export const KNOWN_LINES = KNOWN_SLOTS + (16 << KNOWN_SLOT_BITS);
// Half the slots stay free, so that probing ends soon.
export const KNOWN_LINE_COUNT = 1 << (KNOWN_SLOT_BITS - 1);

export const MEMORY_SIZE = KNOWN_LINES + KNOWN_LINE_COUNT * LONGEST_KNOWN_LINE + SLACK;
