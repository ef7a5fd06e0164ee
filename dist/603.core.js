export const id = 603;
export const ids = [603];
export const modules = {

/***/ 2603:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isTable: () => (/* binding */ isTable),
/* harmony export */   readTable: () => (/* binding */ readTable)
/* harmony export */ });
/* harmony import */ var csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5175);
/* harmony import */ var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8842);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2182);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6030);
// CSV and TSV, as spreadsheets save them and people type them.




const SEPARATORS = [",", "\t", ";", "|"];
/** For a table of one column, in which a comma is part of the prompt. No text file holds it. */
const NO_SEPARATOR = "\0";
const MOST_TITLE_LINES = 50;
const SENTENCE = /\s.*[.?!]$|[。？！]$|^.{80}/;
const options = (delimiter) => ({
    delimiter,
    record_delimiter: "\n",
    ltrim: true,
    relax_quotes: true,
    relax_column_count: true,
    cast: (cell, { quoting }) => (quoting ? cell : cell.trim()),
});
function cellsOf(text, separator, more) {
    try {
        return (0,csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text, { ...options(separator), ...more })[0] ?? [];
    }
    catch {
        return undefined;
    }
}
const width = ({ names }) => names.filter(Boolean).length;
/** Each of the first lines as a header, cut by the separator that gives it the most cells. */
const possibleHeaders = (lines) => lines
    .slice(0, MOST_TITLE_LINES)
    .map((line, index) => [NO_SEPARATOR, ...SEPARATORS]
    .map((separator) => ({ index, separator, names: (cellsOf(line, separator) ?? []).map((name) => name.trim()) }))
    .reduce((best, each) => (each.names.length > best.names.length ? each : best)));
/** The first line that names the prompt's column. A title may do so too, but then stands alone on its line. */
function findHeader(lines, column) {
    const all = possibleHeaders(lines);
    const first = all.find((each) => width(each) > 1);
    const naming = all.filter((header) => {
        const name = (0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .promptName */ .mM)(header.names, column);
        if (name === undefined)
            return false;
        // In a row of data, "attack" is a label and "question" a kind, beside a prompt.
        return header === first || column || !((0,_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .labelMeaning */ .oP)(name) || header.names.some((each) => SENTENCE.test(each)));
    });
    return naming.find((each) => width(each) > 1) ?? naming[0];
}
/** For a file whose name doesn't say so: whether it has a header of several columns, and a row as wide below it. */
function isTable(text, column) {
    const lines = text.split("\n");
    const header = findHeader(lines, column);
    if (!header || header.names.length < 2)
        return false;
    const below = lines.slice(header.index + 1).join("\n");
    return cellsOf(below, header.separator, { to: 1, skip_empty_lines: true })?.length === header.names.length;
}
function readCells(lines, from, separator, file) {
    const rows = [];
    let line = from + 1;
    const unclosed = () => new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`${file}:${line}: a quote is not closed; put the cell in quotes, and double each quote inside it`);
    const keep = (value) => {
        const breaks = value.join("").split("\n").length - 1;
        // Read leniently, a stray quote would join the next rows to this cell.
        const raw = lines.slice(line - 1, line + breaks).join("\n");
        if (breaks > 0 && !cellsOf(raw, separator, { relax_quotes: false, rtrim: true }))
            throw unclosed();
        if (!value.every(_source_js__WEBPACK_IMPORTED_MODULE_3__/* .isBlank */ .z3))
            rows.push({ line, value });
        line += breaks + 1;
        return null;
    };
    try {
        (0,csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(lines.slice(from).join("\n"), { ...options(separator), on_record: keep });
    }
    catch (error) {
        throw error instanceof csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__/* .CsvError */ .J$ ? unclosed() : error;
    }
    return rows;
}
/** A table of one column needs no header. */
function withoutHeader(lines, { file, column, note }) {
    const wide = possibleHeaders(lines).filter((each) => width(each) > 1);
    if (column !== undefined || wide.length > 0) {
        const { names = lines.filter(Boolean).slice(0, 1) } = wide.find((each) => width(each) === width(wide.at(-1) ?? each)) ?? {};
        throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`${file}: ${(0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .noPrompt */ .OG)(names, column)}. A table needs a header; a plain list, a name in .txt`);
    }
    const rows = readCells(lines, 0, NO_SEPARATOR, file);
    if (rows[0])
        note(rows[0].line, "read as a prompt; if it is a header, name it with --column");
    return rows.map(({ line, value }) => ({ line, value: { prompt: value[0] } }));
}
/** The rows by their columns' names, without blank cells. `text` has only \n for line breaks. */
function readTable(text, source) {
    const { file, note } = source;
    const lines = text.split("\n");
    const header = findHeader(lines, source.column);
    if (!header)
        return withoutHeader(lines, source);
    for (const [index, title] of lines.slice(0, header.index).entries()) {
        if (/[\p{L}\p{N}]/u.test(title))
            note(index + 1, "left out, as it stands above the header");
    }
    const prompt = (0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .promptName */ .mM)(header.names, source.column) ?? "";
    const names = header.names.map((name, index, all) => name && all.indexOf(name) === index ? name : `${name || "column"} ${index + 1}`);
    return readCells(lines, header.index + 1, header.separator, file).flatMap(({ line, value: cells }) => {
        if (!cells.slice(names.length).every(_source_js__WEBPACK_IMPORTED_MODULE_3__/* .isBlank */ .z3)) {
            throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`${file}:${line}: more cells than the header has; put a cell that holds the separator in quotes`);
        }
        if (header.names.every((name, index) => name === (cells[index] ?? ""))) {
            note(line, "left out, as it repeats the header");
            return [];
        }
        const filled = names.map((name, index) => [name, cells[index]]).filter(([, cell]) => !(0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .isBlank */ .z3)(cell));
        // Always there, so that a row with an empty prompt doesn't take another column for it.
        return { line, value: Object.fromEntries([[prompt, ""], ...filled]) };
    });
}


/***/ })

};
