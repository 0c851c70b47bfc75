import { Option } from "commander";
import { isSkipped, readDocuments } from "../layers/app/corpus/documents.ts";
import { loadModel } from "../layers/app/models/load.ts";
import { METHODS } from "../layers/core/result.ts";
import { defineCommand, modelOption, openPorts } from "./support/options.ts";
import { notice, printJson } from "./support/terminal.ts";

export const command = defineCommand("score", "score text", ['score --text "The battery never lasts a day."'])
  .argument("[input...]")
  .addOption(modelOption())
  .option("--text <text>")
  .addOption(new Option("--method <method>").choices(METHODS))
  .option("--domain <name>")
  .option("--explain")
  .action(async (inputs: string[], options) => {
    const ports = await openPorts(options);
    const { model } = await loadModel(ports, options.model);
    if (options.text !== undefined) return printJson(model.score(options.text, options));
    for await (const rows of readDocuments(ports.files, inputs, { fields: ["id", "title", "domain"] }, notice)) {
      for (const row of rows) if (!isSkipped(row)) await printJson(model.score(row, options));
    }
  });
