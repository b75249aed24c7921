import type { ComponentChildren } from "preact";
import { numberText, t } from "../core/words";
import type { Histogram, Timing } from "../types";

const box = { width: 520, height: 220, left: 52, right: 500, top: 12, bottom: 180 };

/** A round number at or above `value`, whose half is whole too. */
function roundTop(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(value, 2)));
  return ([1, 2, 3, 4, 6, 8, 10].find((step) => step * unit >= value && (step * unit) % 2 === 0) ?? 10) * unit;
}

const heightOf = (value: number, top: number) => box.bottom - ((box.bottom - box.top) * value) / top;

interface ChartProps {
  title: string;
  /** The same figures in words, for those who cannot see it. */
  description: string;
  axis: string;
  top: number;
  legend?: ComponentChildren;
  children: ComponentChildren;
}

function Chart({ title, description, axis, top, legend, children }: ChartProps) {
  return (
    <figure class="chart">
      <figcaption class="row">
        <span class="label">{title}</span>
        <span class="row push">{legend}</span>
      </figcaption>
      <svg viewBox={`0 0 ${box.width} ${box.height}`} role="img" aria-label={`${title}. ${description}`}>
        {[0, top / 2, top].map((value) => (
          <g key={value}>
            <line class="grid" x1={box.left} x2={box.right} y1={heightOf(value, top)} y2={heightOf(value, top)} />
            <text x={box.left - 8} y={heightOf(value, top) + 4} text-anchor="end">
              {numberText(value)}
            </text>
          </g>
        ))}
        {children}
        <text x={(box.left + box.right) / 2} y={box.height - 4} text-anchor="middle">
          {axis}
        </text>
      </svg>
    </figure>
  );
}

export function HistogramChart({ histogram: { name, has_model, rows } }: { histogram: Histogram }) {
  const top = roundTop(Math.max(...rows.flatMap((row) => [row.count, row.model_count])));
  const slot = (box.right - box.left) / rows.length;
  const width = Math.min(28, slot / 2.5);
  const bar = (x: number, count: number, kind: string) => (
    <rect class={kind} x={x} width={width} y={heightOf(count, top)} height={box.bottom - heightOf(count, top)}>
      <title>{numberText(count)}</title>
    </rect>
  );
  const legend = has_model && (
    <>
      <span class="key own">{t("Yours")}</span>
      <span class="key model">{t("Model")}</span>
    </>
  );
  const description = rows.map((row) => `${row.value}: ${row.count}${has_model ? ` (${row.model_count})` : ""}`);
  return (
    <Chart title={t("Inputs by {0}", name)} description={description.join(", ")} axis={name} top={top} legend={legend}>
      {rows.map((row, i) => {
        const middle = box.left + slot * (i + 0.5);
        return (
          <g key={row.value}>
            {bar(middle - (has_model ? width : width / 2), row.count, "own")}
            {has_model && bar(middle, row.model_count, "model")}
            {i % Math.ceil(rows.length / 10) === 0 && (
              <text x={middle} y={box.bottom + 16} text-anchor="middle">
                {numberText(row.value)}
              </text>
            )}
          </g>
        );
      })}
    </Chart>
  );
}

/** Against the number of items, or where that never grows, against the largest number. */
export function TimingChart({ timings, limitMs }: { timings: Timing[]; limitMs: number }) {
  const byItems = new Set(timings.map(({ items }) => items)).size > 1;
  const sizeOf = (timing: Timing) => Math.max(1, byItems ? timing.items : timing.magnitude);
  const points = [...timings].sort((a, b) => sizeOf(a) - sizeOf(b));
  const sizes = points.map(sizeOf);
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  if (least >= most) return null;
  const slowest = Math.max(...points.map(({ cpu_ms }) => cpu_ms));
  const showsLimit = slowest > limitMs / 4;
  const top = roundTop(showsLimit ? Math.max(slowest, limitMs) : slowest);
  const xOf = (size: number) =>
    box.left + 12 + ((box.right - box.left - 24) * Math.log(size / least)) / Math.log(most / least);
  const textOf = (timing: Timing) => `${numberText(sizeOf(timing))}: ${Math.round(timing.cpu_ms)} ms`;
  const legend = <span class={showsLimit ? "key limit" : "faint"}>{t("Limit: {0} ms", numberText(limitMs))}</span>;
  const middle = Math.round(Math.sqrt(least * most));
  return (
    <Chart
      title={t("Time in ms against input size")}
      description={points.map(textOf).join(", ")}
      top={top}
      legend={legend}
      axis={byItems ? t("items in the input (log scale)") : t("largest number in the input (log scale)")}
    >
      {showsLimit && (
        <line class="limit" x1={box.left} x2={box.right} y1={heightOf(limitMs, top)} y2={heightOf(limitMs, top)} />
      )}
      <polyline points={points.map((one) => `${xOf(sizeOf(one))},${heightOf(one.cpu_ms, top)}`).join(" ")} />
      {points.map((one) => (
        <circle
          class={one.verdict === "AC" ? "own" : "failed"}
          cx={xOf(sizeOf(one))}
          cy={heightOf(one.cpu_ms, top)}
          r={4}
        >
          <title>{textOf(one)}</title>
        </circle>
      ))}
      {[...new Set([least, middle, most])].map((size) => (
        <text key={size} x={xOf(size)} y={box.bottom + 16} text-anchor={size === most ? "end" : "middle"}>
          {numberText(size)}
        </text>
      ))}
    </Chart>
  );
}
