// TP 8 : voyageur de commerce, programmation dynamique sur les sous-ensembles
#include <bitset>
#include <iostream>
#include <map>
#include <vector>
using namespace std;

const int NB_VILLES(6);
const int INFINI(1000000);

const int D[NB_VILLES][NB_VILLES] = {
    { 0, 14, 31, 22, 18, 40},
    {14,  0, 17, 29, 26, 33},
    {31, 17,  0, 12, 35, 21},
    {22, 29, 12,  0, 16, 19},
    {18, 26, 35, 16,  0, 24},
    {40, 33, 21, 19, 24,  0}
};

using Ensemble = bitset<NB_VILLES>;
using Etat = pair<int, unsigned long>;

map<Etat, int> memo, suivante;

int tournee(int ville, Ensemble vues)
{
    vues.set(ville);
    if (vues.all()) return D[ville][0];   // retour au départ

    Etat etat(ville, vues.to_ulong());
    if (memo.find(etat) != memo.end()) return memo[etat];

    int meilleur(INFINI);
    for (int v(0); v < NB_VILLES; ++v) {
        if (not vues[v]) {
            int total(D[ville][v] + tournee(v, vues));
            if (total < meilleur) {
                meilleur = total;
                suivante[etat] = v;
            }
        }
    }
    return memo[etat] = meilleur;
}

int main()
{
    cout << "Longueur minimale : " << tournee(0, Ensemble()) << endl;
    cout << "États calculés : " << memo.size() << endl;

    Ensemble vues(1);
    int ville(0);
    while (not vues.all()) {
        ville = suivante[{ville, vues.to_ulong()}];
        vues[ville] = true;
        cout << "ville " << char('A' + ville) << "  " << vues << endl;
    }
    return 0;
}
