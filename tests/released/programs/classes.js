class Node {
  constructor(key) {
    this.key = key;
    this.kids = [];
  }
  get size() {
    return 1 + this.kids.reduce((sum, kid) => sum + kid.size, 0);
  }
}
const root = new Node(2);
root.kids.push(new Node(3), new Node(1));
root.kids.sort((a, b) => a.key - b.key);
process.stdout.write('size ');
console.log(root.size);
function fails(n) {
  if (n === 0) throw new Error('bottom');
  fails(n - 1);
}
try {
  fails(2);
} catch (error) {
  console.log(error.message);
}
fails(1);
