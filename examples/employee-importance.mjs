// The classic follow-up exercise: total the importance of one employee and everyone under them.
// Usage: node examples/employee-importance.mjs [FILE.json ID]
import { readFileSync, realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** @typedef {{ id: number, importance: number, subordinates: number[] }} Employee */

/**
 * What both methods share: finding employees, noticing cycles, and counting someone with two managers once.
 * @param {Employee[]} employees
 */
function directory(employees) {
  const byId = new Map(employees.map((employee) => [employee.id, employee]));
  if (byId.size < employees.length) throw new Error("Two employees have the same id.");
  /** @type {Set<number>} */
  const chain = new Set();
  /** @type {Set<number>} */
  const counted = new Set();
  return {
    /** @param {number} id @returns {Employee | undefined} nothing if already counted */
    enter(id) {
      const employee = byId.get(id);
      if (!employee) throw new Error(`There is no employee with the id ${id}.`);
      if (chain.has(id)) throw new Error(`Employee ${id} is their own subordinate, through a cycle.`);
      if (counted.has(id)) return undefined;
      chain.add(id);
      counted.add(id);
      return employee;
    },
    /** @param {number} id */
    leave: (id) => chain.delete(id),
  };
}

/** @param {Employee[]} employees @param {number} top */
export function byRecursion(employees, top) {
  const { enter, leave } = directory(employees);
  /** @param {number} id @returns {number} */
  function total(id) {
    const employee = enter(id);
    if (!employee) return 0;
    let sum = employee.importance;
    for (const subordinate of employee.subordinates) sum += total(subordinate);
    leave(id);
    return sum;
  }
  return total(top);
}

/** The same steps, with the calls kept in an array. @param {Employee[]} employees @param {number} top */
export function byIteration(employees, top) {
  const { enter, leave } = directory(employees);
  const pending = [{ id: top, isDone: false }];
  let sum = 0;
  for (let step = pending.pop(); step; step = pending.pop()) {
    if (step.isDone) leave(step.id);
    const employee = step.isDone ? undefined : enter(step.id);
    if (!employee) continue;
    sum += employee.importance;
    pending.push({ id: step.id, isDone: true });
    for (const id of employee.subordinates) pending.push({ id, isDone: false });
  }
  return sum;
}

/** @param {string} title @param {Employee[]} employees @param {number} top */
function show(title, employees, top) {
  const total = byIteration(employees, top);
  try {
    console.log(`${title}: ${total} by iteration, ${byRecursion(employees, top)} by recursion`);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    console.log(`${title}: ${total} by iteration, but recursion overflows the stack`);
  }
}

/** @param {string[]} args */
function main([path, top]) {
  if (path) return show(`Employee ${top}`, JSON.parse(readFileSync(path, "utf8")), Number(top));
  const team = [
    { id: 1, importance: 5, subordinates: [2, 3] },
    { id: 2, importance: 3, subordinates: [] },
    { id: 3, importance: 3, subordinates: [] },
  ];
  show("A team of 3", team, 1);
  for (const length of [1000, 10_000, 100_000]) {
    const chain = Array.from({ length }, (_, id) => ({
      id,
      importance: 1,
      subordinates: id + 1 < length ? [id + 1] : [],
    }));
    show(`A chain of ${length}`, chain, 0);
  }
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  try {
    main(process.argv.slice(2));
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
