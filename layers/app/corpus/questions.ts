import { InputError } from "../../core/errors.ts";

/** Something about the input that only the user can settle, and the option that gives the likeliest answer. */
export interface Question {
  text: string;
  option: string;
  answer: string;
}

const ANSWERS_START = "\nCheck these options, then add them: ";

export function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

/** A name or value from the user's file, on one line. */
export function quoted(name: string): string {
  return `"${name.replace(/\s+/g, " ").slice(0, 60)}"`;
}

/** One error that asks everything. Its message holds all of it, since nothing else survives a worker or a Lambda. */
export function askAll(questions: Question[]): InputError {
  const distinct = [...new Map(questions.map((question) => [question.option, question])).values()];
  const answers = distinct.map(({ option, answer }) => {
    const word = shellWord(answer.replace(/\s+/g, " "));
    return `${option}${answer.startsWith("-") ? "=" : " "}${word}`;
  });
  return new InputError(distinct.map(({ text }) => text).join("\n") + ANSWERS_START + answers.join(" "));
}

/** Where a message ends in options to add, it ends in the whole command instead. */
export function withCommandToPaste(message: string, commandWords: string[]): string {
  const start = message.lastIndexOf(ANSWERS_START);
  if (start < 0) return message;
  const command = `${commandWords.map(shellWord).join(" ")} ${message.slice(start + ANSWERS_START.length)}`;
  return `${message.slice(0, start)}\nCheck the added options, then run:\n  ${command}`;
}
