// Both AssemblyScript and TypeScript read this file, so it has no annotations.

/** WebAssembly's memory comes in pages of this size. */
export const PAGE = 1 << 16;

/**
 * Where to start a block that is copied often. AMD Zen 3 copies 20 times slower when the target is 1 to 31 bytes
 * further into its 4 KiB page than the source, and large buffers start up to 16 bytes into theirs.
 */
export const MID_PAGE = 2048 + 16;
