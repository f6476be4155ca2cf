/* Turbo C's console calls, for gcc. They print nothing and read nothing. */
#pragma once

static inline void clrscr(void) {}
static inline int getch(void) { return '\r'; }
static inline int _getch(void) { return '\r'; }
