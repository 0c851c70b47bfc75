import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parquetWriteBuffer } from "hyparquet-writer";
import writeWorkbook from "write-excel-file/node";

/** Writes a file, and the folders above it. */
export function save(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

export const toTable = (rows) => [Object.keys(rows[0]), ...rows.map(Object.values)];

/** As a spreadsheet saves it: quotes only where they are needed. */
export function toCsv(table, delimiter = ",", lineEnd = "\n") {
  const toCell = (value) => {
    const text = String(value);
    return /["\r\n]/.test(text) || text.includes(delimiter) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return table.map((cells) => cells.map(toCell).join(delimiter) + lineEnd).join("");
}

export const toUtf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

/** Takes tables by sheet name. */
export function toWorkbook(sheets) {
  const content = Object.entries(sheets).map(([sheet, data]) => ({ sheet, data, dateFormat: "yyyy-mm-dd" }));
  return writeWorkbook(content).toBuffer();
}

export function toParquet(rows, options = {}) {
  const columnData = Object.keys(rows[0]).map((name) => ({ name, data: rows.map((row) => row[name]) }));
  return Buffer.from(parquetWriteBuffer({ columnData, ...options }));
}
