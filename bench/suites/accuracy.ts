import type { Evaluation } from "../../layers/app/evaluation/evaluate.ts";
import { seededRandom, shuffledIndexes } from "../../layers/core/random.ts";
import { METHODS } from "../../layers/core/result.ts";
import { readDataSet } from "../../scripts/data.ts";
import { commandsIn, percent } from "../support/commands.ts";
import type { Review } from "../support/large-corpus.ts";
import type { Suite } from "../support/suite.ts";

const CORPORA = [
  { name: "amazon", train: "amazon/train", test: "amazon/dev.jsonl.gz", target: "≥ 93%" },
  { name: "imdb", train: "imdb/train.jsonl.gz", test: "imdb/dev.jsonl.gz", target: "≥ 92.3%" },
  { name: "mtl16", train: "mtl16/train.jsonl.gz", test: "mtl16/test.jsonl.gz", target: "≥ 90.2%" },
];
const SPLITS = 5;

export const run: Suite = async (context) => {
  const { train, evaluate, write } = commandsIn(context);
  const methodRow = (name: string, target: string, evaluations: Evaluation[]) => [
    `\`${name}\``,
    target,
    ...evaluations.map(({ accuracy }) => percent(accuracy)),
    evaluations[0].calibrationError?.toFixed(3) ?? "",
  ];

  const rows = [["Corpus", "Target for `learned`", ...METHODS.map((method) => `\`${method}\``), "Calibration error"]];
  for (const corpus of CORPORA) {
    const { reference } = await train(context.data(corpus.train), "--from-scratch");
    rows.push(
      methodRow(
        corpus.name,
        corpus.target,
        await evaluate(context.data(corpus.test), "--model", reference, "--method", "all"),
      ),
    );
  }
  const films = context.data("pang-lee-2000.jsonl.gz");
  rows.push(
    methodRow("pang-lee-2000", "≥ 89.5%", await evaluate(films, "--folds", "10", "--from-scratch", "--method", "all")),
  );

  const filmReviews = readDataSet<Review>(films);
  let naiveBayes = 0;
  for (let split = 0; split < SPLITS; split++) {
    const shuffled = Array.from(
      shuffledIndexes(filmReviews.length, seededRandom(split)),
      (index) => filmReviews[index],
    );
    const { reference } = await train(
      write("three-quarters.jsonl", shuffled.splice(0, shuffled.length * 0.75)),
      "--from-scratch",
    );
    naiveBayes +=
      (await evaluate(write("quarter.jsonl", shuffled), "--model", reference, "--method", "naive-bayes"))[0].accuracy /
      SPLITS;
  }

  const skew = (reviews: Review[]) => reviews.filter(({ label }, index) => label === "positive" || index % 17 < 3);
  const dev = readDataSet<Review>(context.data("amazon/dev.jsonl.gz"));
  const skewed = await train(
    write("skewed.jsonl", skew(readDataSet(context.data("amazon/train/part-0.jsonl.gz")))),
    "--from-scratch",
  );
  const skewRows = [["Tested on", "Accuracy", "Most frequent label", "Recall of negative", "Calibration error"]];
  for (const [name, reviews] of Object.entries({
    "`amazon/dev`, as skewed": skew(dev),
    "`amazon/dev`, balanced": dev,
  })) {
    const [each] = await evaluate(write("dev.jsonl", reviews), "--model", skewed.reference);
    skewRows.push([
      name,
      ...[each.accuracy, each.majorityBaseline, each.classes.negative?.recall ?? null].map(percent),
      each.calibrationError?.toFixed(3) ?? "",
    ]);
  }

  return [
    {
      title: "Accuracy from scratch",
      method: `Each method's accuracy after \`train --from-scratch\`, on the corpus's own test set; \`pang-lee-2000\` by its authors' ten folds. The calibration error is that of \`learned\` (target ≤ 0.02), and \`structured\` has a target of 83% on \`amazon\`. On ${SPLITS} random 75/25 splits of \`pang-lee-2000\`, \`naive-bayes\` has ${percent(naiveBayes)} (Ding and Pan have 78%).`,
      rows,
    },
    {
      title: "A corpus that is 85% positive",
      method: "From scratch on a quarter of `amazon/train`, with most negative reviews left out.",
      rows: skewRows,
    },
  ];
};
