/* Turbo C++ predates namespaces. */
#pragma once

#include <iostream>
using namespace std;
