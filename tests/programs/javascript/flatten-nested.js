function flatten(list) {
  return list.reduce((flat, item) => flat.concat(Array.isArray(item) ? flatten(item) : item), []);
}

function* leaves(node, path = '') {
  if (typeof node !== 'object') {
    yield `${path} = ${node}`;
    return;
  }
  for (const key in node) yield* leaves(node[key], path + '/' + key);
}

console.log(JSON.stringify(flatten([1, [2, [3, [4]], 5], []])));
for (const line of leaves({ size: { width: 2.5, height: 4 }, open: true })) console.log(line);
