// The path that release 1.1 offered.
#include "model/match/snapshot.h"
