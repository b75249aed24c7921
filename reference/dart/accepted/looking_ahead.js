function solution(dartResult) {
  const throws = [...dartResult.matchAll(/(\d+)([SDT])([*#]?)/g)];
  const factors = { "": 1, "*": 2, "#": -1 };
  return throws.reduce((total, [, points, area, option], turn) => {
    const bonus = throws[turn + 1]?.[3] === "*" ? 2 : 1;
    return total + points ** ("SDT".indexOf(area) + 1) * factors[option] * bonus;
  }, 0);
}
