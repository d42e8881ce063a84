// The path that release 1.1 offered.
#include "model/compat/sharedresult.h"
