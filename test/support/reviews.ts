import { readSampleReviews } from "../../scripts/sample-reviews.ts";

/** 3,000 real, labelled review sentences in three domains. */
export const reviews = readSampleReviews();
