import type { ConfusionCounts } from "../../detector/metrics/counts.js";
import type { Measurement } from "../../detector/metrics/measure.js";

const PLOT = { left: 60, top: 40, size: 400 };
const TICKS = [0, 0.2, 0.4, 0.6, 0.8, 1];
/** Black, then Okabe and Ito's palette, which colour-blind readers can tell apart. */
const COLOURS = ["#000000", "#e69f00", "#56b4e9", "#009e73", "#999999", "#0072b2", "#d55e00", "#cc79a7"];

interface Curve {
  readonly name: string;
  readonly sweep: readonly ConfusionCounts[];
  readonly chosen: ConfusionCounts;
}

const x = (recall: number) => Math.round(PLOT.left + recall * PLOT.size);
const y = (precision: number) => Math.round(PLOT.top + (1 - precision) * PLOT.size);

const pointOf = ({ recall, precision }: ConfusionCounts) =>
  recall === null || precision === null ? [] : [[x(recall), y(precision)]];

const gridLine = (tick: number): string[] => [
  `<path d="M${x(tick)} ${y(0)}V${y(1)}M${x(0)} ${y(tick)}H${x(1)}" stroke="#ddd"/>`,
  `<text x="${x(tick)}" y="${y(0) + 18}" text-anchor="middle">${tick}</text>`,
  `<text x="${x(0) - 8}" y="${y(tick) + 4}" text-anchor="end">${tick}</text>`,
];

function drawCurve({ name, sweep, chosen }: Curve, index: number): string[] {
  const colour = COLOURS[index];
  const legendY = PLOT.top + 10 + index * 22;
  return [
    `<polyline points="${sweep.flatMap(pointOf).join(" ")}" fill="none" stroke="${colour}" stroke-width="2"/>`,
    ...pointOf(chosen).map(([cx, cy]) => `<circle cx="${cx}" cy="${cy}" r="4" fill="${colour}"/>`),
    `<path d="M${x(1) + 20} ${legendY}h20" stroke="${colour}" stroke-width="3"/>`,
    `<text x="${x(1) + 48}" y="${legendY + 4}">${name}</text>`,
  ];
}

/** Precision against recall as the threshold moves: for all attacks, and for each category. */
export function renderCurves({ threshold, overall, categories, sweep }: Measurement): string {
  const curves: Curve[] = [
    { name: "any attack", sweep, chosen: overall },
    ...categories.map((chosen, at) => ({
      name: chosen.category,
      sweep: sweep.flatMap((step) => step.categories[at] ?? []),
      chosen,
    })),
  ];
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" width="660" height="490" font-family="sans-serif" font-size="13">',
    "<title>Precision and recall of the detector</title>",
    '<rect width="100%" height="100%" fill="#fff"/>',
    `<text x="${x(0)}" y="22">Precision and recall; a dot marks the threshold of ${threshold}</text>`,
    ...TICKS.flatMap(gridLine),
    `<text x="${x(0.5)}" y="${y(0) + 40}" text-anchor="middle">Recall</text>`,
    `<text transform="translate(18 ${y(0.5)}) rotate(-90)" text-anchor="middle">Precision</text>`,
    ...curves.flatMap(drawCurve),
    "</svg>\n",
  ].join("\n");
}
