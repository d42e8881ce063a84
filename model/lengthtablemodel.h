// The path that release 1.1 offered.
#include "model/compat/lengthtablemodel.h"
