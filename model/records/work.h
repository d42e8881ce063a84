#pragma once

/// What can take long enough to need a progress bar.
enum class Work { Import, Export, Rescue };
