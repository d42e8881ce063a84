// The path that release 1.1 offered.
#include "model/match/series.h"
