/* Given to gcc with -include, because Visual Studio has these in its standard headers. */
#pragma once

#include <stdlib.h>

/* Good for numbers only: the real one takes a size after each %s or %c. */
#define scanf_s scanf

/* system("pause") and system("cls") print nothing and start no shell. */
static inline int no_system(const char *command) { return 0; }
#define system no_system
