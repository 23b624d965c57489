/* Calls tower.wasm from C, and writes a tower's move bytes to standard output. Usage: tower-host DISKS [SKIP]
   tower.h comes from `wasm2c tower.wasm -o tower.c`. The names are those of wabt 1.0.40; 1.0.32 had others. */
#include <stdio.h>
#include <stdlib.h>
#include "tower.h"

int main(int count, char **words) {
  u32 disks = count > 1 ? atoi(words[1]) : 3;
  u64 skip = count > 2 ? strtoull(words[2], NULL, 10) : 0;

  w2c_tower tower;
  wasm_rt_init();
  wasm2c_tower_instantiate(&tower);
  u32 out = *w2c_tower_buffer(&tower);
  s32 written;
  while ((written = w2c_tower_moves(&tower, disks, 0, 1, 2, skip, 65536, out)) > 0) {
    fwrite(w2c_tower_memory(&tower)->data + out, 1, written, stdout);
    skip += written;
  }
  wasm2c_tower_free(&tower);
  wasm_rt_free();
  return written < 0;
}
