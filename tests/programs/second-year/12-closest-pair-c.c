/*******************************************************
 * Algorithm Analysis - Homework 1
 * Closest pair of points (divide & conquer)
 *******************************************************/
#include <stdio.h>
#include <stdlib.h>
#include <float.h>
#include <math.h>

typedef struct Nokta { float x, y; } NOKTA;

int compareX(const void *a, const void *b) {
	const NOKTA *p = a, *q = b;
	return (p->x > q->x) - (p->x < q->x);
}
int compareY(const void *a, const void *b) {
	const NOKTA *p = a, *q = b;
	return (p->y > q->y) - (p->y < q->y);
}

/*
@brief distance between two points
*/
float mesafe(NOKTA a, NOKTA b) {
	return sqrt(pow(a.x - b.x, 2) + pow(a.y - b.y, 2));
}

/*
@brief finds the smallest distance
@param p points sorted by x
@param n number of the points
@return minimum distance
*/
float enYakin(NOKTA *p, int n) {
	int i, j, k = 0, orta = n / 2;
	float d = FLT_MAX;
	if (n <= 3) {
		for (i = 0; i < n; i++)
			for (j = i + 1; j < n; j++)
				d = fminf(d, mesafe(p[i], p[j]));
		return d;
	}
	d = fminf(enYakin(p, orta), enYakin(&p[orta], n - orta));
	NOKTA *serit = (NOKTA *)malloc(n * sizeof(NOKTA));
	for (i = 0; i < n; i++)
		if (fabs(p[i].x - p[orta].x) < d)
			serit[k++] = p[i];
	qsort(serit, k, sizeof(NOKTA), compareY);
	for (i = 0; i < k; i++)
		for (j = i + 1; j < k && serit[j].y - serit[i].y < d; j++)
			d = fminf(d, mesafe(serit[i], serit[j]));
	free(serit);
	return d;
}

int main() {
	NOKTA p[50];
	int n = 0;
	while (n < 50 && scanf("%f %f", &p[n].x, &p[n].y) != EOF) n++;
	qsort(p, n, sizeof(NOKTA), compareX);
	printf("%d points are readed.\nMinimum distance: %f\n", n, enYakin(p, n));
	return 0;
}
