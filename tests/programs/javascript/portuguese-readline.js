const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

function moverDisco(disco, origem, destino) {
  console.log('Mova o disco %d da torre %s para a torre %s', disco, origem, destino);
}

function hanoi(origem, auxiliar, destino, n) {
  if (n == 1) {
    moverDisco(1, origem, destino);
  } else {
    hanoi(origem, destino, auxiliar, n - 1);
    moverDisco(n, origem, destino);
    hanoi(auxiliar, origem, destino, n - 1);
  }
}

rl.question('Digite o número de discos: ', (resposta) => {
  hanoi('A', 'B', 'C', parseInt(resposta));
  rl.close();
});
