/* Calls tower.wasm from C, and writes a tower's move bytes to standard output. Usage: tower-host DISKS [SKIP]
   tower.h comes from `wasm2c tower.wasm -o tower.c`. The names are those of wabt 1.0.32. */
#include <stdio.h>
#include <stdlib.h>
#include "tower.h"

int main(int count, char **words) {
  Z_tower_instance_t tower;
  wasm_rt_init();
  Z_tower_init_module();
  Z_tower_instantiate(&tower);
  u32 disks = count > 1 ? atoi(words[1]) : 3, out = *Z_towerZ_buffer(&tower);
  u64 skip = count > 2 ? strtoull(words[2], NULL, 10) : 0;
  s32 written;
  while ((written = Z_towerZ_moves(&tower, disks, 0, 1, 2, skip, 65536, out)) > 0) {
    fwrite(Z_towerZ_memory(&tower)->data + out, 1, written, stdout);
    skip += written;
  }
  return written < 0;
}
