function permute(done, rest) {
  if (rest === '') console.log(done);
  for (let i = 0; i < rest.length; i++) {
    const others = rest.slice(0, i) + rest.slice(i + 1);
    permute(done + rest[i], others);
  }
}

permute('', 'abc');
