// The path that release 1.1 offered.
#include "model/rules/score.h"
