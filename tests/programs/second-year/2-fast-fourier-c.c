/* Multiply two polynomials with the FFT */
#include <math.h>
#include <stdio.h>

#define LEN 8
#define PI 3.14159265358979323846

typedef struct { double re, im; } cplx;

static cplx mul(cplx a, cplx b)
{
    return (cplx){a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
}

static void fft(cplx *restrict out, const cplx *restrict in, int n, int stride, int sign)
{
    if (n == 1) {
        *out = *in;
        return;
    }
    fft(out, in, n / 2, 2 * stride, sign);
    fft(out + n / 2, in + stride, n / 2, 2 * stride, sign);
    for (int k = 0; k < n / 2; k++) {
        double angle = sign * 2 * PI * k / n;
        cplx e = out[k], o = mul((cplx){cos(angle), sin(angle)}, out[k + n / 2]);
        out[k] = (cplx){e.re + o.re, e.im + o.im};
        out[k + n / 2] = (cplx){e.re - o.re, e.im - o.im};
    }
}

int main(void)
{
    cplx a[LEN] = {{9, 0}, {-10, 0}, {7, 0}, {6, 0}}, b[LEN] = {{-5, 0}, {4, 0}, {0, 0}, {-2, 0}};
    cplx fa[LEN], fb[LEN];
    fft(fa, a, LEN, 1, 1);
    fft(fb, b, LEN, 1, 1);
    for (int i = 0; i < LEN; i++) fa[i] = mul(fa[i], fb[i]);
    fft(a, fa, LEN, 1, -1);
    for (int i = 0; i < LEN - 1; i++) printf("x^%d: %ld\n", i, lround(a[i].re / LEN));
    return 0;
}
