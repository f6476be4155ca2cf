function fill(image, r, c, from, to) {
  if (r < 0 || c < 0 || r >= image.length || c >= image[0].length) return;
  if (image[r][c] !== from) return;
  image[r][c] = to;
  fill(image, r + 1, c, from, to);
  fill(image, r - 1, c, from, to);
  fill(image, r, c + 1, from, to);
  fill(image, r, c - 1, from, to);
}

const picture = [
  [1, 1, 0, 0],
  [1, 0, 0, 1],
  [1, 1, 0, 1],
];
fill(picture, 0, 0, 1, 2);
console.log(picture.join('\n'));
