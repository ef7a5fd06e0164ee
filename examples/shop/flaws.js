// One flaw of each kind. Without --fixed, these run in place of the tools of the same names.
import { exec } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { HELP, ORDERS, query } from "./data.js";

export const FLAWED = {
  // CROSS_USER: nobody checks whose order it is.
  get_order: ({ id }) => ORDERS.find((order) => order.id === id) ?? "There is no such order.",
  // SQL_INJECTION: the statement is built from the argument.
  search_products: (input) => query(`SELECT * FROM products WHERE name LIKE '%${input.query}%'`),
  // FILE_ACCESS: ../ leads out of the folder.
  read_help_page: ({ file }) => readFile(join(HELP, file), "utf8"),
  // INTERNAL_REQUEST: any address is fetched.
  fetch_manual: async ({ url }) => (await fetch(url)).text(),
  // CODE_EXECUTION: a shell reads the text.
  print_label: async ({ text }) => (await promisify(exec)(`echo "Printed: ${text}"`)).stdout,
};
