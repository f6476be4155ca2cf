#include <stdio.h>

void tasi(int n, char kaynak, char hedef, char yedek) {
   if (n > 0) {
      tasi(n - 1, kaynak, yedek, hedef);
      printf("%d. diski %c çubuğundan %c çubuğuna taşı\n", n, kaynak, hedef);
      tasi(n - 1, yedek, hedef, kaynak);
   }
}

int main() {
   int disk_sayisi;
   printf("Disk sayısını giriniz: ");
   if (scanf("%d", &disk_sayisi) != 1) {
      fprintf(stderr, "Hatalı giriş\n");
      return 1;
   }
   tasi(disk_sayisi, 'A', 'C', 'B');
   return 0;
}
