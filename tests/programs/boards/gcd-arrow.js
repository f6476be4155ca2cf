const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));

console.log(gcd(1071, 462));
