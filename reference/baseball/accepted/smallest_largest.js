// Asks the possible secret that makes the largest remaining set smallest.

function replyTo(question, secret) {
  return question.reduce((reply, digit, place) => reply + (secret[place] === digit ? 5 : secret.includes(digit)), 0);
}

function largestSet(question, secrets) {
  const sizes = new Array(21).fill(0);
  for (const secret of secrets) sizes[replyTo(question, secret)] += 1;
  return Math.max(...sizes);
}

function solution(n, submit) {
  const all = Array.from({ length: 9000 }, (_, i) => [...String(1000 + i)].map(Number))
    .filter((digits) => new Set([0, ...digits]).size === 5);
  let secrets = all;
  while (secrets.length > 1) {
    const choices = secrets === all ? [all[0]] : secrets.length > 20 ? secrets : all;
    const sizes = choices.map((choice) => largestSet(choice, secrets));
    const question = choices[sizes.indexOf(Math.min(...sizes))];
    const [strikes, balls] = submit(Number(question.join(""))).match(/\d/g).map(Number);
    secrets = secrets.filter((secret) => replyTo(question, secret) === 5 * strikes + balls);
  }
  return Number(secrets[0].join(""));
}
