// Prints every way to fill bag from i on.
function pack(bag, i) {
  if (i === 3) {
    console.log(bag.join(''));
    return;
  }
  pack(bag, i + 1); // Leave it out.
  bag[i] = 'abc'[i]; // Choose.
  pack(bag, i + 1); // Explore.
  bag[i] = '-'; // Undo.
}

pack(['-', '-', '-'], 0);
