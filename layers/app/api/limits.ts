// docs/limits.md states each of these.

/** Lambda takes 6 MB, counted after API Gateway has escaped the body. */
export const MAX_BODY_BYTES = 4_000_000;
/** Other callers wait while one text is scored. */
export const MAX_TEXT_CHARACTERS = 100_000;
export const MAX_TITLE_CHARACTERS = 2000;
/** Of an id, a domain, a model's name or a word. */
export const MAX_NAME_CHARACTERS = 1000;
export const MAX_BATCH_DOCUMENTS = 1000;
/** They are compiled anew for each request. */
export const MAX_REQUEST_OVERRIDES = 1000;
export const MAX_PAGE_ENTRIES = 1000;
export const MAX_LOADED_MODELS = 8;
