// The path that releases 1.0 and 1.1 offered.
#include "model/records/historyentry.h"
