// Finishes the reply code that Gamr began. Its layout is in Gamr's docs/formats.md.

const DIGITS = "abcdefghijklmnopqrstuvwxyz234567";
const MODULUS = 1048573;
const MOST_TRIES = 1023;

function digitsOf(number, width) {
  return Array.from({ length: width }, (_, place) => (number >> (5 * (width - 1 - place))) & 31);
}

function replyCode({ prefix, version }, stem, tries, hp, moves) {
  const body = [...stem, ...digitsOf(tries, 2), ...digitsOf(hp, 2)];
  for (let turn = 0; turn < moves.length; turn += 2) {
    body.push(moves[turn] * 5 + (moves[turn + 1] ?? 0));
  }
  const digits = [version, ...digitsOf(body.length, 2), ...body];
  const checksum = digits.reduce((sum, digit) => (sum * 32 + digit) % MODULUS, 0);
  return prefix + [...digits, ...digitsOf(checksum, 4)].map((digit) => DIGITS[digit]).join("");
}
