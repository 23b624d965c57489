/* The contenders in C. Usage: solvers NAME DISKS MODE
   With the mode `write`, the buffer goes to stdout, to be verified. With `time`, the seconds of one run do.
   `printf` just prints its moves. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static uint8_t *recursion(int disks, int from, int via, int to, uint8_t *out) {
  if (disks == 0) return out;
  out = recursion(disks - 1, from, to, via, out);
  *out = from << 4 | to;
  return recursion(disks - 1, via, from, to, out + 1);
}

/* The loop is simple enough to be vectorised. */
static void bit_trick(int disks, uint8_t *restrict out) {
  const uint32_t names = disks % 2 ? 0x210 : 0x120, count = (1u << disks) - 1;
  for (size_t at = 0; at < count; at++) {
    const uint32_t move = at + 1;
    const uint32_t from = (move & (move - 1)) % 3, to = ((move | (move - 1)) + 1) % 3;
    out[at] = (names >> 4 * from & 15) << 4 | (names >> 4 * to & 15);
  }
}

static void print(int disk, char from, char via, char to) {
  if (disk == 0) return;
  print(disk - 1, from, to, via);
  printf("Move disk %d from %c to %c\n", disk, from, to);
  print(disk - 1, via, from, to);
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec + time.tv_nsec / 1e9;
}

static void run(int is_recursion, int disks, uint8_t *out) {
  if (is_recursion) recursion(disks, 0, 1, 2, out);
  else bit_trick(disks, out);
  __asm__ volatile("" : : "r"(out) : "memory");
}

int main(int count, char **words) {
  if (count < 3) return 2;
  const int disks = atoi(words[2]);
  if (strcmp(words[1], "printf") == 0) {
    print(disks, 'A', 'B', 'C');
    return 0;
  }
  const int is_recursion = strcmp(words[1], "recursion") == 0;
  const uint32_t size = 1u << disks;
  uint8_t *out = calloc(size, 1);
  if (!out) return 1;
  if (strcmp(words[3], "write") == 0) {
    run(is_recursion, disks, out);
    fwrite(out, 1, size - 1, stdout);
    return 0;
  }
  memset(out, 0xff, size);
  const long repeats = disks < 22 ? 1L << (22 - disks) : 1;
  const double started = now();
  for (long left = repeats; left > 0; left--) run(is_recursion, disks, out);
  printf("%.12g\n", (now() - started) / repeats);
  return 0;
}
