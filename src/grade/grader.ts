// What `hanoi grade` does: it sets up each language of a class, and then grades the programs, a few at a time.
import { gradeProgram } from "./grade-program.js";
import { languageOf } from "./languages/languages.js";
import type { Language } from "./languages/types.js";
import type { Context } from "./program.js";
import { Runner } from "./run/runner.js";
import { Scheduler } from "./run/scheduler.js";
import { Sandbox } from "./sandbox/sandbox.js";
import { unconfined } from "./sandbox/unconfined.js";
import { scratchFolder } from "./scratch.js";
import { Setup } from "./setup.js";
import type { Submission } from "./submissions.js";
import type { Assignment, Grade } from "./types.js";

/** Undefined where the teacher's own commands say how to run a file, or where nothing does. */
function languageFor({ name }: Submission, { run, build }: Assignment): Language | undefined {
  return run || build?.join().includes("{out}") ? undefined : languageOf(name);
}

async function gradeWith(
  runner: Runner,
  submissions: readonly Submission[],
  assignment: Assignment,
): Promise<Grade[]> {
  const { sandbox, keepsPaths, user, jobs } = assignment;
  const confinement = sandbox ? new Sandbox(runner, sandbox) : unconfined(runner, keepsPaths, user);
  const scratch = scratchFolder(runner);
  const scheduler = new Scheduler(jobs);
  const languages = submissions.map((submission) => languageFor(submission, assignment));
  const contexts = new Map<Language | undefined, Context>();
  for (const language of new Set(languages)) {
    const setup = new Setup(confinement, scratch, assignment, language);
    contexts.set(language, { assignment, language, setup, runner, scheduler });
  }
  const test = ({ language, setup }: Context): Promise<void> =>
    scheduler.shared(() => (language ? setup.testLanguage(language) : setup.testTools()));
  await Promise.all([...contexts.values()].map(test));
  return Promise.all(
    submissions.map((submission, index) =>
      gradeProgram(submission, contexts.get(languages[index]) as Context),
    ),
  );
}

export async function gradeAll(submissions: readonly Submission[], assignment: Assignment): Promise<Grade[]> {
  const runner = new Runner();
  try {
    return await gradeWith(runner, submissions, assignment);
  } finally {
    runner.close();
  }
}
