import { reverse, shift } from "../../text/index.js";
import type { Needle } from "./needle-index.js";

export type Form = Pick<Needle<unknown>, "units" | "via" | "layout">;

export const plain = (units: string): Form => ({ units, via: [], layout: "aligned" });

export const reversed = ({ units, via, layout }: Form): Form => ({
  units: reverse(units),
  via: ["reversed", ...via],
  layout: layout === "aligned" ? "mirrored" : layout,
});

export const shifted = ({ units, via, layout }: Form, by: number): Form => ({
  units: shift(units, by),
  via: [by === 13 ? "rot13" : "shift", ...via],
  layout,
});

export const everyShift = (form: Form): Form[] => Array.from({ length: 25 }, (_, index) => shifted(form, index + 1));
