// docs/limits.md states each of these.

export const MAX_DOCUMENT_CHARACTERS = 2_000_000;
export const MAX_ROW_CHARACTERS = 16_000_000;
export const MAX_NESTING = 100;
/** As in a spreadsheet. */
export const MAX_COLUMNS = 16_384;
/** Reviews shrink about fourfold and the most repetitive exports some thirtyfold; a decompression bomb, a thousandfold. */
export const MAX_EXPANSION = 200;
/** Up to this size a compressed file may expand by any factor. */
export const FREELY_EXPANDED_BYTES = 256 * 2 ** 20;
/** A workbook is held in memory at some eight times this, which must fit a Lambda. */
export const MAX_WORKBOOK_BYTES = 200 * 2 ** 20;
/** Its empty cells are held too, up to the last row and column that are filled. */
export const MAX_SHEET_CELLS = 50_000_000;
/** A Parquet row group is held in memory, compressed. */
export const MAX_ROW_GROUP_BYTES = 2 ** 31;
