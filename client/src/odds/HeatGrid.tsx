import type { Heat } from "../wire";

interface Props {
  heat: Heat;
  onPick(attacker: string, target: string): void;
}

export function HeatGrid({ heat, onPick }: Props) {
  const targets = Object.entries(heat.targets);
  const most = Math.max(...heat.cells.flat()) || 1;
  const brief = (value: number) => value.toFixed(heat.unit || value >= 9.95 ? 0 : 1);
  return (
    <section class="sheet-block" aria-label={heat.title}>
      <h3>{heat.title}</h3>
      <p class="faint">Each row against each column. Pick a cell to see all of its odds.</p>
      <div class="heat">
        <table>
          <thead>
            <tr>
              <td />
              {targets.map(([key, name]) => (
                <th key={key} scope="col">
                  <span>{name}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {Object.entries(heat.attackers).map(([attacker, name], row) => (
              <tr key={attacker}>
                <th scope="row">{name}</th>
                {targets.map(([target, targetName], column) => {
                  const value = heat.cells[row]?.[column] ?? 0;
                  return (
                    <td key={target}>
                      <button
                        type="button"
                        class={value > 0.6 * most ? "bright" : undefined}
                        style={{ "--heat": `${Math.round((100 * value) / most)}%` }}
                        title={`${name} against ${targetName}: ${value.toFixed(2)}${heat.unit}`}
                        onClick={() => onPick(attacker, target)}
                      >
                        {brief(value)}
                      </button>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
