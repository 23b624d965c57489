// C and C++, also as they are written for Turbo C and Visual Studio.
import { readFileSync, writeFileSync } from "node:fs";
import type { Language } from "./types.js";

const VOID_MAIN = /\bvoid(?=\s+main\s*\()/g;
const MICROSOFT_CALL = /\b(?:scanf|printf)_s\b/;
// Microsoft's scanf_s takes a size after each pointer to characters, which scanf would take for the next pointer.
const MICROSOFT_HEADER = `#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#define printf_s printf
static int scanf_s(const char *format, ...) {
  void *to[8] = {0};
  int count = 0;
  va_list given;
  va_start(given, format);
  for (const char *at = strchr(format, '%'); at && count < 8; at = strchr(at + 1, '%')) {
    at += 1 + strspn(at + 1, "0123456789hlL");
    if (!*at) break;
    if (*at == '%' || *at == '*') continue;
    to[count++] = va_arg(given, void *);
    if (strchr("cs[", *at)) va_arg(given, unsigned);
  }
  va_end(given);
  return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7]);
}
`;

/** `voidMainFlags` let a `void main` keep its bare `return;` once it has been made an `int main`. */
function compiledBy(
  compiler: string,
  flags: readonly string[],
  voidMainFlags?: readonly string[],
): Language["commands"] {
  return (file, out) => {
    const source = readFileSync(file, "latin1");
    const hasVoidMain = source.search(VOID_MAIN) >= 0;
    const extraFlags: string[] = [];
    if (hasVoidMain && voidMainFlags) {
      writeFileSync(file, source.replace(VOID_MAIN, "int "), "latin1");
      extraFlags.push(...voidMainFlags);
    }
    if (MICROSOFT_CALL.test(source)) {
      writeFileSync(`${out}.h`, MICROSOFT_HEADER);
      extraFlags.push("-include", "{out}.h");
    }
    return {
      build: [compiler, "-w", ...flags, ...extraFlags, "{file}", "-o", "{out}", "-lm"],
      run: () => ["{out}"],
      ignoresExitCode: hasVoidMain,
    };
  };
}

export const C: Language = {
  name: "C",
  extensions: [".c"],
  tools: ["cc"],
  sample: '#include <stdio.h>\nint main(void) { puts("A -> C"); return 0; }',
  // Newer compilers refuse the old C that courses still teach.
  commands: compiledBy("cc", ["-std=gnu17", "-Wno-implicit-int", "-Wno-implicit-function-declaration"]),
};

export const CPP: Language = {
  name: "C++",
  extensions: [".cpp", ".cc", ".cxx"],
  tools: ["c++"],
  sample: '#include <iostream>\nint main() { std::cout << "A -> C"; }',
  commands: compiledBy("c++", [], ["-fpermissive", "-Wno-return-type"]),
};
